package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
)

// migrations[i] takes a store from version i to the next. Users' stores depend on
// each one as it is, so a change of format is a new entry.
var migrations = [][]string{{
	// state belongs to the caller. A game's moves are the rows of minesweeper_moves in
	// order, then recent_moves. size is what the game adds to minesweeper_store.bytes.
	// sweep_ms is an earlier expires_ms, so that a move does not have to change an index.
	`CREATE TABLE minesweeper_games (
		id           TEXT PRIMARY KEY,
		version      INTEGER NOT NULL,
		expires_ms   BIGINT NOT NULL,
		sweep_ms     BIGINT NOT NULL,
		size         INTEGER NOT NULL,
		recent_moves BYTEA,
		state        BYTEA NOT NULL)`,
	`CREATE INDEX minesweeper_games_to_sweep ON minesweeper_games (sweep_ms)`,
	`CREATE TABLE minesweeper_moves (
		game       TEXT NOT NULL,
		first_move INTEGER NOT NULL,
		moves      BYTEA NOT NULL,
		PRIMARY KEY (game, first_move))`,
}, {
	// A game of version 1 has no alias until its caller gives it one. For claim_ms, see update.go.
	// The moves may now have times among them; see moves.go.
	`ALTER TABLE minesweeper_games ADD COLUMN alias TEXT`,
	`ALTER TABLE minesweeper_games ADD COLUMN claim_ms BIGINT NOT NULL DEFAULT 0`,
	`CREATE UNIQUE INDEX minesweeper_games_by_alias ON minesweeper_games (alias)`,
}}

// The head is the table with the format's version and the store's size. Its key keeps it to
// one row, even when a dump is restored over it. Every migration makes it anew, because
// logical replication refuses an update of version 1's head, which has no key. The key is an INT
// because SQLite would number an INTEGER key by itself.
const (
	createHead = `CREATE TABLE IF NOT EXISTS minesweeper_store (
		id      INT PRIMARY KEY DEFAULT 1,
		version INTEGER NOT NULL,
		bytes   BIGINT NOT NULL)`
	dropHead = `DROP TABLE minesweeper_store`
	fillHead = `INSERT INTO minesweeper_store (version, bytes) SELECT %d, COALESCE(SUM(size), 0) FROM minesweeper_games`
)

type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func readVersion(ctx context.Context, from querier) (version int, err error) {
	err = from.QueryRowContext(ctx, `SELECT COALESCE(MAX(version), 0) FROM minesweeper_store`).Scan(&version)
	return version, err
}

func checkFormat(ctx context.Context, from querier) error {
	version, err := readVersion(ctx, from)
	if err != nil {
		return err
	}
	return checkVersion(version)
}

func checkVersion(version int) error {
	if version < 0 || version > len(migrations) {
		return fmt.Errorf("its format is version %d, but this release knows only up to %d; upgrade minesweeper",
			version, len(migrations))
	}
	return nil
}

// migrate brings a store to the newest version, whole or not at all. Copies that
// start together take turns, and all but the first find nothing to do.
func migrate(ctx context.Context, db *sql.DB, begin []string) error {
	// A store that needs no change is only read, which works on a full disk too.
	probe, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	version, err := readVersion(probe, db)
	if err == nil && version >= len(migrations) {
		return checkVersion(version)
	}
	// Any other error than a missing table comes again below, but silence is not waited out twice.
	if probe.Err() != nil {
		return err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if err := execAll(ctx, tx, slices.Concat(begin, []string{createHead})...); err != nil {
		return err
	}
	version, err = readVersion(ctx, tx)
	if err != nil {
		return err
	}
	if version < 0 || version >= len(migrations) {
		return checkVersion(version)
	}
	statements := slices.Concat(migrations[version:]...)
	statements = append(statements, dropHead, createHead, fmt.Sprintf(fillHead, len(migrations)))
	if err := execAll(ctx, tx, statements...); err != nil {
		return err
	}
	return tx.Commit()
}

type executor interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

func execAll(ctx context.Context, on executor, statements ...string) error {
	for _, statement := range statements {
		if _, err := on.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
