package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// hostTimeout leaves a call time to try the next host, when one is silent.
const hostTimeout = 2 * time.Second

// Each write to PostgreSQL is one statement. So no lock is held across a round trip, and a
// process that freezes or is cut off holds up no other. Only a migration has a transaction.
func postgresAt(address string) dialect {
	const schemaLock = 0x6d696e6573 // "mines"
	return dialect{
		kind:        "postgresql",
		open:        func() (*sql.DB, error) { return openPostgres(address) },
		connections: 8,
		isRemote:    true,
		batchSize:   128,
		writeBatch:  updateTogether,
		beginMigration: []string{
			// At a stricter level, a copy that waited for the lock would not see the first one's work.
			"SET TRANSACTION ISOLATION LEVEL READ COMMITTED",
			"SET LOCAL idle_in_transaction_session_timeout = '2s'",
			fmt.Sprintf("SELECT pg_advisory_xact_lock(%d)", int64(schemaLock)),
		},
		isConflict:     func(err error) bool { return isPostgres(err, serializationFailure, deadlock) },
		needsReopening: func(err error) bool { return isPostgres(err, undefinedTable, undefinedColumn, readOnly) },
		measure:        measurePostgres,
		recount:        `UPDATE minesweeper_store SET bytes = (SELECT COALESCE(SUM(size), 0) FROM minesweeper_games)`,
	}
}

// PostgreSQL's error codes.
const (
	serializationFailure = "40001"
	deadlock             = "40P01"
	undefinedTable       = "42P01"
	undefinedColumn      = "42703"
	readOnly             = "25006" // the server has become a standby
)

func isPostgres(err error, codes ...string) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains(codes, failure.Code)
}

func openPostgres(address string) (*sql.DB, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, hostTimeout)
	isOtherHost := func(f *pgconn.FallbackConfig) bool { return f.Host != config.Host || f.Port != config.Port }
	if config.ValidateConnect == nil && slices.ContainsFunc(config.Fallbacks, isOtherHost) {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	return stdlib.OpenDB(*config), nil
}

// parsePostgres never repeats the address in an error. A password with a sign that is not
// escaped spills into the host or the database, where pgx would not hide it.
func parsePostgres(address string) (*pgx.ConnConfig, error) {
	_, rest, isURL := strings.Cut(address, "://")
	login, server, hasLogin := strings.Cut(rest, "@")
	if isURL && hasLogin && (strings.ContainsAny(login, "/?#") || strings.Contains(server, "@")) {
		return nil, errors.New("its URL is ambiguous; percent-encode any of @/?#% in the user, password and options")
	}
	config, err := pgx.ParseConfig(address)
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("a certificate, key or service file in its address cannot be read: %w", missing)
	}
	if err != nil {
		return nil, errors.New("its address is not valid; use postgres://user:password@host:port/database, " +
			"and check its port, its options, and that any % in it is percent-encoded")
	}
	return config, nil
}

// measurePostgres keeps a total in the store's one row, since the size of its files does not
// shrink when games are deleted.
func measurePostgres(ctx context.Context, db *database, added int64) (bytes int64, err error) {
	if added == 0 {
		err = db.queryRow(ctx, `SELECT bytes FROM minesweeper_store`).Scan(&bytes)
		return bytes, err
	}
	err = db.queryRow(ctx, `UPDATE minesweeper_store SET bytes = bytes + $1 RETURNING bytes`, added).Scan(&bytes)
	return bytes, err
}
