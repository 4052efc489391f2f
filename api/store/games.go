package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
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
	// Alias is a second id for the game, or empty. Every method takes it in place of the id.
	Alias string

	id          string
	size        int // what it counts for in the store's size
	claim       int64
	recentMoves []byte
}

// Change is a game's next state and the moves that led to it. Their rows and
// columns are below 256.
type Change struct {
	State []byte
	Moves []solver.Move
	// Milliseconds is kept as the time of all the moves.
	Milliseconds int64
	// Alias is given to a new game, and is not used by Update.
	Alias string
}

// A newer release may migrate the store at any time, so every statement checks the format.
var isOurFormat = fmt.Sprint(`(SELECT version FROM minesweeper_store) = `, len(migrations))

var (
	loadGame = `SELECT (SELECT version FROM minesweeper_store),
		id, COALESCE(alias, ''), version, expires_ms, size, claim_ms, recent_moves, state
		FROM minesweeper_games WHERE id = $1 OR alias = $1`
	insertGame = `INSERT INTO minesweeper_games (id, version, expires_ms, sweep_ms, size, recent_moves, state, alias)
		SELECT $1, $2, $3, $3, $4, $5, $6, NULLIF($7, '') WHERE ` + isOurFormat + ` ON CONFLICT DO NOTHING`
	// expires_ms tells two writes of one version apart, as after a failover that lost the first.
	updateGame = `UPDATE minesweeper_games
		SET version = $2, expires_ms = $3, size = $4, recent_moves = $5, state = $6, claim_ms = 0
		WHERE id = $1 AND version = $7 AND expires_ms = $8 AND claim_ms = $9 AND ` + isOurFormat
	setAlias   = `UPDATE minesweeper_games SET alias = $2 WHERE id = $1 AND alias IS NULL AND ` + isOurFormat
	deleteGame = `DELETE FROM minesweeper_games WHERE id = $1 AND expires_ms <= $2 AND ` + isOurFormat

	frequentQueries = []string{loadGame, insertGame, updateGame}
)

const deleteMoves = `DELETE FROM minesweeper_moves WHERE game = $1`

// Create adds a game under a new id.
func (s *Store) Create(ctx context.Context, id string, first Change) (Game, error) {
	empty := Game{id: id, Alias: first.Alias, size: rowSize + recentSize}
	g, spilled := empty.after(first, s.options.TTL)
	w := write{first: insertGame, args: append(g.columns(), g.Alias)}
	isDone, err := s.grow(ctx, spilled.addTo(w), g.size, s.options.MaxBytes)
	if err != nil {
		return Game{}, err
	}
	if !isDone {
		return Game{}, unavailable(errors.New("the id is taken, or a newer release has migrated it"))
	}
	s.recent.remember(id, g)
	return g, nil
}

// after returns the game that a change leaves, and any moves that no longer fit in its row.
func (g Game) after(c Change, ttl time.Duration) (Game, spill) {
	spilled := g.addMoves(c.Moves, c.Milliseconds)
	g.size += len(c.State) - len(g.State)
	g.State = c.State
	g.Expires = time.UnixMilli(time.Now().Add(ttl).UnixMilli())
	g.claim = 0
	return g, spilled
}

// stateArg is the place of the state among a game's columns.
const stateArg = 5

// columns returns the first six arguments of insertGame and updateGame.
func (g Game) columns() []any {
	return []any{g.id, g.Version, g.Expires.UnixMilli(), g.size, g.recentMoves, g.State}
}

// Load returns a game.
func (s *Store) Load(ctx context.Context, id string) (Game, error) {
	var g Game
	var expires int64 // stays 0, which is long ago, if there is no such game
	err := s.use(ctx, func(ctx context.Context, db *database) error {
		var format int
		row := db.queryRow(ctx, loadGame, id)
		err := row.Scan(&format, &g.id, &g.Alias, &g.Version, &expires, &g.size, &g.claim, &g.recentMoves, &g.State)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		if err != nil {
			return err
		}
		return checkVersion(format)
	})
	if err != nil {
		return Game{}, err
	}
	g.Expires = time.UnixMilli(expires)
	if g.isExpired() {
		return Game{}, ErrNotFound
	}
	return g, nil
}

func (g Game) isExpired() bool { return !time.Now().Before(g.Expires) }

// SetAlias gives an alias to a game that has none.
func (s *Store) SetAlias(ctx context.Context, g Game, alias string) error {
	_, err := s.write(ctx, write{first: setAlias, args: []any{g.id, alias}})
	return err
}

// Delete removes a game.
func (s *Store) Delete(ctx context.Context, id string) error {
	g, err := s.Load(ctx, id)
	if err != nil {
		return err
	}
	isDone, err := s.remove(ctx, g, math.MaxInt64)
	if err == nil && !isDone {
		return ErrNotFound
	}
	return err
}

// remove deletes a game and its moves, if it expires no later than a time in Unix milliseconds.
func (s *Store) remove(ctx context.Context, g Game, expiredBy int64) (isDone bool, err error) {
	return s.grow(ctx, write{first: deleteGame, then: deleteMoves, args: []any{g.id, expiredBy}}, -g.size, 0)
}
