package wire

import (
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

// Position is what a player sees.
type Position struct {
	Board    *solver.Grid[byte] `json:"board" letters:"view" side:"256" validate:"required,nostructlevel" want:"the rows that the player sees, such as [\"1.\", \"..\"]"`
	Mines    *int               `json:"mines" validate:"required,min=0" want:"the total number of mines, 0 or more"`
	Flags    []Cell             `json:"flags" validate:"-"`
	SentBack `validate:"-"`
}

// Check reports flags that are not on hidden cells.
func (q *Position) Check(r *Rules) {
	if q.Board != nil {
		r.Flags(q.Flags, *q.Board)
	}
}

// View returns the board with its flags as 'F'.
func (q *Position) View() solver.Grid[byte] {
	view, _ := solver.NewGrid(q.Board.Size(), slices.Clone(q.Board.Cells())) // it is the same size
	for _, flag := range q.Flags {
		cell := flag.Point()
		view.Row(cell.Row)[cell.Col] = 'F'
	}
	return view
}
