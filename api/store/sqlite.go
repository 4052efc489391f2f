package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

const sqliteKind = "sqlite"

// SQLite has one writer at a time, and a commit waits for the disk. So one commit
// takes all the writes that queued during the last.
func sqliteAt(path string) dialect {
	return dialect{
		kind:           sqliteKind,
		open:           func() (*sql.DB, error) { return createSQLite(path) },
		connections:    4,
		batchSize:      128,
		writeBatch:     writeInTransaction,
		afterMigration: []string{"PRAGMA journal_mode = WAL"},
		isConflict:     isBusy,
		needsReopening: isSQLiteBroken,
		measure:        measureSQLite,
	}
}

func sqliteInMemory() dialect {
	d := sqliteAt("")
	d.kind = "memory"
	d.open = func() (*sql.DB, error) { return sql.Open("sqlite", InMemory) }
	d.isInMemory = true
	d.connections = 1 // each would have a database of its own
	d.needsReopening = func(error) bool { return false }
	return d
}

// createSQLite opens a file, which it makes if need be.
func createSQLite(path string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	return openSQLite(path)
}

// createPrivate makes a new, empty file that only its owner may read, since a store holds
// every game's mines.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func openSQLite(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	settings := url.Values{"_txlock": {"immediate"}, "_pragma": {
		"busy_timeout(3)",              // milliseconds; see untilNoConflict
		"synchronous(FULL)",            // a commit is on disk
		"fullfsync(1)",                 // on macOS too, where a plain fsync stops at the drive's cache
		"temp_store(MEMORY)",           // the image has no /tmp
		"wal_autocheckpoint(4000)",     // pages: a game that moves often is copied out of the log less often
		"journal_size_limit(33554432)", // the log shrinks again after a burst
	}}
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	name := url.URL{Scheme: "file", Path: path, RawQuery: settings.Encode()}
	return sql.Open("sqlite", name.String())
}

// isSQLite reports whether err is SQLite's, with one of the given primary codes.
func isSQLite(err error, codes ...int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(codes, failure.Code()&0xff)
}

func isBusy(err error) bool { return isSQLite(err, sqlitecodes.SQLITE_BUSY) }

func isSQLiteBroken(err error) bool {
	return isSQLite(err, sqlitecodes.SQLITE_ERROR, sqlitecodes.SQLITE_READONLY, sqlitecodes.SQLITE_IOERR,
		sqlitecodes.SQLITE_CORRUPT, sqlitecodes.SQLITE_CANTOPEN, sqlitecodes.SQLITE_NOTADB)
}

// measureSQLite counts the pages in use, without the first of each table and index, which
// an empty store has too.
func measureSQLite(ctx context.Context, db *database, _ int64) (bytes int64, err error) {
	const query = `SELECT (page_count - freelist_count - 1 - (SELECT count(*) FROM sqlite_schema)) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
	err = db.QueryRowContext(ctx, query).Scan(&bytes)
	return bytes, err
}
