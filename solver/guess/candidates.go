package guess

import (
	"cmp"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// candidates returns the cells that may be guessed, the safest first.
func (g *guesser) candidates() []option {
	root := g.root()
	p := &root.position
	var cells []int
	var hasInland [9]bool
	for _, cell := range g.unknown {
		// Cells far from any number differ only in how many neighbours they have.
		if g.isInland(cell) {
			if hasInland[p.UnknownAround(cell)] {
				continue
			}
			hasInland[p.UnknownAround(cell)] = true
		}
		cells = append(cells, cell)
	}
	rounded := func(cell int) int64 { return int64(g.safety(cell) / tolerance) }
	slices.SortStableFunc(cells, func(a, b int) int {
		return cmp.Or(cmp.Compare(rounded(b), rounded(a)), p.UnknownAround(a)-p.UnknownAround(b))
	})

	options := make([]option, len(cells))
	unknownShare := float64(p.Unknowns) / float64(p.Rows*p.Cols)
	for i, cell := range cells {
		options[i] = option{cell: cell, own: traits{logSafety: math.Log(g.safety(cell))}}
		if g.isInland(cell) {
			options[i].own[inland] = unknownShare
		} else if root.counter.IsFree(cell) {
			options[i].own[twoAway] = unknownShare
		}
	}
	return options
}

// isInland reports whether neither a cell nor any of its unknown neighbours touches a number.
func (g *guesser) isInland(cell int) bool {
	root := g.root()
	for near := root.position.UnknownMask[cell]; near != 0; near &= near - 1 {
		if !root.counter.IsFree(root.position.Neighbour(cell, near)) {
			return false
		}
	}
	return root.counter.IsFree(cell)
}

func (g *guesser) listSpares() {
	root := g.root()
	g.spares = g.spares[:0]
	for _, cell := range g.unknown {
		if root.counter.IsFree(cell) {
			g.spares = append(g.spares, cell)
		}
	}
	p := &root.position
	slices.SortStableFunc(g.spares, func(a, b int) int { return p.UnknownAround(a) - p.UnknownAround(b) })
}

// visitNextGuesses visits the unknown cells of a scene that touch a number, and then the best of
// the others, up to spares of them.
func (g *guesser) visitNextGuesses(s *scene, spares int, visit func(cell int)) {
	kinds := s.position.Kinds
	for _, cell := range s.counter.Bordering {
		if kinds[cell] == deduce.Unknown {
			visit(int(cell))
		}
	}
	for i := 0; i < len(g.spares) && spares > 0; i++ {
		if cell := g.spares[i]; kinds[cell] == deduce.Unknown && s.counter.IsFree(cell) {
			visit(cell)
			spares--
		}
	}
}

const (
	// A next guess's promise is its safety, less this for each unknown neighbour.
	neighbourCost = 0.006
	// Up to mostNextGuesses are tried, if their promise is within nextMargin of the best.
	mostNextGuesses = 3
	nextMargin      = 0.05
)

// nextGuesses returns the guesses that are worth a try in a scene without safe cells.
func (g *guesser) nextGuesses(s *scene) (cells []int) {
	promise := func(cell int) float64 {
		return s.safety(cell) - neighbourCost*float64(s.position.UnknownAround(cell))
	}
	g.visitNextGuesses(s, 1, func(cell int) {
		at := len(cells)
		for at > 0 && promise(cell) > promise(cells[at-1])+tolerance {
			at--
		}
		cells = slices.Insert(cells, at, cell)
		cells = cells[:min(len(cells), mostNextGuesses)]
	})
	for len(cells) > 1 && promise(cells[len(cells)-1]) < promise(cells[0])-nextMargin {
		cells = cells[:len(cells)-1]
	}
	return cells
}
