package store

import (
	"context"
	"database/sql"
	"fmt"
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
}}

const (
	createHead  = `CREATE TABLE IF NOT EXISTS minesweeper_store (version INTEGER NOT NULL, bytes BIGINT NOT NULL)`
	fillHead    = `INSERT INTO minesweeper_store SELECT 0, 0 WHERE NOT EXISTS (SELECT 1 FROM minesweeper_store)`
	readVersion = `SELECT version FROM minesweeper_store`
	setVersion  = `UPDATE minesweeper_store SET version = $1`
)

func checkVersion(version int) error {
	if version < 0 || version > len(migrations) {
		return fmt.Errorf("its format is version %d, but this release knows only up to %d; upgrade minesweeper", version, len(migrations))
	}
	return nil
}

// migrate brings a store to the newest version, whole or not at all. Copies that
// start together take turns, and all but the first find nothing to do.
func migrate(ctx context.Context, db *sql.DB, lockSchema string) error {
	var version int
	// A store that needs no change is only read, which works on a full disk too.
	if db.QueryRowContext(ctx, readVersion).Scan(&version) == nil && version >= len(migrations) {
		return checkVersion(version)
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if err := execAll(ctx, tx, lockSchema, createHead, fillHead); err != nil {
		return err
	}
	if err := tx.QueryRowContext(ctx, readVersion).Scan(&version); err != nil {
		return err
	}
	if err := checkVersion(version); err != nil {
		return err
	}
	for _, steps := range migrations[version:] {
		if err := execAll(ctx, tx, steps...); err != nil {
			return err
		}
	}
	if _, err := tx.ExecContext(ctx, setVersion, len(migrations)); err != nil {
		return err
	}
	return tx.Commit()
}

type executor interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// execAll passes over the statements that a dialect leaves empty.
func execAll(ctx context.Context, on executor, statements ...string) error {
	for _, statement := range statements {
		if statement == "" {
			continue
		}
		if _, err := on.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
