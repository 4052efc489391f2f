package request

import (
	"context"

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
	return endpoint.Search(x, endpoint.SearchedCellSize*q.Board.Size().Cells(), func(ctx context.Context) (T, error) {
		return search(ctx, *q.Board, *q.Mines)
	})
}
