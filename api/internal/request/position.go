package request

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/api/internal/decode"
	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/validate"
	"github.com/minesweeper/minesweeper/api/judge"
	"github.com/minesweeper/minesweeper/solver"
)

// Position is what a player sees.
type Position struct {
	Board    *solver.Grid[byte] `json:"board" letters:"view" side:"256" validate:"required,nostructlevel" want:"the rows that the player sees, such as [\"1.\", \"..\"]"`
	Mines    *int               `json:"mines" validate:"required,min=0" want:"the total number of mines, 0 or more"`
	Flags    []decode.Cell      `json:"flags" validate:"-"`
	SentBack `validate:"-"`
}

// Check reports flags that are not on hidden cells.
func (q *Position) Check(r *validate.Rules) {
	if q.Board != nil {
		r.Flags(q.Flags, *q.Board)
	}
}

// ReadPosition reads a body that is a position alone, as JSON or as a .mine file.
func ReadPosition(x *endpoint.Exchange) (*Position, error) {
	if body, isText := x.Text(); isText {
		view, mines, err := judge.ReadPosition(body)
		return &Position{Board: &view, Mines: &mines}, err
	}
	return endpoint.Parse[Position](x)
}

// Solve hands the view, with its flags as 'F', and the mine total to a search.
func Solve[T any](x *endpoint.Exchange, q *Position, search func(context.Context, solver.Grid[byte], int) (T, error)) (T, error) {
	for _, flag := range q.Flags {
		cell := flag.Point()
		q.Board.Row(cell.Row)[cell.Col] = 'F'
	}
	result, err := endpoint.Search(x, endpoint.SearchedCellSize*q.Board.Size().Cells(), func(ctx context.Context) (T, error) {
		return search(ctx, *q.Board, *q.Mines)
	})
	if errors.Is(err, solver.ErrImpossible) && hidesWithX(q.Board.Cells()) {
		err = fmt.Errorf("%w. X is read as an open mine; write a hidden cell as . or H", err)
	}
	return result, err
}

// hidesWithX reports whether a view has an X, and no other way to write a hidden cell.
func hidesWithX(view []byte) bool {
	return bytes.IndexByte(view, 'X') >= 0 && !slices.ContainsFunc(view, func(letter byte) bool { return letter != 'F' && solver.IsHidden(letter) })
}
