package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// dialect is all that differs between the two databases.
type dialect struct {
	open func() (*sql.DB, error)
	// writers is how many transactions run at once, each with up to batchSize changes.
	writers, batchSize int
	connections        int
	isInMemory         bool // if so, closing it loses the games
	isRemote           bool
	lockRow            string // ends a SELECT whose row is about to change
	lockSchema         string // begins a migration
	prepare            string // runs once the version is known to be ours
}

func dialectOf(location string) dialect {
	scheme, _, isURL := strings.Cut(location, "://")
	switch scheme = strings.ToLower(scheme); {
	case isURL && (scheme == "postgres" || scheme == "postgresql"):
		return postgresAt(scheme + location[len(scheme):])
	case isURL || strings.Contains(location, "password="):
		// As a file's name, it would be repeated in errors with its password.
		return sqliteWith(func() (*sql.DB, error) {
			return nil, errors.New("its location is neither a file nor a postgres:// URL")
		})
	case location == InMemory:
		d := sqliteWith(func() (*sql.DB, error) { return sql.Open("sqlite", InMemory) })
		d.isInMemory, d.connections = true, 1 // each connection would have a database of its own
		return d
	default:
		return sqliteWith(func() (*sql.DB, error) { return openSQLite(location) })
	}
}

// SQLite has one writer at a time, and a commit waits for the disk. So one commit
// takes all the changes that queued during the last.
func sqliteWith(open func() (*sql.DB, error)) dialect {
	return dialect{open: open, writers: 1, batchSize: 128, connections: 4, prepare: "PRAGMA journal_mode = WAL"}
}

func openSQLite(path string) (*sql.DB, error) {
	if path == "" {
		return nil, errors.New("it has no location")
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// The file holds every game's mines, so only its owner may read it.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	settings := url.Values{"_txlock": {"immediate"}, "_pragma": {
		"busy_timeout(3)",              // milliseconds; see untilNotBusy
		"synchronous(FULL)",            // a commit is on disk
		"temp_store(MEMORY)",           // the image has no /tmp
		"wal_autocheckpoint(4000)",     // pages: a game that moves often is copied out of the log less often
		"journal_size_limit(33554432)", // the log shrinks again after a burst
	}}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings.Encode()}
	return sql.Open("sqlite", name.String())
}

// isSQLite reports whether err is SQLite's, with the given primary code.
func isSQLite(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff == code
}

func isBusy(err error) bool { return isSQLite(err, sqlitecodes.SQLITE_BUSY) }

func isDiskFull(err error) bool { return isSQLite(err, sqlitecodes.SQLITE_FULL) }

// PostgreSQL groups commits by itself, so each change has a transaction of its own.
// That also keeps them from ever locking rows in opposite orders.
func postgresAt(address string) dialect {
	const schemaLock = 0x6d696e6573 // "mines"
	return dialect{
		open:    func() (*sql.DB, error) { return openPostgres(address) },
		writers: 6, batchSize: 1, connections: 8, isRemote: true,
		lockRow: " FOR UPDATE", lockSchema: fmt.Sprintf("SELECT pg_advisory_xact_lock(%d)", int64(schemaLock)),
	}
}

// openPostgres never says what is wrong with a URL. A password with a sign that is not
// escaped spills into the host or the database, which errors repeat.
func openPostgres(address string) (*sql.DB, error) {
	_, rest, _ := strings.Cut(address, "://")
	login, server, hasLogin := strings.Cut(rest, "@")
	config, err := pgx.ParseConfig(address)
	if err != nil || hasLogin && (strings.ContainsAny(login, "/?#") || strings.Contains(server, "@")) {
		return nil, errors.New("its URL is not valid; use postgres://user:password@host:port/database, with any of @/?#% in a part percent-encoded")
	}
	return stdlib.OpenDB(*config), nil
}
