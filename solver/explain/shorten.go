package explain

import "slices"

// shorten drops from a chain each step, and each clue of a pair, without which it still
// reaches its goal. Less knowledge never proves more, so what is needed once stays so,
// and one pass is enough. Afterwards settledBy has the times of the shorter chain.
func (b *board) shorten(chain []*step) []*step {
	start := slices.Clone(b.settledBy)
	chain = b.replay(chain)
	for i := len(chain) - 1; i >= 0 && b.err == nil; i-- {
		s := chain[i]
		if !b.replace(chain, i, step{}) && s.many == nil && len(s.clues()) == 2 {
			_ = b.replace(chain, i, step{full: s.full}) || b.replace(chain, i, step{empty: s.empty})
		}
	}
	b.settledBy = start
	return b.replay(slices.DeleteFunc(chain, func(s *step) bool { return len(s.cells) == 0 }))
}

// replay has each step settle what it can after just the ones before it, up to the first
// that settles a goal.
func (b *board) replay(chain []*step) []*step {
	for i, s := range chain {
		b.setCells(s, i, b.settles(s, i))
		if slices.ContainsFunc(s.cells, b.isGoal) {
			return chain[:i+1]
		}
	}
	return chain
}

// setCells makes cells all that the step at the given time settles.
func (b *board) setCells(s *step, time int, cells []int) {
	for _, cell := range s.cells {
		if int(b.settledBy[cell]) == time {
			b.settledBy[cell] = never
		}
	}
	for _, cell := range cells {
		b.settledBy[cell] = int32(time)
	}
	s.cells = cells
}

// replace puts a weaker step in the place of one, and reports whether the chain still
// reaches its goal. If not, it leaves all as it was.
func (b *board) replace(chain []*step, at int, weaker step) bool {
	original := *chain[at]
	chain[at].full, chain[at].empty, chain[at].many = weaker.full, weaker.empty, nil

	type undo struct {
		time  int
		cells []int
	}
	var changes []undo
	var lost []int // the cells that are now settled later, or not at all
	for time := at; time < len(chain); time++ {
		if s := chain[time]; time == at || b.countsAny(s, lost) {
			before := s.cells
			changes = append(changes, undo{time, before})
			b.setCells(s, time, b.settles(s, time))
			lost = slices.DeleteFunc(append(lost, before...), func(cell int) bool { return b.isKnown(cell, time+1) })
		}
	}
	if slices.ContainsFunc(chain[len(chain)-1].cells, b.isGoal) {
		return true
	}
	for _, change := range slices.Backward(changes) {
		b.setCells(chain[change.time], change.time, change.cells)
	}
	*chain[at] = original
	return false
}

func (b *board) countsAny(s *step, cells []int) bool {
	b.spend(workPerCell * len(cells) * (1 + len(s.many)))
	return slices.ContainsFunc(cells, func(cell int) bool {
		return b.counts(s.full, cell) || b.counts(s.empty, cell) || slices.ContainsFunc(s.many, func(clue int) bool { return b.counts(clue, cell) })
	})
}
