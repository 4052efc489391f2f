package store

import (
	"context"
	"database/sql"
)

// change is one caller's part of a transaction.
type change struct {
	ctx context.Context
	// apply returns a refusal, before it writes anything, or else a failure of the
	// database, which undoes the whole transaction.
	apply func(*transaction) (refusal, failure error)
	done  chan error
}

// transaction runs the statements of a batch of changes.
type transaction struct {
	*database
	ctx        context.Context
	tx         *sql.Tx
	addedBytes int64 // written last, so that the row which all changes share is locked briefly
}

func (t *transaction) exec(statement *sql.Stmt, args ...any) error {
	_, err := t.tx.StmtContext(t.ctx, statement).ExecContext(t.ctx, args...)
	return err
}

func (t *transaction) queryRow(statement *sql.Stmt, args ...any) *sql.Row {
	return t.tx.StmtContext(t.ctx, statement).QueryRowContext(t.ctx, args...)
}

// submit returns once a change is on disk, refused, failed or timed out. In the
// last case apply may still be running.
func (s *Store) submit(ctx context.Context, apply func(*transaction) (refusal, failure error)) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	c := &change{ctx, apply, make(chan error, 1)}
	select {
	case s.changes <- c:
	case <-ctx.Done():
		return unavailable(ctx.Err())
	case <-s.closed.Done():
		return unavailable(errClosed)
	}
	select {
	case err := <-c.done:
		return err
	case <-ctx.Done():
		return unavailable(ctx.Err())
	case <-s.closed.Done():
		return unavailable(errClosed)
	}
}

func (s *Store) write() {
	for {
		select {
		case first := <-s.changes:
			s.commit(s.gather(first))
		case <-s.closed.Done():
			return
		}
	}
}

// gather adds the changes that are waiting already. It waits for no more, so a lone
// client is as quick as it would be without batches.
func (s *Store) gather(first *change) []*change {
	batch := []*change{first}
	for len(batch) < s.dialect.batchSize {
		select {
		case next := <-s.changes:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commit(batch []*change) {
	refusals := make([]error, len(batch))
	failure := s.use(s.closed, func(ctx context.Context, db *database) error {
		if !s.dialect.isRemote {
			// With the file's lock, no statement waits. Watching each would take a sixth of the time.
			ctx = context.WithoutCancel(ctx)
		}
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // it does nothing after a commit
		t := &transaction{database: db, ctx: ctx, tx: tx}
		for i, c := range batch {
			refusals[i], err = c.run(t)
			if err != nil {
				return err
			}
		}
		if t.addedBytes != 0 {
			if err := t.exec(db.addBytes, t.addedBytes); err != nil {
				return err
			}
		}
		return tx.Commit()
	})
	for i, c := range batch {
		if failure != nil {
			refusals[i] = failure
		}
		c.done <- refusals[i]
	}
}

// run passes over a change whose caller has given up.
func (c *change) run(t *transaction) (refusal, failure error) {
	if err := c.ctx.Err(); err != nil {
		return unavailable(err), nil
	}

	return c.apply(t)
}
