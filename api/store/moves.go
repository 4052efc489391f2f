package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

const (
	// A move is stored as its action, its row and its column.
	moveSize = 3
	// A game's row keeps up to recentSize bytes of moves, which then get a row of their
	// own. So most moves write one row, and none costs more as the game gets longer.
	recentSize = 64 * moveSize
)

func (g *Game) olderMoves() int { return g.Version - len(g.recentMoves)/moveSize }

func (t *transaction) addMoves(id string, g *Game, moves []solver.Move) error {
	first := g.olderMoves()
	for _, move := range moves {
		g.recentMoves = append(g.recentMoves, byte(move.Action), byte(move.Cell.Row), byte(move.Cell.Col))
	}
	g.Version += len(moves)
	if len(g.recentMoves) <= recentSize {
		return nil
	}
	full := g.recentMoves
	g.recentMoves = nil
	g.size += rowSize + len(full)
	t.addedBytes += int64(rowSize + len(full))
	return t.exec(t.insertMoves, id, first, full)
}

// Moves returns all the moves of a game, as it was when the store returned it.
func (s *Store) Moves(ctx context.Context, id string, g Game) ([]solver.Move, error) {
	var older [][]byte
	if g.olderMoves() > 0 {
		if err := s.use(ctx, func(ctx context.Context, db *database) (err error) {
			older, err = column[[]byte](db.loadMoves.QueryContext(ctx, id, g.olderMoves()))
			return err
		}); err != nil {
			return nil, err
		}
	}
	packed := slices.Concat(append(older, g.recentMoves)...)
	if len(packed) < g.Version*moveSize {
		return nil, ErrNotFound // it was deleted meanwhile
	}
	moves := make([]solver.Move, 0, g.Version)
	for move := range slices.Chunk(packed[:g.Version*moveSize], moveSize) {
		moves = append(moves, solver.Move{Action: solver.Action(move[0]), Cell: solver.Point{Row: int(move[1]), Col: int(move[2])}})
	}
	return moves, nil
}

// column returns the values of a query of one column.
func column[T any](rows *sql.Rows, err error) (values []T, _ error) {
	if err != nil {
		return nil, err
	}
	for err == nil && rows.Next() {
		var value T
		err = rows.Scan(&value)
		values = append(values, value)
	}
	return values, errors.Join(err, rows.Err(), rows.Close())
}
