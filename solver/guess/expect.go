package guess

import (
	"math"
	"slices"
)

// sight says how far a look-ahead goes after its guess.
type sight struct {
	// A position with plenty of safe cells is good enough, and the look-ahead stops there.
	// With fewer it opens one of them and goes on, at most opens times.
	plenty, opens int
	// fade lowers plenty in unlikely positions, by this much for each factor of e.
	fade float64
	// triesNext says to try the next guess too, where no cell is safe.
	triesNext bool
}

var (
	firstSight = sight{plenty: 3, opens: 3}
	// longSight opens one of 7 safe cells if their chance is 17%, and a lone one if it is 2%.
	longSight  = sight{plenty: 12, opens: 8, fade: 2.8}
	closeSight = sight{plenty: 3, opens: 3, triesNext: true}
	nextSight  = sight{plenty: 3, opens: 2}
)

const (
	// mostScenes has room for the real position, a guess, and the cells that longSight opens.
	mostScenes = 10
	// The last numbers that a cell could show are skipped, up to half of its outcomes, if
	// their chance as seen from the real position is below negligible.
	negligible = 0.001
	// A position with a chance below rare gets no look at its next guess.
	rare = 0.015
	// bestOutlook is a practical bound on the score of the outcomes that have not been seen yet.
	bestOutlook = 0.04
)

// prospect is the mean traits of what follows once a cell has proved safe.
type prospect struct {
	traits
	isDead   bool // the cell can show only one number, so it tells nothing
	isBeaten bool // the look was given up, and the traits mean nothing
}

// expect opens a cell of the scene at depth with each number that it could show. It gives
// up once the mean score cannot exceed toBeat.
//
// Say a corner is safe 80% of the time, and then shows 0 half the time. That opens more, and
// scores about 0. Any other number leaves another guess of 80%, and scores about -0.25. The
// mean is -0.125, so the guess scores ln 0.8 - 0.125 = -0.35. A cell that is 88% safe but
// always leaves such a guess scores ln 0.88 - 0.25 = -0.38, and the corner is taken.
func (g *guesser) expect(depth, cell int, safety float64, far sight, toBeat float64) (mean prospect, err error) {
	before, after := &g.scenes[depth], &g.scenes[depth+1]
	var sum traits
	var seen, score float64
	enough := max(1-negligible/math.Exp(g.logChance(before)), 0.5)
	for need := 0; need <= before.position.UnknownAround(cell) && seen < enough; need++ {
		if score+(1-seen)*bestOutlook <= toBeat {
			return prospect{isBeaten: true}, nil
		}
		after.position.CopyFrom(&before.position)
		after.position.Reveal(cell, need)
		chance, err := after.shareOf(before, g.budget)
		if err != nil {
			return mean, err
		}
		chance /= safety
		if chance == 0 {
			continue
		}
		next, err := g.follow(depth+1, far)
		if err != nil {
			return mean, err
		}
		sum.add(chance, &next)
		seen += chance
		score += chance * next.score()
		mean.isDead = chance > 1-tolerance
	}
	mean.add(1/seen, &sum)
	return mean, nil
}

// follow returns the traits of the scene at depth, or of where it leads.
func (g *guesser) follow(depth int, far sight) (traits, error) {
	s := &g.scenes[depth]
	s.settle()
	safe := s.position.Proved
	logChance := g.logChance(s)
	plenty := float64(far.plenty) + far.fade*logChance
	switch {
	case len(safe) > 0 && float64(len(safe)) < plenty && far.opens > 0:
		return g.openSafeCell(depth, far)
	case len(safe) == 0 && far.triesNext && logChance >= math.Log(rare):
		return g.tryNextGuesses(depth)
	default:
		return g.outlook(s), nil
	}
}

// openSafeCell opens the safe cell with the fewest unknown neighbours, which has the fewest outcomes.
func (g *guesser) openSafeCell(depth int, far sight) (traits, error) {
	p := &g.scenes[depth].position
	cell := slices.MinFunc(p.Proved, func(a, b int32) int { return p.UnknownAround(int(a)) - p.UnknownAround(int(b)) })
	far.opens--
	next, err := g.expect(depth, int(cell), 1, far, math.Inf(-1))
	return next.traits, err
}

// tryNextGuesses returns the outlook of a scene without safe cells, with what its best guess adds.
func (g *guesser) tryNextGuesses(depth int) (traits, error) {
	s := &g.scenes[depth]
	t := g.outlook(s)
	plain := t.score()
	best := math.Inf(-1)
	for _, cell := range g.nextGuesses(s) {
		safety := s.safety(cell)
		next, err := g.expect(depth, cell, safety, nextSight, best-math.Log(safety))
		if err != nil {
			return t, err
		}
		score := math.Log(safety) + next.score()
		if !next.isBeaten && score > best {
			best = score
			t[secondLook] = score - plain
		}
	}
	return t, nil
}
