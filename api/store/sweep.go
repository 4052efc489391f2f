package store

import (
	"cmp"
	"context"
	"database/sql"
	"sync"
	"time"
)

// sweepBatch is how many expired games are removed at once, so that moves get their
// turn between batches.
const sweepBatch = 32

const dueGames = `SELECT id, size FROM minesweeper_games WHERE sweep_ms <= $1 ORDER BY sweep_ms LIMIT $2`

var postponeSweep = `UPDATE minesweeper_games SET sweep_ms = expires_ms WHERE id = $1 AND ` + isOurFormat

// sweepNowAndThen makes its first sweep at once, which also opens the store.
func (s *Store) sweepNowAndThen() {
	interval := min(max(s.options.TTL/2, 50*time.Millisecond), time.Minute)
	s.sweepAndReport()
	for s.pause(interval) {
		if s.current.Load() != nil {
			s.sweepAndReport()
		}
	}
}

func (s *Store) sweepAndReport() {
	err := s.sweep()
	if err == nil {
		err = s.measure(s.closed)
	}
	if err != nil && s.closed.Err() == nil {
		s.options.Logger.Warn("held games are out of service for now", "cause", err.Error())
	}
}

func (s *Store) sweep() error {
	for {
		now := time.Now().UnixMilli()
		due, err := s.dueGames(now)
		if err != nil {
			return err
		}
		failures := make([]error, len(due))
		var removals sync.WaitGroup
		for i, g := range due {
			removals.Go(func() { failures[i] = s.sweepGame(g, now) })
		}
		removals.Wait()
		if err := cmp.Or(failures...); err != nil || len(due) < sweepBatch {
			return err
		}
	}
}

// dueGames returns the games that have expired unless they have moved since they were last looked at.
func (s *Store) dueGames(now int64) (due []Game, err error) {
	err = s.use(s.closed, func(ctx context.Context, db *database) error {
		due = nil
		if err := checkFormat(ctx, db); err != nil {
			return err
		}
		return db.eachRow(ctx, dueGames, []any{now, sweepBatch}, func(rows *sql.Rows) error {
			var g Game
			err := rows.Scan(&g.id, &g.size)
			due = append(due, g)
			return err
		})
	})
	return due, err
}

func (s *Store) sweepGame(g Game, now int64) error {
	isDone, err := s.remove(s.closed, g, now)
	if isDone || err != nil {
		return err
	}
	_, err = s.write(s.closed, write{first: postponeSweep, args: []any{g.id}})
	return err
}
