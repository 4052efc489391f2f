package guess

import (
	"math"
	"slices"
)

// sight says how far a look-ahead goes after its guess.
type sight struct {
	// Fewer safe cells than plenty are opened in turn, up to opens of them.
	plenty, opens int
	// Plenty drops by fade each time that a position is e times less likely.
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
	// These are chances as seen from the real position. The last outcomes of a cell, up to half
	// of them, are skipped if they are negligible, and a rare position gets no second look.
	negligible, rare = 0.001, 0.015
	// Hardly any outcome of a cell but its first has a higher score than bestOutlook.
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
		if chance /= safety; chance == 0 {
			continue
		}
		next, err := g.follow(depth+1, far)
		if err != nil {
			return mean, err
		}
		sum.add(chance, &next)
		seen, score, mean.isDead = seen+chance, score+chance*next.score(), chance > 1-tolerance
	}
	mean.add(1/seen, &sum)
	return mean, nil
}

// follow returns the traits of the scene at depth, or of where it leads.
func (g *guesser) follow(depth int, far sight) (t traits, err error) {
	s := &g.scenes[depth]
	s.settle()
	safe, logChance := s.position.Proved, g.logChance(s)
	if len(safe) > 0 && float64(len(safe)) < float64(far.plenty)+far.fade*logChance && far.opens > 0 {
		far.opens--
		// The fewest neighbours make the fewest outcomes.
		cell := slices.MinFunc(safe, func(a, b int32) int { return s.position.UnknownAround(int(a)) - s.position.UnknownAround(int(b)) })
		next, err := g.expect(depth, int(cell), 1, far, math.Inf(-1))
		return next.traits, err
	}
	if t = g.outlook(s); len(safe) > 0 || !far.triesNext || logChance < math.Log(rare) {
		return t, nil
	}
	best, plain := math.Inf(-1), t.score()
	for _, cell := range g.nextGuesses(s) {
		safety := s.safety(cell)
		next, err := g.expect(depth, cell, safety, nextSight, best-math.Log(safety))
		if err != nil {
			return t, err
		}
		if score := math.Log(safety) + next.score(); !next.isBeaten && score > best {
			best, t[secondLook] = score, score-plain
		}
	}
	return t, nil
}
