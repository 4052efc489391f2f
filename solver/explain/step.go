package explain

import "slices"

// step is a simple step or a hard one.
//
// All steps of one or two clues are simple, and follow one rule. If the clue full needs
// as many more mines than the clue empty as it has cells of its own, those are all mines,
// and the own cells of empty are all safe. A 2 beside a 1 along a wall is full, and its
// cell beyond the 1 is a mine. For a step of one clue, the other is noClue.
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

// settles returns the cells that a step settles at some time.
func (b *board) settles(s *step, time int) []int {
	if s.many == nil {
		cells, _ := b.compare(s.full, s.empty, time)
		return cells
	}
	if b.isKnown(s.target, time) || !b.proves(s.many, s.target, time) {
		return nil
	}
	if !b.isAway(s.target, s.many) {
		return []int{s.target}
	}
	// What holds for one cell away from all the numbers holds for each.
	return slices.DeleteFunc(b.ruleOf(total, time).cells, func(cell int) bool { return !b.isAway(cell, s.many) })
}

func (b *board) isAway(cell int, clues []int) bool {
	for number := range b.numbersAround(cell) {
		if slices.Contains(clues, number) {
			return false
		}
	}
	return true
}

// compare applies the rule of simple steps. It returns the cells that are settled, and
// the known ones without which they would not be.
//
// The rule holds just if it is right about every cell that it settles, since the two
// clues count the cells that they share alike. So the truth can stand in for the sums.
func (b *board) compare(full, empty, time int) (settled, premises []int) {
	b.spend(workPerCell * (len(b.cellsOf[full]) + len(b.cellsOf[empty])))
	for _, side := range [2]struct {
		clue, other int
		isMine      bool
	}{{full, empty, true}, {empty, full, false}} {
		for _, cell := range b.cellsOf[side.clue] {
			switch isRight := b.isCertain(cell) && b.isMine(cell) == side.isMine; {
			case b.counts(side.other, cell):
			case b.isKnown(cell, time) && !isRight:
				premises = append(premises, cell)
			case !isRight:
				return nil, nil
			case !b.isKnown(cell, time):
				settled = append(settled, cell)
			}
		}
	}
	return settled, premises
}
