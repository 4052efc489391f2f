package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// blankBoards is a family of boards with nothing open, either way round.
type blankBoards struct {
	short                  int // the shorter side
	longFrom, longTo       int
	fewestMines, mostMines int
}

// unsearchable lists the blank boards that are small enough for the endgame search to begin,
// but on which it runs out of budget. Every game on such a board would start with that wait.
//
// The list is measured, because no rule on the cells and layouts separates these boards from
// those that finish: 5×5 with 4 mines does not, but the larger 5×6 with 4 mines does.
// TestUnsearchableBoardsAreListed measures it again.
var unsearchable = []blankBoards{
	{short: 1, longFrom: 18, longTo: 18, fewestMines: 8, mostMines: 8},
	{short: 1, longFrom: 19, longTo: 21, fewestMines: 6, mostMines: 7},
	{short: 1, longFrom: 22, longTo: 25, fewestMines: 5, mostMines: 5},
	{short: 1, longFrom: 28, longTo: 36, fewestMines: 4, mostMines: 4},
	{short: 2, longFrom: 10, longTo: 12, fewestMines: 5, mostMines: 6},
	{short: 2, longFrom: 12, longTo: 18, fewestMines: 4, mostMines: 4},
	{short: 2, longFrom: 18, longTo: 18, fewestMines: 3, mostMines: 3},
	{short: 3, longFrom: 6, longTo: 6, fewestMines: 7, mostMines: 8},
	{short: 3, longFrom: 7, longTo: 7, fewestMines: 6, mostMines: 6},
	{short: 3, longFrom: 8, longTo: 8, fewestMines: 5, mostMines: 5},
	{short: 4, longFrom: 5, longTo: 5, fewestMines: 6, mostMines: 6},
	{short: 4, longFrom: 6, longTo: 6, fewestMines: 5, mostMines: 5},
	{short: 5, longFrom: 5, longTo: 5, fewestMines: 4, mostMines: 5},
}

func isUnsearchable(p *deduce.Position) bool {
	if p.Unknowns < p.Rows*p.Cols {
		return false
	}
	short, long := min(p.Rows, p.Cols), max(p.Rows, p.Cols)
	return slices.ContainsFunc(unsearchable, func(b blankBoards) bool {
		hasSize := short == b.short && long >= b.longFrom && long <= b.longTo
		return hasSize && p.Mines >= b.fewestMines && p.Mines <= b.mostMines
	})
}
