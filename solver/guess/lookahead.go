package guess

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Only cells at least this safe, relative to the safest that is not dead, are scored.
	candidateShare = 0.88
	// Up to mostFinalists that score within finalMargin of the best get a closer look.
	mostFinalists = 4
	finalMargin   = 0.02

	lookaheadSteps = 40_000_000
)

// option is a guess and what has been found of it.
type option struct {
	cell   int
	traits traits
	score  float64
}

// lookAhead scores the safest guesses by what each could show. With an error, it
// still returns the best cell so far.
func (g *guesser) lookAhead() (best choice, err error) {
	best = choice{cell: g.safestCell(), reason: LookAhead}
	owed, forced, err := g.weighCoinTosses()
	if err != nil {
		return best, err
	} else if forced != 0 {
		return choice{cell: forced, reason: CoinToss}, nil
	}
	options, err := g.finalists(owed, finalMargin)
	if err == nil && len(options) > 1 {
		err = g.lookCloser(options, owed)
	}
	if len(options) > 0 {
		best.cell = options[0].cell
	}
	return best, err
}

// finalists returns the guesses that score within margin of the best at first sight, best first.
func (g *guesser) finalists(owed map[int]float64, margin float64) (options []option, err error) {
	toBeat, leastSafety := math.Inf(-1), 0.0
	for _, cell := range g.candidates() {
		if g.safety(cell)+owed[cell] < leastSafety {
			continue
		}
		var next option
		if next, err = g.weigh(cell, owed[cell], firstSight, toBeat); err != nil {
			break
		}
		// An equal score is that of a mirror image, or a cell just as good.
		if next.score > toBeat && !slices.ContainsFunc(options, func(o option) bool { return math.Abs(o.score-next.score) < tolerance }) {
			options, toBeat, leastSafety = append(options, next), max(toBeat, next.score-margin), max(leastSafety, candidateShare*g.safety(cell))
		}
	}
	options = slices.DeleteFunc(options, func(o option) bool { return o.score < toBeat })
	slices.SortStableFunc(options, byScore)
	return options[:min(len(options), mostFinalists)], err
}

// lookCloser scores and sorts the options again. With an error their order stays.
func (g *guesser) lookCloser(options []option, owed map[int]float64) (err error) {
	for i, o := range options {
		if options[i], err = g.weigh(o.cell, owed[o.cell], closeSight, math.Inf(-1)); err != nil {
			return err
		}
	}
	slices.SortStableFunc(options, byScore)
	return nil
}

func byScore(a, b option) int { return cmp.Compare(b.score, a.score) }

// weigh scores a guess, or gives it minus infinity if it is dead or cannot exceed toBeat.
func (g *guesser) weigh(cell int, owed float64, far sight, toBeat float64) (option, error) {
	safety := g.safety(cell)
	o := option{cell: cell, traits: traits{logSafety: math.Log(safety), owedRisk: owed / safety}, score: math.Inf(-1)}
	if g.root().counter.IsFree(cell) && !g.isInland(cell) {
		o.traits[isTwoAway] = 1
	}
	ahead, err := g.expect(0, cell, safety, far, toBeat-o.traits.score())
	if o.traits.add(1, &ahead.traits); !ahead.isDead && !ahead.isBeaten {
		o.score = o.traits.score()
	}
	return o, err
}

// candidates returns the cells that may be guessed, the most promising first.
func (g *guesser) candidates() []int {
	p := &g.root().position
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
	return cells
}

func (g *guesser) isInland(cell int) bool {
	root := g.root()
	for near := root.position.UnknownMask[cell]; near != 0; near &= near - 1 {
		if !root.counter.IsFree(root.position.Neighbour(cell, near)) {
			return false
		}
	}
	return root.counter.IsFree(cell)
}
