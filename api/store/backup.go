package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies the SQLite store at location to a new file, which only its owner may read.
// The store may be in use, and is not changed. The copy is a store as it is.
func Backup(ctx context.Context, location, file string) error {
	d := dialectOf(location)
	if d.isRemote {
		return errors.New("the store is in PostgreSQL; back it up with pg_dump")
	}
	if d.kind != sqliteKind {
		return errors.New("the store is not a SQLite file")
	}
	if _, err := os.Stat(location); err != nil {
		return fmt.Errorf("there is no store to back up: %w", err)
	}
	// An absolute path cannot be taken for a file: URI.
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if err := createPrivate(file); err != nil {
		return fmt.Errorf("a backup needs a new file: %w", err)
	}
	if err := copySQLite(ctx, d, location, file); err != nil {
		return errors.Join(err, os.Remove(file))
	}
	return nil
}

// copySQLite reads one snapshot. SQLite's own backup would start again after every move.
func copySQLite(ctx context.Context, d dialect, from, to string) error {
	db, err := openSQLite(from)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // nothing was written to it
	return d.untilNoConflict(ctx, func() error {
		if _, err := readVersion(ctx, db); err != nil {
			return fmt.Errorf("%s is not a store of games: %w", from, err)
		}
		_, err := db.ExecContext(ctx, "VACUUM INTO $1", to)
		return err
	})
}
