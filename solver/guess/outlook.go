package guess

import (
	"math"
)

// traits are what is known of a guess. Their weighted sum, the score, estimates the
// logarithm of its chance to win, up to a term that all guesses of a position share.
type traits [traitCount]float64

const (
	// Of the guess itself:
	logSafety = iota
	owedRisk  // the part of its risk that coin tosses make unavoidable
	// These two are the share of the board that is unknown, for a cell that touches no number:
	twoAway // if it touches a cell that does
	inland  // if not

	// The others are means over the positions that it may lead to, first relative to the real one:
	logLayouts // lower where more was learnt
	density    // of mines in the unknown cells

	// Of a position with safe cells:
	noOpening   // the chance that none of them is a zero, times the density of mines
	leastRisk   // of its unknown cells
	riskPerSafe // that, over the number of safe cells

	// Of a position with none:
	nextLogSafety  // of its safest cell
	nextNeighbours // the unknown cells around that one
	secondRisk     // of its second safest cell
	secondLook     // what its score gains if it is judged by where the best next guess leads
	traitCount
)

// weights are fitted to self-play on expert boards, as TestWeightsFitSelfPlay does it.
// That of secondLook is doubled, since only one of the two sights that are averaged has it.
var weights = traits{
	logSafety: 1, owedRisk: 0.79, twoAway: -0.014, inland: 0.011, logLayouts: -0.007, density: -0.33,
	noOpening: -0.2, leastRisk: 0.27, riskPerSafe: -0.6,
	nextLogSafety: 0.43, nextNeighbours: -0.008, secondRisk: -0.58, secondLook: 1.7,
}

func (t *traits) score() (sum float64) {
	for i, weight := range &weights {
		sum += weight * t[i]
	}
	return sum
}

func (t *traits) add(share float64, other *traits) {
	for i, value := range other {
		t[i] += share * value
	}
}

// hopeless caps the second risk, which is 1 where there is no second cell.
const hopeless = 0.6

// outlook returns the traits of a settled scene, without looking further.
func (g *guesser) outlook(s *scene) (t traits) {
	p := &s.position
	t[logLayouts] = g.logChance(s)
	t[density] = s.density() - g.root().density()
	if p.Unknowns == 0 {
		return t
	}
	least, second, neighbours := g.leastRisks(s)
	if len(p.Proved) == 0 {
		t[nextLogSafety] = math.Log(1 - least)
		t[nextNeighbours] = float64(neighbours)
		t[secondRisk] = min(second, hopeless)
		return t
	}
	t[noOpening] = s.density()
	for _, cell := range p.Proved {
		zero := 1.0
		for near := p.UnknownMask[cell]; near != 0; near &= near - 1 {
			zero *= s.safety(p.Neighbour(int(cell), near))
		}
		t[noOpening] *= 1 - zero
	}
	t[leastRisk] = least
	t[riskPerSafe] = least / float64(len(p.Proved))
	return t
}

// leastRisks returns the two lowest chances of a mine, and the fewest unknown neighbours
// of a cell that has the lowest.
func (g *guesser) leastRisks(s *scene) (least, second float64, neighbours int) {
	least, second = 1, 1
	g.visitNextGuesses(s, 2, func(cell int) {
		risk, around := s.counter.Probability(cell), s.position.UnknownAround(cell)
		if risk < least-tolerance || risk < least+tolerance && around < neighbours {
			neighbours = around
		}
		if risk < second {
			least, second = min(risk, least), max(risk, least)
		}
	})
	return least, second, neighbours
}
