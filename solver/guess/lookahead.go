package guess

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// These were tuned by self-play on expert boards.
const (
	// Only cells at least this safe, relative to the safest that is not dead, are scored.
	candidateShare = 0.9
	// A position with no safe cell is worth its best safety, which is below 1. One
	// with a safe cell is worth oneSafeCell, and rises to bestOutlook with more.
	oneSafeCell = 1.05
	bestOutlook = 1.11
	// Fewer safe cells than plenty are opened in turn, up to lookaheadDepth, to see
	// where they lead. Each that tells something moves the outlook by clueWeight
	// towards the best.
	plenty         = 3
	lookaheadDepth = 3
	clueWeight     = 0.15
	// How much of the risk that a coin toss owes anyway is forgiven.
	tossWeight = 0.5

	lookaheadSteps = 40_000_000
)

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
	var bestScore, leastSafety float64
	for _, cell := range g.candidates() {
		if g.safety(cell)+owed[cell] < leastSafety {
			continue
		}
		bonus := 1 + tossWeight*owed[cell]/g.safety(cell)
		score, isDead, err := g.expect(0, cell, g.safety(cell), bestScore/bonus)
		if err != nil {
			return best, err
		}
		if score*bonus > bestScore+tolerance && !isDead {
			best.cell, bestScore, leastSafety = cell, score*bonus, max(leastSafety, candidateShare*g.safety(cell))
		}
	}
	return best, nil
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

// expect returns the mean outlook after opening a cell of the given safety in the
// scene at depth, where a mine is worth 0. It gives up, with 0, once that cannot
// exceed toBeat. A dead cell can show only one number, so it tells nothing.
func (g *guesser) expect(depth, cell int, safety, toBeat float64) (score float64, isDead bool, err error) {
	before, after := &g.scenes[depth], &g.scenes[depth+1]
	unseen := safety
	for need := 0; need <= before.position.UnknownAround(cell) && unseen > tolerance; need++ {
		if score+unseen*bestOutlook <= toBeat {
			return 0, false, nil
		}
		after.position.CopyFrom(&before.position)
		after.position.Reveal(cell, need)
		chance, err := after.shareOf(before, g.budget)
		if err != nil {
			return 0, false, err
		}
		if chance == 0 {
			continue
		}
		outlook, err := g.outlook(depth + 1)
		if err != nil {
			return 0, false, err
		}
		score, unseen, isDead = score+chance*outlook, unseen-chance, chance > safety-tolerance
	}
	return score, isDead, nil
}

// outlook rates the scene at depth by how safely play can go on from it.
func (g *guesser) outlook(depth int) (float64, error) {
	s := &g.scenes[depth]
	p := &s.position
	if s.counter.SettleCertain(); p.Unknowns == 0 {
		return bestOutlook, nil
	}
	// Keep the safe cells that are still shut and could tell something.
	p.Proved = slices.DeleteFunc(p.Proved, func(cell int32) bool { return p.Kinds[cell] != deduce.Safe || p.UnknownMask[cell] == 0 })
	switch safe := len(p.Proved); {
	case safe == 0:
		return s.bestSafety(), nil
	case safe >= plenty || depth > lookaheadDepth:
		return bestOutlook - (bestOutlook-oneSafeCell)/float64(safe), nil
	}
	score, isDead, err := g.expect(depth, int(p.Proved[0]), 1, 0)
	if !isDead {
		score += clueWeight * (bestOutlook - score)
	}
	return score, err
}
