package store

import (
	"context"
	"database/sql"
	"runtime"
)

// write is a change to the database, which is made whole or not at all.
type write struct {
	// first changes the row of a game, or no row if its conditions do not hold. Only if it
	// does change one, then follows, unless that is empty. then must end in a WHERE clause.
	first, then string
	args        []any // of both
}

// write reports whether the conditions of w held. It returns once w is on disk.
func (s *Store) write(ctx context.Context, w write) (isDone bool, err error) {
	if s.dialect.isRemote {
		return s.writePostgres(ctx, w)
	}
	return s.submit(ctx, w)
}

func changedAny(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// queuedWrite is one caller's part of a batch. Its outcome is valid once ended is closed.
type queuedWrite struct {
	write
	ctx    context.Context
	ended  chan struct{}
	isDone bool
	err    error
}

// submit hands a write to the goroutine that commits batches.
func (s *Store) submit(ctx context.Context, w write) (isDone bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	queued := &queuedWrite{write: w, ctx: ctx, ended: make(chan struct{})}
	select {
	case s.queue <- queued:
	case <-ctx.Done():
		return false, unavailable(ctx.Err())
	case <-s.closed.Done():
		return false, unavailable(errClosed)
	}
	select {
	case <-queued.ended:
		return queued.isDone, queued.err
	case <-ctx.Done():
		return false, unavailable(ctx.Err())
	case <-s.closed.Done():
		return false, unavailable(errClosed)
	}
}

func (s *Store) commitBatches() {
	for {
		select {
		case first := <-s.queue:
			s.commit(s.gather(first))
		case <-s.closed.Done():
			return
		}
	}
}

// gather adds the writes of the requests that are ready to run. It waits for no others, so a
// lone client is as quick as it would be without batches.
func (s *Store) gather(first *queuedWrite) []*queuedWrite {
	// Go runs a goroutine that was just woken ahead of the others, which would keep batches small.
	runtime.Gosched()
	batch := []*queuedWrite{first}
	for len(batch) < s.dialect.batchSize {
		select {
		case next := <-s.queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// commit makes a batch in one transaction. If SQLite refuses that, any one write may be the
// cause, so each is then tried by itself. A batch that failed over a network may have been made.
func (s *Store) commit(batch []*queuedWrite) {
	err := s.use(s.closed, func(ctx context.Context, db *database) error {
		return s.dialect.writeBatch(ctx, db, batch)
	})
	if err != nil && len(batch) > 1 && !s.dialect.isRemote && !s.dialect.isConflict(err) {
		for i := range batch {
			s.commit(batch[i : i+1])
		}
		return
	}
	for _, queued := range batch {
		if err != nil {
			queued.isDone, queued.err = false, err
		}
		close(queued.ended)
	}
}

// stillWanted leaves out the writes whose callers have given up, and been told that they failed.
func stillWanted(batch []*queuedWrite) []*queuedWrite {
	wanted := make([]*queuedWrite, 0, len(batch))
	for _, queued := range batch {
		if cause := queued.ctx.Err(); cause != nil {
			queued.isDone, queued.err = false, unavailable(cause)
		} else {
			wanted = append(wanted, queued)
		}
	}
	return wanted
}

func writeInTransaction(ctx context.Context, db *database, batch []*queuedWrite) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	for _, queued := range stillWanted(batch) {
		queued.isDone, err = db.writeIn(ctx, tx, queued.write)
		if err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (db *database) writeIn(ctx context.Context, tx *sql.Tx, w write) (isDone bool, err error) {
	exec := func(query string) (sql.Result, error) {
		if statement, ok := db.prepared[query]; ok {
			return tx.StmtContext(ctx, statement).ExecContext(ctx, w.args...)
		}
		return tx.ExecContext(ctx, query, w.args...)
	}
	isDone, err = changedAny(exec(w.first))
	if !isDone || w.then == "" {
		return isDone, err
	}
	_, err = exec(w.then)
	return err == nil, err
}
