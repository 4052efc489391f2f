package explain

import "slices"

// shorten drops from a chain each step, and each clue of a pair, without which it still
// reaches its goal. Afterwards settledBy has the times of the shorter chain.
func (b *board) shorten(chain []*step) []*step {
	start := slices.Clone(b.settledBy)
	for isShortest := false; ; {
		copy(b.settledBy, start)
		chain = b.replay(chain)
		if isShortest || b.err != nil {
			return chain
		}
		isShortest = newTrimmer(b, chain).trim()
	}
}

// replay has each step settle what it can after the ones before it, up to the first that
// settles a goal. It returns the steps that settled anything.
func (b *board) replay(chain []*step) (kept []*step) {
	for _, s := range chain {
		s.cells = b.settles(s, len(kept))
		if len(s.cells) == 0 {
			continue
		}
		b.setTime(s.cells, len(kept))
		kept = append(kept, s)
		if slices.ContainsFunc(s.cells, b.isGoal) {
			break
		}
	}
	return kept
}

func (b *board) setTime(cells []int, time int) {
	for _, cell := range cells {
		b.settledBy[cell] = int32(time)
	}
}

// trimmer goes through a chain from its end. Less knowledge never proves more, so the steps
// that it has kept stay needed. A step can then go exactly if all later ones still hold
// without its cells, and only those that count one of the cells have to be asked. So the
// work grows in step with the chain.
type trimmer struct {
	*board
	chain   []*step
	timesOf map[int][]int // for each clue, the steps that use it
	// fatal has the losses that a hard step with the total has been seen not to survive.
	fatal map[distantLoss]bool
}

// distantLoss is cells away from a step's numbers. Only how many there are matters to it.
type distantLoss struct{ time, mines, safe int }

func newTrimmer(b *board, chain []*step) *trimmer {
	t := &trimmer{board: b, chain: chain, timesOf: map[int][]int{}, fatal: map[distantLoss]bool{}}
	for time, s := range chain {
		for _, clue := range s.clues() {
			t.timesOf[clue] = append(t.timesOf[clue], time)
		}
	}
	return t
}

// trim reports whether the chain is now as short as it can be. A pair that has become a
// single clue may settle more than it did, and so calls for another round.
func (t *trimmer) trim() (isShortest bool) {
	isShortest = true
	for time := len(t.chain) - 1; time >= 0 && t.err == nil; time-- {
		s := t.chain[time]
		choices := []step{{}} // the step without clues, which settles nothing
		if s.many == nil && s.full != noClue && s.empty != noClue {
			choices = append(choices, step{full: s.full}, step{empty: s.empty})
		}
		for i, weaker := range choices {
			weaker.cells = t.settles(&weaker, time)
			if i > 0 && len(weaker.cells) == 0 {
				continue
			}
			isReplaced := t.replace(time, weaker)
			if isReplaced {
				isShortest = isShortest && i == 0
				break
			}
		}
	}
	return isShortest
}

// replace puts a weaker step in the place of one if the chain still reaches its goal, and
// reports whether it did.
func (t *trimmer) replace(time int, weaker step) bool {
	if time == len(t.chain)-1 && !slices.ContainsFunc(weaker.cells, t.isGoal) {
		return false
	}
	lost := slices.Clone(t.chain[time].cells)
	t.spend(workPerCell * len(lost) * len(t.Around))
	lost = slices.DeleteFunc(lost, func(cell int) bool {
		return t.roleOf(&weaker, cell) == settledCell && len(weaker.cells) > 0
	})
	t.setTime(lost, never)
	for _, later := range t.timesCounting(lost, time) {
		if !t.survives(later, lost) {
			t.setTime(lost, time)
			return false
		}
	}
	*t.chain[time] = weaker
	return true
}

// timesCounting returns the steps after a time that count any of the cells, in order.
func (t *trimmer) timesCounting(cells []int, after int) []int {
	times := slices.Clone(t.timesOf[total])
	for _, cell := range cells {
		for number := range t.numbersAround(cell) {
			times = append(times, t.timesOf[number]...)
		}
	}
	times = slices.DeleteFunc(times, func(time int) bool { return time <= after })
	slices.Sort(times)
	return slices.Compact(times)
}

// survives reports whether a step holds without the lost cells that are still unknown at its
// time. If so, it settles those of them that it can.
func (t *trimmer) survives(time int, lost []int) bool {
	s := t.chain[time]
	t.spend(workPerCell * len(lost) * (1 + len(s.many)))
	lost = slices.DeleteFunc(slices.Clone(lost), func(cell int) bool { return t.isKnown(cell, time) })
	if s.many != nil && !t.hardStepSurvives(time, lost) {
		return false
	}
	for _, cell := range lost {
		switch t.roleOf(s, cell) {
		case premiseCell:
			return false
		case settledCell:
			t.settledBy[cell] = int32(time)
		}
	}
	return true
}

func (t *trimmer) hardStepSurvives(time int, lost []int) bool {
	s := t.chain[time]
	loss := distantLoss{time: time}
	for _, cell := range lost {
		switch {
		case !t.isAway(cell, s.many):
			return t.proves(s.many, s.target, time)
		case t.isMine(cell):
			loss.mines++
		default:
			loss.safe++
		}
	}
	if len(lost) == 0 || !s.usesTotal() {
		return true
	}
	if !t.fatal[loss] {
		t.fatal[loss] = !t.proves(s.many, s.target, time)
	}
	return !t.fatal[loss]
}
