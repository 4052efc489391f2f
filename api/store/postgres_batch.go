package store

import (
	"context"
	"database/sql"
)

// mostBatchedState keeps a large game from slowing the moves that would share its statement.
const mostBatchedState = 4 << 10

// updateGames is updateGame for many games at once. It skips a row that is locked, so that it
// neither waits nor deadlocks, and returns the places in its arrays of the games that it wrote.
var updateGames = `UPDATE minesweeper_games AS game
	SET version = next.version, expires_ms = next.expires_ms, size = next.size,
		recent_moves = next.recent_moves, state = next.state, claim_ms = 0
	FROM unnest($1::text[], $2::int[], $3::bigint[], $4::int[], $5::bytea[], $6::bytea[],
		$7::int[], $8::bigint[], $9::bigint[]) WITH ORDINALITY
		AS next (id, version, expires_ms, size, recent_moves, state,
			read_version, read_expires_ms, read_claim_ms, place)
	WHERE game.id = ANY (ARRAY(SELECT id FROM minesweeper_games WHERE id = ANY ($1::text[]) FOR UPDATE SKIP LOCKED))
		AND (game.id, game.version, game.expires_ms, game.claim_ms) =
			(next.id, next.read_version, next.read_expires_ms, next.read_claim_ms)
		AND ` + isOurFormat + `
	RETURNING next.place`

// writePostgres makes a write as one statement. Moves that come together share one, and so
// also its round trip and its commit.
func (s *Store) writePostgres(ctx context.Context, w write) (isDone bool, err error) {
	if w.first == updateGame && w.then == "" && len(w.args[stateArg].([]byte)) <= mostBatchedState {
		isDone, err = s.submit(ctx, w)
		if isDone || err != nil {
			return isDone, err
		}
		// Its row may only have been locked. By itself, the write can wait for that.
	}
	err = s.use(ctx, func(ctx context.Context, db *database) (err error) {
		isDone, err = db.writeAlone(ctx, w)
		return err
	})
	return isDone, err
}

// updateTogether makes a batch of updateGame writes.
func updateTogether(ctx context.Context, db *database, batch []*queuedWrite) error {
	batch = stillWanted(batch)
	arrays := []any{
		column[string](batch, 0), column[int](batch, 1), column[int64](batch, 2), column[int](batch, 3),
		column[[]byte](batch, 4), column[[]byte](batch, 5),
		column[int](batch, 6), column[int64](batch, 7), column[int64](batch, 8),
	}
	for _, queued := range batch {
		queued.isDone = false // an earlier try may have been rolled back
	}
	return db.eachRow(ctx, updateGames, arrays, func(rows *sql.Rows) error {
		var place int
		if err := rows.Scan(&place); err != nil {
			return err
		}
		batch[place-1].isDone = true
		return nil
	})
}

// column returns one argument of each write.
func column[T any](batch []*queuedWrite, index int) []T {
	values := make([]T, len(batch))
	for i, queued := range batch {
		values[i] = queued.args[index].(T)
	}
	return values
}

// writeAlone makes a write as one statement.
func (db *database) writeAlone(ctx context.Context, w write) (isDone bool, err error) {
	if w.then == "" {
		return changedAny(db.ExecContext(ctx, w.first, w.args...))
	}
	both := `WITH first AS (` + w.first + ` RETURNING 1), rest AS (` + w.then + ` AND EXISTS (SELECT FROM first))
		SELECT EXISTS (SELECT FROM first)`
	err = db.QueryRowContext(ctx, both, w.args...).Scan(&isDone)
	return isDone, err
}
