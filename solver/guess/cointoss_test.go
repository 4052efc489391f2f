package guess

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/brute"
)

func TestForcedCoinTossIsTakenFirst(t *testing.T) {
	// The row below the first 4 is all mines, so nothing can ever tell the two cells left
	// of the numbers apart. The rest of the board is far safer.
	rows := slices.Repeat([]string{strings.Repeat(".", 20)}, 20)
	rows[0], rows[1] = ".11"+rows[0][3:], ".44"+rows[1][3:]
	advice, err := Best(t.Context(), brute.Grid(rows...), 40)
	if err != nil || len(advice.Moves) != 1 || advice.Moves[0].Cell.Row > 1 || advice.Reason != CoinToss || math.Abs(advice.Probability-0.5) > 1e-12 {
		t.Errorf("got %v, %v", advice, err)
	}
}

func TestALongTossIsFoundOnce(t *testing.T) {
	// The square in the middle also grows from each of its four pairs.
	var tosses []toss
	inspect(t.Context(), brute.Grid(".22.", "2..2", "2..2", ".22."), 6, func(g *guesser) { tosses = g.findTosses() })
	if len(tosses) != 1 || len(tosses[0].cells()) != 4 {
		t.Errorf("got %v", tosses)
	}
}

func TestOwedRiskAgreesWithTheLayouts(t *testing.T) {
	rng, size := rand.New(rand.NewPCG(9, 9)), solver.Size{Rows: 4, Cols: 4}
	var forgiven, charged, capped int
	for range 600 {
		mines := 4 + rng.IntN(4)
		view := brute.Scatter(rng, size, mines, 0.35)
		inspect(t.Context(), view, mines, func(g *guesser) {
			all := census{g, size, brute.Layouts(view, mines)}
			tosses, options := all.layoutsOfTosses(t), g.candidates()
			if brute.Must(g.weighCoinTosses(options)) != 0 {
				return
			}
			for _, o := range options {
				safety, want := all.shareSafe(o.cell), 0.0
				for toss, oneWay := range tosses {
					owed := float64(len(oneWay.layouts)) / float64(len(all.layouts))
					if want += owed; !toss.has(o.cell) {
						want -= owed * oneWay.shareSafe(o.cell) / safety
					}
				}
				switch {
				case want > 1-safety:
					capped, want = capped+1, 1-safety
				case want > tolerance:
					forgiven++
				case want < -tolerance:
					charged++
				}
				if got := o.own[owedRisk]; math.Abs(got-want) > tolerance {
					t.Fatalf("%q with %d mines: %v is owed %v, want %v", solver.Lines(view), mines, g.root().position.Point(o.cell), got, want)
				}
			}
		})
	}
	if min(forgiven, charged, capped) == 0 {
		t.Errorf("%d cells were forgiven, %d charged and %d capped, but each case must occur", forgiven, charged, capped)
	}
}

// census is some layouts of a guesser's position.
type census struct {
	g       *guesser
	size    solver.Size
	layouts [][]bool
}

func (c census) indexOf(cell int) int {
	row, col := c.g.root().position.RowCol(cell)
	return row*c.size.Cols + col
}

// where keeps the layouts in which all the cells are mines, or all are safe.
func (c census) where(cells []int, areMines bool) census {
	c.layouts = slices.DeleteFunc(slices.Clone(c.layouts), func(isMine []bool) bool {
		return slices.ContainsFunc(cells, func(cell int) bool { return isMine[c.indexOf(cell)] != areMines })
	})
	return c
}

func (c census) shareSafe(cell int) float64 {
	return float64(len(c.where([]int{cell}, false).layouts)) / float64(max(len(c.layouts), 1))
}

// layoutsOfTosses returns the layouts that have each toss one way. It checks that no other
// cell would show a different number with the other way.
func (c census) layoutsOfTosses(t *testing.T) map[*toss]census {
	found := map[*toss]census{}
	for _, toss := range c.g.findTosses() {
		found[&toss] = c.where(toss.sides[0], true).where(toss.blind, true).where(toss.sides[1], false)
		for _, isMine := range found[&toss].layouts {
			other := slices.Clone(isMine)
			for _, cell := range toss.cells() {
				other[c.indexOf(cell)] = !isMine[c.indexOf(cell)]
			}
			for cell := range isMine {
				if !isMine[cell] && !other[cell] && brute.Number(c.size, isMine, cell) != brute.Number(c.size, other, cell) {
					t.Fatalf("cell %d tells the ways of %v apart in %v", cell, toss, isMine)
				}
			}
		}
	}
	return found
}
