package store

import (
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"
)

// database is an open store of the right version.
type database struct {
	*sql.DB
	// prepared has SQLite's statements by their text. pgx keeps PostgreSQL's by itself, in
	// a way that the address can make fit for a connection pooler.
	prepared map[string]*sql.Stmt
}

func (db *database) queryRow(ctx context.Context, query string, args ...any) *sql.Row {
	if statement, ok := db.prepared[query]; ok {
		return statement.QueryRowContext(ctx, args...)
	}
	return db.QueryRowContext(ctx, query, args...)
}

// use runs a call on the database, which it opens if need be, within the timeout.
func (s *Store) use(ctx context.Context, call func(context.Context, *database) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	db, err := s.connect(ctx)
	if err != nil {
		return unavailable(err)
	}
	callCtx := ctx
	if !s.dialect.isRemote {
		// A statement on a file never waits for long, and watching it would take a sixth of its time.
		callCtx = context.WithoutCancel(ctx)
	}
	err = s.dialect.untilNoConflict(ctx, func() error { return call(callCtx, db) })
	if err == nil {
		return nil
	}
	if s.dialect.needsReopening(err) {
		s.drop(db)
	}
	return unavailable(err)
}

// drop closes a database, so that the next call opens it again.
func (s *Store) drop(db *database) {
	wasCurrent := s.current.CompareAndSwap(db, nil)
	if wasCurrent {
		_ = db.Close() // the failure that led here is the one to report
	}
}

// untilNoConflict tries again while another process is in the way. SQLite's own waits grow
// to 100 ms, and would miss the short gaps that a busy copy leaves.
func (d dialect) untilNoConflict(ctx context.Context, try func() error) error {
	const longestPause = 200 * time.Microsecond
	for {
		err := try()
		if !d.isConflict(err) || ctx.Err() != nil {
			return err
		}
		time.Sleep(rand.N(longestPause))
	}
}

// connect returns the open database. All callers share one attempt to open it, which goes
// on when they give up, since a migration may take longer than any of them waits.
func (s *Store) connect(ctx context.Context) (*database, error) {
	if db := s.current.Load(); db != nil {
		return db, nil
	}
	attempt := s.opening.DoChan("", func() (any, error) { return s.openDatabase() })
	select {
	case result := <-attempt:
		return result.Val.(*database), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Store) openDatabase() (*database, error) {
	s.lifetime.Lock()
	defer s.lifetime.Unlock()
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
	pool.SetMaxOpenConns(s.dialect.connections)
	pool.SetMaxIdleConns(s.dialect.connections)
	db := &database{DB: pool}
	if err := s.setUp(db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.current.Store(db)
	return db, nil
}

func (s *Store) setUp(db *database) error {
	// migrationTimeout is far more than indexing a full store takes.
	const migrationTimeout = 10 * time.Minute
	ctx, cancel := context.WithTimeout(s.closed, migrationTimeout)
	defer cancel()
	err := s.dialect.untilNoConflict(ctx, func() error {
		if err := migrate(ctx, db.DB, s.dialect.beginMigration); err != nil {
			return err
		}
		return execAll(ctx, db, s.dialect.afterMigration...)
	})
	if err != nil || s.dialect.isRemote {
		return err
	}
	db.prepared = map[string]*sql.Stmt{}
	return s.dialect.untilNoConflict(ctx, func() (err error) {
		for _, query := range frequentQueries {
			db.prepared[query], err = db.PrepareContext(ctx, query)
			if err != nil {
				return err
			}
		}
		return nil
	})
}
