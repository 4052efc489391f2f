package explain

import "slices"

// step is a simple step or a hard one.
//
// All steps of one or two clues are simple, and follow one rule. A clue's own cells are those
// that the other does not count. If the clue full needs as many more mines than the clue empty
// as it has own cells, those are all mines, and the own cells of empty are all safe. A 2 beside
// a 1 along a wall is full, and its cell beyond the 1 is a mine. For a step of one clue, the
// other is noClue.
type step struct {
	full, empty int

	// A hard step has more clues, of which none can be spared, and proves its target.
	many   []int
	target int

	cells    []int // what it settles
	premises []int // the earlier steps that it may rest on
	cost     float64
}

func (s *step) clues() []int {
	if s.many != nil {
		return s.many
	}
	return slices.DeleteFunc([]int{s.full, s.empty}, func(clue int) bool { return clue == noClue })
}

func (s *step) usesTotal() bool {
	return s.full == total || s.empty == total || slices.Contains(s.many, total)
}

// role is what a hidden cell is to a step.
type role uint8

const (
	otherCell   role = iota
	settledCell      // the step settles it, unless it is known
	premiseCell      // a simple step holds only if it is known
)

// roleOf lets the truth stand in for the sums of a simple step. Its rule holds exactly if it
// is right about every cell that it settles, since both clues count their shared cells alike.
func (b *board) roleOf(s *step, cell int) role {
	if s.many != nil {
		// What holds for one cell away from all the numbers holds for each.
		if cell == s.target || b.isAway(s.target, s.many) && b.isAway(cell, s.many) {
			return settledCell
		}
		return otherCell
	}
	isOfFull := b.counts(s.full, cell)
	switch {
	case isOfFull == b.counts(s.empty, cell):
		return otherCell
	case b.isCertain(cell) && b.isMine(cell) == isOfFull:
		return settledCell
	default:
		return premiseCell
	}
}

// settles returns the cells that a step settles at some time.
func (b *board) settles(s *step, time int) []int {
	if s.many == nil {
		cells, _ := b.compare(s, time)
		return cells
	}
	if b.isKnown(s.target, time) || !b.proves(s.many, s.target, time) {
		return nil
	}
	if !b.isAway(s.target, s.many) {
		return []int{s.target}
	}
	return slices.DeleteFunc(b.ruleOf(total, time).cells, func(cell int) bool { return !b.isAway(cell, s.many) })
}

// isAway reports whether a cell touches none of the numbers among clues.
func (b *board) isAway(cell int, clues []int) bool {
	for number := range b.numbersAround(cell) {
		if slices.Contains(clues, number) {
			return false
		}
	}
	return true
}

// compare applies a simple step. It returns the cells that are settled, and the known ones
// without which they would not be.
func (b *board) compare(s *step, time int) (settled, premises []int) {
	clues := [2]int{s.full, s.empty}
	b.spend(workPerCell * (len(b.cellsOf[s.full]) + len(b.cellsOf[s.empty])))
	// Most steps that are tried do not hold, so that is found out before anything is listed.
	for _, clue := range clues {
		for _, cell := range b.cellsOf[clue] {
			if !b.isKnown(cell, time) && b.roleOf(s, cell) == premiseCell {
				return nil, nil
			}
		}
	}
	for _, clue := range clues {
		for _, cell := range b.cellsOf[clue] {
			switch role := b.roleOf(s, cell); {
			case role == premiseCell:
				premises = append(premises, cell)
			case role == settledCell && !b.isKnown(cell, time):
				settled = append(settled, cell)
			}
		}
	}
	return settled, premises
}
