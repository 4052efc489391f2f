package guess

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
	"github.com/minesweeper/minesweeper/solver/internal/endgame"
)

const (
	endgameLayouts = 4000
	endgameWork    = 40_000_000
	// A board of up to tinyBoard cells is all endgame, and may use the whole budget.
	tinyBoard   = 36
	tinyLayouts = 60_000
)

func (g *guesser) isTiny() bool {
	p := &g.root().position
	return p.Rows*p.Cols <= tinyBoard
}

// isEndgame reports whether there are few enough layouts to search.
func (g *guesser) isEndgame() bool {
	mostLayouts := float64(endgameLayouts)
	if g.isTiny() {
		mostLayouts = tinyLayouts
	}
	return len(g.unknown) <= endgame.MaxCells && g.root().logLayouts <= math.Log(mostLayouts+0.5)
}

// searchEndgame returns the guess that wins the most layouts if there are few
// enough to search. With an error it still returns a cell that is at least as good
// as favourite.
func (g *guesser) searchEndgame(favourite choice) (choice, error) {
	if !g.isEndgame() || isUnsearchable(&g.root().position) {
		return favourite, nil
	}
	root := g.root()
	work := int64(endgameWork)
	if g.isTiny() {
		work = budget.MaxWork
	}
	g.budget.BeginStage(work)
	// Free cells go last, where the total alone decides them and nothing is undone.
	cells := slices.Concat(
		slices.DeleteFunc(slices.Clone(g.unknown), root.counter.IsFree),
		slices.DeleteFunc(slices.Clone(g.unknown), func(cell int) bool { return !root.counter.IsFree(cell) }),
	)
	puzzle, err := g.listLayouts(cells)
	if err != nil {
		return favourite, err
	}
	puzzle.Twins = mirrorImages(&root.position, cells)
	best, wins, err := g.endgame.Best(g.budget, puzzle, slices.Index(cells, favourite.cell))
	switch {
	case err == nil:
		return choice{cells[best], Endgame, float64(wins) / float64(len(puzzle.Layouts))}, nil
	case cells[best] != favourite.cell:
		return choice{cell: cells[best], reason: LookAhead}, err
	default:
		return favourite, err
	}
}

// mirrorImages returns a bit for each of cells that a symmetry of the position takes
// to an earlier cell. On a blank board that is three cells in four.
func mirrorImages(p *deduce.Position, cells []int) (images uint64) {
	for _, mirror := range []func(row, col int) (int, int){
		func(row, col int) (int, int) { return p.Rows - 1 - row, col },
		func(row, col int) (int, int) { return row, p.Cols - 1 - col },
	} {
		imageOf := func(cell int) int { return p.Index(mirror(p.RowCol(cell))) }
		breaksUnknown := func(cell int) bool { return p.Kinds[imageOf(cell)] != deduce.Unknown }
		breaksNumber := func(cell int32) bool {
			image := imageOf(int(cell))
			return p.Kinds[image] != deduce.Open || p.Need(image) != p.Need(int(cell))
		}
		if slices.ContainsFunc(cells, breaksUnknown) || slices.ContainsFunc(p.Frontier(), breaksNumber) {
			continue
		}
		for i, cell := range cells {
			if imageOf(cell) < cell {
				images |= 1 << i
			}
		}
	}
	return images
}
