package review

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

// judge weighs a move at the given point, which opened the tried cells. It counts the
// position only if the cheaper rules leave one of those in doubt.
func (r *reviewer) judge(tried []int, at solver.Point) (judgement Judgement, err error) {
	p := &r.known
	isInDoubt := func() bool {
		return slices.ContainsFunc(tried, func(cell int) bool { return p.Kinds[cell] != deduce.Safe })
	}
	p.Propagate()
	for hasSettled := true; hasSettled && isInDoubt(); {
		hasSettled = p.ComparePairs()
	}
	if isInDoubt() {
		if err := r.counter.Count(p, r.budget); err != nil {
			return judgement, err
		}
		r.counter.SettleCertain()
	}
	if !isInDoubt() {
		return Judgement{Verdict: Safe}, nil
	}
	if err := r.budget.Spend(workPerCell * r.Len()); err != nil {
		return judgement, err
	}
	p.Proved = slices.DeleteFunc(p.Proved, func(cell int32) bool { return p.Kinds[cell] != deduce.Safe })
	if len(p.Proved) > 0 {
		judgement = Judgement{Verdict: NeedlessGuess, Best: new(r.nearestSafe(at))}
	} else {
		judgement = Judgement{Verdict: ForcedGuess, Best: new(r.safest())}
	}
	judgement.Risk, err = r.risk(tried)
	return judgement, err
}

// nearestSafe takes the first in row-major order among equals.
func (r *reviewer) nearestSafe(to solver.Point) solver.Point {
	distance := func(cell int32) int {
		p := r.known.Point(int(cell))
		return (p.Row-to.Row)*(p.Row-to.Row) + (p.Col-to.Col)*(p.Col-to.Col)
	}
	return r.known.Point(int(slices.MinFunc(r.known.Proved, func(a, b int32) int {
		return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a, b))
	})))
}

func (r *reviewer) safest() solver.Point {
	best, least := 0, 2.0
	for cell, kind := range r.known.Kinds {
		if kind == deduce.Unknown && r.counter.Probability(cell) < least {
			best, least = cell, r.counter.Probability(cell)
		}
	}
	return r.known.Point(best)
}

// risk returns the chance of a mine in any of the cells, from a fresh count of known.
// It adds up the chance that each is the first one, by supposing those before it safe.
func (r *reviewer) risk(cells []int) (risk float64, err error) {
	p := &r.supposed
	p.CopyFrom(&r.known)
	for i, cell := range cells {
		switch p.Kinds[cell] {
		case deduce.Mine:
			return 1, nil
		case deduce.Unknown:
			risk += (1 - risk) * r.counter.Probability(cell)
			if i == len(cells)-1 {
				return risk, nil
			}
			p.MarkSafe(cell)
			if err := r.counter.Count(p, r.budget); err != nil {
				return 0, err
			}
			r.counter.SettleCertain()
		}
	}
	return risk, nil
}
