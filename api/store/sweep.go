package store

import (
	"cmp"
	"context"
	"sync"
	"time"
)

// sweepBatch is how many expired games are removed at once, so that moves get their
// turn between batches.
const sweepBatch = 32

// sweepNowAndThen makes its first sweep at once, which also opens the store.
func (s *Store) sweepNowAndThen() {
	ticks := time.NewTicker(min(max(s.options.TTL/2, 50*time.Millisecond), time.Minute))
	defer ticks.Stop()
	for isFirst := true; s.closed.Err() == nil; isFirst = false {
		if isFirst || s.current.Load() != nil {
			if err := s.sweep(); err != nil && s.closed.Err() == nil {
				s.options.Logger.Warn("held games are out of service for now", "cause", err.Error())
			}
		}
		select {
		case <-ticks.C:
		case <-s.closed.Done():
		}
	}
}

func (s *Store) sweep() error {
	for {
		var ids []string
		err := s.use(s.closed, func(ctx context.Context, db *database) (err error) {
			ids, err = column[string](db.due.QueryContext(ctx, time.Now().UnixMilli(), sweepBatch))
			return err
		})
		if err != nil || len(ids) == 0 {
			return err
		}
		failures := make([]error, len(ids))
		var removals sync.WaitGroup
		for i, id := range ids {
			removals.Go(func() {
				failures[i] = s.submit(s.closed, func(t *transaction) (error, error) { return nil, t.sweepGame(id) })
			})
		}
		removals.Wait()
		if err := cmp.Or(failures...); err != nil || len(ids) < sweepBatch {
			return err
		}
	}
}

func (t *transaction) sweepGame(id string) error {
	switch g, exists, err := scanGame(t.queryRow(t.lock, id)); {
	case err != nil || !exists: // another copy may have got there first
		return err
	case g.hasExpired():
		return t.removeGame(id, g)
	default:
		return t.exec(t.postpone, id)
	}
}
