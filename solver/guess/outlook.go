package guess

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// traits are what is known of a guess. Their weighted sum, the score, estimates the
// logarithm of its chance to win, up to a term that all guesses of a position share.
type traits [traitCount]float64

const (
	// Of the guess itself:
	logSafety = iota
	owedRisk  // the risk that a coin toss owes anyway, over the safety
	isTwoAway // it touches no number, but a cell that does

	// The others are means over the positions that it may lead to.
	logLayouts // relative to the real position, so lower where more was learnt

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
var weights = traits{
	logSafety: 1, owedRisk: 0.64, isTwoAway: -0.015, logLayouts: -0.008,
	noOpening: -0.22, leastRisk: 0.24, riskPerSafe: -0.53,
	nextLogSafety: 0.6, nextNeighbours: -0.0077, secondRisk: -0.48, secondLook: 0.69,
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

// settle leaves in Proved the safe cells that are still shut and could tell something.
func (s *scene) settle() {
	p := &s.position
	s.counter.SettleCertain()
	p.Proved = slices.DeleteFunc(p.Proved, func(cell int32) bool { return p.Kinds[cell] != deduce.Safe || p.UnknownMask[cell] == 0 })
}

// outlook returns the traits of a settled scene, without looking further.
func (s *scene) outlook(root *scene) (t traits) {
	p := &s.position
	if t[logLayouts] = s.logLayouts - root.logLayouts; p.Unknowns == 0 {
		return t
	}
	least, second, neighbours := s.leastRisks()
	if len(p.Proved) == 0 {
		t[nextLogSafety], t[nextNeighbours], t[secondRisk] = math.Log(1-least), float64(neighbours), min(second, hopeless)
		return t
	}
	t[noOpening] = float64(p.MinesLeft) / float64(p.Unknowns)
	for _, cell := range p.Proved {
		zero := 1.0
		for near := p.UnknownMask[cell]; near != 0; near &= near - 1 {
			zero *= 1 - s.counter.Probability(p.Neighbour(int(cell), near))
		}
		t[noOpening] *= 1 - zero
	}
	t[leastRisk], t[riskPerSafe] = least, least/float64(len(p.Proved))
	return t
}

// leastRisks returns the two lowest chances of a mine, and the fewest unknown neighbours
// of a cell that has the lowest.
func (s *scene) leastRisks() (least, second float64, neighbours int) {
	least, second = 1, 1
	see := func(risk float64, around int) {
		if risk < least-tolerance || risk < least+tolerance && around < neighbours {
			neighbours = around
		}
		if risk < second {
			least, second = min(risk, least), max(risk, least)
		}
	}
	s.visitNextGuesses(func(cell int) { see(s.counter.Probability(cell), s.position.UnknownAround(cell)) })
	// Of the other free cells, those on an edge are best.
	const edgeNeighbours = 5
	for range min(s.counter.FreeCells, 2) {
		see(s.counter.FreeProbability, edgeNeighbours)
	}
	return least, second, neighbours
}

// visitNextGuesses visits the unknown cells that touch a number, and the free corners.
func (s *scene) visitNextGuesses(visit func(cell int)) {
	p := &s.position
	for _, cell := range s.counter.Bordering {
		if p.Kinds[cell] == deduce.Unknown {
			visit(int(cell))
		}
	}
	for _, cell := range [...]int{p.Index(0, 0), p.Index(0, p.Cols-1), p.Index(p.Rows-1, 0), p.Index(p.Rows-1, p.Cols-1)} {
		if p.Kinds[cell] == deduce.Unknown && s.counter.IsFree(cell) {
			visit(cell)
		}
	}
}
