package wire

import (
	"github.com/minesweeper/minesweeper/solver"
)

// Play is either a click or a list of moves.
type Play struct {
	Click *Cell         `json:"click" validate:"-"`
	Moves []solver.Move `json:"moves" validate:"-"`
}

// Check reports a request with both or neither.
func (q *Play) Check(r *Rules) {
	if q.Click == nil && q.Moves == nil {
		r.Missing("click", "a [row, col] pair such as [0, 0], or give moves")
	}
	if q.Click != nil && q.Moves != nil {
		r.Reportf("moves", "the request has both click and moves; give one of them")
	}
}

// CheckCells reports the cells that are off a board.
func (q *Play) CheckCells(r *Rules, size solver.Size) {
	r.Cell("click", q.Click, size)
	r.Moves(q.Moves, size)
}

// List returns the moves, or the click as the one move.
func (q *Play) List() []solver.Move {
	if q.Click != nil {
		return []solver.Move{{Action: solver.Open, Cell: q.Click.Point()}}
	}
	return q.Moves
}

// Pointer returns the JSON Pointer of the field that was given.
func (q *Play) Pointer() string {
	if q.Click != nil {
		return "/click"
	}
	return "/moves"
}
