package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// database is an open store of the right version, with its statements.
type database struct {
	*sql.DB
	head, addBytes                      *sql.Stmt
	insert, load, lock, update, remove  *sql.Stmt
	insertMoves, loadMoves, removeMoves *sql.Stmt
	due, postpone                       *sql.Stmt
}

func (db *database) prepare(ctx context.Context, lockRow string) (err error) {
	// The store's version comes with each game, since a newer copy may migrate it at any time.
	const load = `SELECT (SELECT version FROM minesweeper_store), version, expires_ms, size, recent_moves, state
		FROM minesweeper_games WHERE id = $1`
	for statement, query := range map[**sql.Stmt]string{
		&db.head:        `SELECT version, bytes FROM minesweeper_store`,
		&db.addBytes:    `UPDATE minesweeper_store SET bytes = bytes + $1`,
		&db.insert:      `INSERT INTO minesweeper_games (id, version, expires_ms, sweep_ms, size, recent_moves, state) VALUES ($1, $2, $3, $3, $4, $5, $6)`,
		&db.load:        load,
		&db.lock:        load + lockRow,
		&db.update:      `UPDATE minesweeper_games SET version = $2, expires_ms = $3, size = $4, recent_moves = $5, state = $6 WHERE id = $1`,
		&db.remove:      `DELETE FROM minesweeper_games WHERE id = $1`,
		&db.insertMoves: `INSERT INTO minesweeper_moves (game, first_move, moves) VALUES ($1, $2, $3)`,
		&db.loadMoves:   `SELECT moves FROM minesweeper_moves WHERE game = $1 AND first_move < $2 ORDER BY first_move`,
		&db.removeMoves: `DELETE FROM minesweeper_moves WHERE game = $1`,
		&db.due:         `SELECT id FROM minesweeper_games WHERE sweep_ms <= $1 ORDER BY sweep_ms LIMIT $2`,
		&db.postpone:    `UPDATE minesweeper_games SET sweep_ms = expires_ms WHERE id = $1`,
	} {
		if *statement, err = db.PrepareContext(ctx, query); err != nil {
			return err
		}
	}
	return nil
}

// use runs a call on the database, which it opens if need be, within the timeout.
func (s *Store) use(ctx context.Context, call func(context.Context, *database) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := untilNotBusy(ctx, func() error {
		db, err := s.connect(ctx)
		if err != nil {
			return err
		}
		// Opening it afresh mends what a new connection would not: a file that was
		// put right, or a database that was made again. Waiting and space need no such help.
		err = call(ctx, db)
		if err != nil && ctx.Err() == nil && !isBusy(err) && !isDiskFull(err) && !s.dialect.isInMemory && s.current.CompareAndSwap(db, nil) {
			err = errors.Join(err, db.Close())
		}
		return err
	})
	if err != nil {
		return unavailable(err)
	}
	return nil
}

// untilNotBusy tries again while another process has SQLite's lock. SQLite's own
// waits grow to 100 ms, and would miss the short gaps that a busy copy leaves.
func untilNotBusy(ctx context.Context, try func() error) error {
	for {
		if err := try(); !isBusy(err) || ctx.Err() != nil {
			return err
		}
		time.Sleep(100 * time.Microsecond) // some kinds of busy do not wait at all
	}
}

func (s *Store) connect(ctx context.Context) (*database, error) {
	if db := s.current.Load(); db != nil {
		return db, nil
	}
	select {
	case s.opening <- struct{}{}:
		defer func() { <-s.opening }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if db := s.current.Load(); db != nil {
		return db, nil
	}
	if s.closed.Err() != nil {
		return nil, errClosed
	}
	pool, err := s.dialect.open()
	if err != nil {
		return nil, err
	}
	db := &database{DB: pool}
	if err := db.setUp(ctx, s.dialect); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.current.Store(db)
	return db, nil
}

func (db *database) setUp(ctx context.Context, d dialect) error {
	db.SetMaxOpenConns(d.connections)
	db.SetMaxIdleConns(d.connections)
	if err := migrate(ctx, db.DB, d.lockSchema); err != nil {
		return err
	}
	if err := execAll(ctx, db, d.prepare); err != nil {
		return err
	}
	return db.prepare(ctx, d.lockRow)
}
