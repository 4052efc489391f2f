package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

const (
	mostTossCells = 12
	// A toss is too rare to count if its blind cells are less likely than this to be mines.
	leastBlindChance = 0.012
)

// toss is a possible 50/50: a set of cells that may hold mines in either of two ways. Only
// the cells in blind could show a number that tells the ways apart. So if those are all
// mines, the player must guess between the two sooner or later.
type toss struct {
	sides [2][]int // in each way, one side is mines and the other safe
	blind []int
}

func (t *toss) cells() []int { return slices.Concat(t.sides[0], t.sides[1]) }

func (t *toss) has(cell int) bool {
	return slices.Contains(t.sides[0], cell) || slices.Contains(t.sides[1], cell)
}

// key is the same for tosses of the same cells.
func (t *toss) key() (sorted [mostTossCells]int) {
	count := copy(sorted[:], t.cells())
	slices.Sort(sorted[:count])
	return sorted
}

// blindChance estimates the chance that all the blind cells are mines.
func (t *toss) blindChance(s *scene) float64 {
	chance := 1.0
	for _, cell := range t.blind {
		chance *= 1 - s.safety(cell)
	}
	return chance
}

// weighCoinTosses credits each option with the part of its risk that tosses make unavoidable.
// Whatever is played, half the layouts with a toss are lost. We call that share the toss's
// owed risk. A guess that fails in those layouts therefore costs only half as much.
//
// Say a toss has a chance of 20%, so that its owed risk is 10%. A blind cell is a mine in all
// those layouts, and is credited the whole 10%. So is a cell of the toss, which is safe only in
// the half that it wins. A cell that is safe in all of them, and in 80% of all layouts, makes
// the toss likelier by surviving: it is charged 10% × (1/0.8 − 1).
//
// If all the risk of a cell of a toss is owed, that cell is returned as forced: to guess it
// now costs nothing, and may show something.
func (g *guesser) weighCoinTosses(options []option) (forced int, err error) {
	root, supposed := g.root(), &g.scenes[1]
	for _, t := range g.findTosses() {
		supposed.position.CopyFrom(&root.position)
		for _, cell := range slices.Concat(t.sides[0], t.blind) {
			supposed.position.MarkMine(cell)
		}
		for _, cell := range t.sides[1] {
			supposed.position.MarkSafe(cell)
		}
		// The other way is exactly as likely.
		owed, err := supposed.shareOf(root, g.budget)
		if err != nil {
			return 0, err
		}
		if owed == 0 {
			continue
		}
		for _, cell := range t.cells() {
			if owed > root.counter.Probability(cell)*(1-tolerance) {
				return cell, nil
			}
		}
		for i := range options {
			o := &options[i]
			o.own[owedRisk] += owed
			if !t.has(o.cell) {
				o.own[owedRisk] -= owed * supposed.safety(o.cell) / root.safety(o.cell)
			}
		}
	}
	// Tosses that overlap count some layouts twice.
	for i, o := range options {
		options[i].own[owedRisk] = min(o.own[owedRisk], 1-root.safety(o.cell))
	}
	return 0, nil
}

// findTosses grows tosses from each pair and each square of cells by a number.
func (g *guesser) findTosses() (tosses []toss) {
	root := g.root()
	p := &root.position
	isKnown := func(cell int) bool { return p.Kinds[cell] != deduce.Unknown }
	// A long toss grows from several of its pairs.
	found := map[[mostTossCells]int]bool{}
	for _, cell := range g.unknown {
		if g.isInland(cell) {
			continue
		}
		right, below := cell+1, cell+p.Stride
		seeds := [][2][]int{{{cell}, {right}}, {{cell}, {below}}, {{cell, below + 1}, {right, below}}}
		for _, sides := range seeds {
			t := toss{sides: sides}
			if slices.ContainsFunc(t.cells(), isKnown) {
				continue
			}
			isToss := t.complete(p)
			if !isToss || t.blindChance(root) < leastBlindChance {
				continue
			}
			if key := t.key(); !found[key] {
				tosses = append(tosses, t)
				found[key] = true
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
			return len(t.sides[0]) == len(t.sides[1])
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
