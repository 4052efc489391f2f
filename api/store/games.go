package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/minesweeper/minesweeper/solver"
)

// rowSize is about what a row takes beyond its blobs, with its indexes and spare room.
const rowSize = 200

// Game is a stored game.
type Game struct {
	State []byte
	// Version is the number of its moves.
	Version int
	Expires time.Time

	size        int
	recentMoves []byte
}

// Change is a game's next state and the moves that led to it. Their rows and
// columns are below 256.
type Change struct {
	State []byte
	Moves []solver.Move
}

// scanGame reads the row of load or lock. It reports false if there is none.
func scanGame(row *sql.Row) (g Game, exists bool, err error) {
	var storeVersion int
	var expires int64
	err = row.Scan(&storeVersion, &g.Version, &expires, &g.size, &g.recentMoves, &g.State)
	if errors.Is(err, sql.ErrNoRows) {
		return g, false, nil
	}
	g.Expires = time.UnixMilli(expires)
	return g, true, errors.Join(err, checkVersion(storeVersion))
}

func (g *Game) hasExpired() bool { return !time.Now().Before(g.Expires) }

// Create adds a game under a new id.
func (s *Store) Create(ctx context.Context, id string, first Change) (Game, error) {
	return s.save(ctx, func(t *transaction, g *Game) (refusal, failure error) {
		var version int
		var bytes int64
		if err := t.queryRow(t.head).Scan(&version, &bytes); err != nil {
			return nil, err
		}
		if err := checkVersion(version); err != nil {
			return nil, err
		}
		g.size = rowSize + recentSize + len(first.State)
		if bytes+t.addedBytes+int64(g.size) > s.options.MaxBytes {
			return ErrFull, nil
		}
		t.addedBytes += int64(g.size)
		return nil, s.apply(t, t.insert, id, g, first)
	})
}

// errRaced means that another process wrote a game after it was read.
var errRaced = errors.New("the game has changed")

// Update hands a game to play, and stores the change that it returns unless that has no
// moves. An error of play is returned as it is. No lock of the database is held while play
// runs, so if another process writes the game meanwhile, play is called again.
func (s *Store) Update(ctx context.Context, id string, play func(Game) (Change, error)) (Game, error) {
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	endTurn, err := s.turns.take(waiting, id)
	if err != nil {
		return Game{}, err
	}
	defer endTurn()
	for waiting.Err() == nil {
		g, err := s.tryUpdate(ctx, id, play)
		if !errors.Is(err, errRaced) {
			return g, err
		}
	}
	return Game{}, unavailable(waiting.Err())
}

func (s *Store) tryUpdate(ctx context.Context, id string, play func(Game) (Change, error)) (Game, error) {
	read, err := s.Load(ctx, id)
	if err != nil {
		return Game{}, err
	}
	next, err := playSafely(play, read)
	if err != nil {
		return Game{}, err
	}
	if len(next.Moves) == 0 {
		return read, nil
	}
	return s.save(ctx, func(t *transaction, g *Game) (refusal, failure error) {
		current, exists, err := scanGame(t.queryRow(t.lock, id))
		if err != nil {
			return nil, err
		}
		if !exists || current.Version != read.Version {
			return errRaced, nil
		}
		*g = current
		return nil, s.apply(t, t.update, id, g, next)
	})
}

// playSafely turns a panic in play into an error.
func playSafely(play func(Game) (Change, error), g Game) (next Change, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = unavailable(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	return play(g)
}

// save submits a change, and returns the game that it leaves.
func (s *Store) save(ctx context.Context, apply func(*transaction, *Game) (refusal, failure error)) (Game, error) {
	var g Game
	if err := s.submit(ctx, func(t *transaction) (error, error) { g = Game{}; return apply(t, &g) }); err != nil {
		return Game{}, err
	}
	return g, nil
}

// apply makes a change to g, and writes it with insert or update.
func (s *Store) apply(t *transaction, write *sql.Stmt, id string, g *Game, c Change) error {
	g.State, g.Expires = c.State, time.UnixMilli(time.Now().Add(s.options.TTL).UnixMilli())
	if err := t.addMoves(id, g, c.Moves); err != nil {
		return err
	}
	return t.exec(write, id, g.Version, g.Expires.UnixMilli(), g.size, g.recentMoves, g.State)
}

// Load returns a game.
func (s *Store) Load(ctx context.Context, id string) (g Game, err error) {
	var exists bool
	err = s.use(ctx, func(ctx context.Context, db *database) (err error) {
		g, exists, err = scanGame(db.load.QueryRowContext(ctx, id))
		return err
	})
	if err == nil && (!exists || g.hasExpired()) {
		return Game{}, ErrNotFound
	}
	return g, err
}

// Delete removes a game.
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.submit(ctx, func(t *transaction) (refusal, failure error) {
		g, exists, err := scanGame(t.queryRow(t.lock, id))
		if err != nil || !exists || g.hasExpired() {
			return ErrNotFound, err
		}
		return nil, t.removeGame(id, g)
	})
}

func (t *transaction) removeGame(id string, g Game) error {
	t.addedBytes -= int64(g.size)
	if err := t.exec(t.removeMoves, id); err != nil {
		return err
	}
	return t.exec(t.remove, id)
}
