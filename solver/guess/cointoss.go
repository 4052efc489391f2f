package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

const (
	mostTossCells = 12
	// A toss that needs more cells than this to be mines is too rare to count.
	mostBlindCells = 2
)

// toss is a set of cells that may hold mines in either of two ways, which no
// number will ever tell apart if the cells in blind are mines.
type toss struct {
	sides [2][]int // in each way, one side is mines and the other safe
	blind []int
}

func (t *toss) cells() []int { return slices.Concat(t.sides[0], t.sides[1]) }

func (t *toss) has(cell int) bool {
	return slices.Contains(t.sides[0], cell) || slices.Contains(t.sides[1], cell)
}

// weighCoinTosses returns, for each cell, the chance that it is a mine in a toss.
// A toss must be guessed some time, so that much of a guess's risk is owed
// anyway. A cell whose whole risk is owed is forced: to guess it now costs
// nothing, and may show something.
func (g *guesser) weighCoinTosses() (owed map[int]float64, forced int, err error) {
	root := g.root()
	owed = map[int]float64{}
	for _, t := range g.findTosses() {
		supposed := &g.scenes[1]
		supposed.position.CopyFrom(&root.position)
		for _, cell := range slices.Concat(t.sides[0], t.blind) {
			supposed.position.MarkMine(cell)
		}
		for _, cell := range t.sides[1] {
			supposed.position.MarkSafe(cell)
		}
		// The other way is exactly as likely.
		chance, err := supposed.shareOf(root, g.budget)
		if err != nil {
			return nil, 0, err
		}
		for _, cell := range t.cells() {
			if chance > root.counter.Probability(cell)*(1-tolerance) {
				return nil, cell, nil
			}
			owed[cell] = max(owed[cell], chance)
		}
	}
	return owed, 0, nil
}

// findTosses grows tosses from each pair and each square of cells by a number.
func (g *guesser) findTosses() (tosses []toss) {
	root := g.root()
	p := &root.position
	isKnown := func(cell int) bool { return p.Kinds[cell] != deduce.Unknown }
	for _, cell := range g.unknown {
		if g.isInland(cell) {
			continue
		}
		right, below := cell+1, cell+p.Stride
		for _, sides := range [][2][]int{{{cell}, {right}}, {{cell}, {below}}, {{cell, below + 1}, {right, below}}} {
			t := toss{sides: sides}
			if !slices.ContainsFunc(t.cells(), isKnown) && t.complete(p) {
				tosses = append(tosses, t)
			}
		}
	}
	return tosses
}

// complete extends the sides through the open numbers that would tell them
// apart, and finds the blind cells. It reports whether that makes a toss.
func (t *toss) complete(p *deduce.Position) bool {
	for len(t.sides[0])+len(t.sides[1]) <= mostTossCells {
		number, surplus := t.survey(p)
		if number == 0 {
			return len(t.sides[0]) == len(t.sides[1]) && len(t.blind) <= mostBlindCells
		}
		// The number is fooled only if its one other cell joins the lighter side.
		var others []int
		for near := p.UnknownMask[number]; near != 0; near &= near - 1 {
			if other := p.Neighbour(number, near); !t.has(other) {
				others = append(others, other)
			}
		}
		if len(others) != 1 {
			return false
		}
		lighter := min(max(surplus, 0), 1)
		t.sides[lighter] = append(t.sides[lighter], others[0])
	}
	return false
}

// survey returns an open number that touches more of one side than of the other,
// and how many more of the first. If there is none, it lists in blind the unknown
// cells that do, and returns 0.
func (t *toss) survey(p *deduce.Position) (number, surplus int) {
	touching := func(cell int, side []int) (count int) {
		for _, other := range side {
			if p.Touch(other, cell) {
				count++
			}
		}
		return count
	}
	t.blind = t.blind[:0]
	for _, cell := range t.cells() {
		for _, offset := range &p.Around {
			observer := cell + offset
			switch surplus := touching(observer, t.sides[0]) - touching(observer, t.sides[1]); {
			case surplus == 0:
			case p.Kinds[observer] == deduce.Open:
				return observer, surplus
			case p.Kinds[observer] == deduce.Unknown && !t.has(observer) && !slices.Contains(t.blind, observer):
				t.blind = append(t.blind, observer)
			}
		}
	}
	return 0, 0
}
