package guess

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/endgame"
)

// lister finds every layout of at most 64 unknown cells, as a bit for each cell.
type lister struct {
	budget *budget.Budget
	rules  [][]rule // for each cell, the numbers that touch it
	found  []uint64
}

// rule says that need of the cells are mines.
type rule struct {
	cells uint64
	need  int
}

// listLayouts returns the layouts that fit, over cells.
func (g *guesser) listLayouts(cells []int) (puzzle endgame.Puzzle, err error) {
	p := &g.root().position
	around := func(cell int) (mask uint64) {
		for near := p.UnknownMask[cell]; near != 0; near &= near - 1 {
			mask |= 1 << slices.Index(cells, p.Neighbour(cell, near))
		}
		return mask
	}
	l := lister{budget: g.budget, rules: make([][]rule, len(cells))}
	for i, cell := range cells {
		puzzle.Neighbours = append(puzzle.Neighbours, around(cell))
		l.rules[i] = []rule{{1<<len(cells) - 1, p.MinesLeft}}
	}
	for _, number := range p.Frontier() {
		r := rule{around(int(number)), p.Need(int(number))}
		for rest := r.cells; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest)
			l.rules[i] = append(l.rules[i], r)
		}
	}
	err = l.extend(0, 0)
	puzzle.Layouts = l.found
	return puzzle, err
}

// extend tries both contents for one cell, given the mines in the cells before it.
func (l *lister) extend(cell int, mines uint64) error {
	if cell == len(l.rules) {
		l.found = append(l.found, mines)
		return nil
	}
	const workPerCell = 20
	if err := l.budget.Spend(workPerCell); err != nil {
		return err
	}
	for _, next := range [2]uint64{mines, mines | 1<<cell} {
		isBroken := func(r rule) bool {
			missing := r.need - bits.OnesCount64(r.cells&next)
			laterCells := bits.OnesCount64(r.cells >> cell >> 1)
			return missing < 0 || missing > laterCells
		}
		if slices.ContainsFunc(l.rules[cell], isBroken) {
			continue
		}
		if err := l.extend(cell+1, next); err != nil {
			return err
		}
	}
	return nil
}
