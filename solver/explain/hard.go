package explain

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/budget"
	"github.com/minesweeper/minesweeper/solver/internal/deduce"
)

const (
	// fewestHardClues is one more than a simple step has.
	fewestHardClues = 3
	// waysPenalty is how many more clues a step may have to be followed, and not just listed.
	waysPenalty = 3
	// polishWork is what looking for an easier step may take, once there is one.
	polishWork         = 2_000_000
	cellsCopiedPerUnit = 4
)

// findHardStep returns a step towards a goal when no simple one is left, and the known
// cells that it may rest on.
func (b *board) findHardStep() (*step, []int) {
	b.spend(workPerCell * (len(b.hidden) + len(b.numbers)))
	goals := slices.DeleteFunc(slices.Clone(b.hidden), func(cell int) bool { return !b.isGoal(cell) })
	all := append(slices.DeleteFunc(slices.Clone(b.numbers), b.isFinished), total)
	best := &step{target: goals[0], many: b.proofOf(goals[0], all)}
	if b.err != nil {
		return best, nil
	}
	b.polish(best, goals[1:], all)
	best.cells = b.settles(best, latest)
	return best, b.premisesOf(best)
}

func (b *board) isFinished(number int) bool {
	mines, safe := b.unknownsOf(number, latest)
	return mines+safe == 0
}

// premisesOf returns the known cells that a hard step may rest on. Away from its numbers, an
// argument from the total mostly needs only the mines or only the safe cells. Leaving out
// the others here spares the trimmer a count for each.
func (b *board) premisesOf(s *step) (premises []int) {
	var away []int
	for _, clue := range s.many {
		b.spend(workPerMark * len(b.cellsOf[clue]))
		for _, cell := range b.cellsOf[clue] {
			switch {
			case !b.isKnown(cell, latest):
			case clue != total:
				premises = append(premises, cell)
			case b.isAway(cell, s.many):
				away = append(away, cell)
			}
		}
	}
	before := slices.Clone(b.settledBy)
	defer copy(b.settledBy, before)
	mines, safe := b.partition(away)
	for _, cells := range [2][]int{mines, safe} {
		b.setTime(cells, never)
		if len(cells) > 0 && !b.proves(s.many, s.target, latest) {
			premises = append(premises, cells...)
			for _, cell := range cells {
				b.settledBy[cell] = before[cell]
			}
		}
	}
	return premises
}

// hardness is lowest for a step of few clues whose argument can be followed.
func (b *board) hardness(s *step) int {
	if b.argumentOf(s, latest).kind == Ways {
		return len(s.many) + waysPenalty
	}
	return len(s.many)
}

// polish replaces a step by an easier one, if a little more work finds one: for another goal,
// or for a cell on the way that some of its numbers settle by themselves.
func (b *board) polish(best *step, goals, all []int) {
	least := b.hardness(best)
	if b.err != nil {
		return
	}
	b.budget.BeginStage(polishWork)
	try := func(cell int, clues []int) {
		if least == fewestHardClues || b.err != nil {
			return
		}
		if !b.isCertain(cell) || b.isKnown(cell, latest) || b.isAway(cell, clues) {
			return
		}
		other := &step{target: cell, many: b.proofOf(cell, clues)}
		if other.many == nil || b.err != nil {
			return
		}
		if hardness := b.hardness(other); hardness < least && b.err == nil {
			*best, least = *other, hardness
		}
	}
	for _, goal := range goals {
		try(goal, all)
	}
	numbers := slices.DeleteFunc(slices.Clone(best.many), func(clue int) bool { return clue == total })
	for _, cell := range b.hidden {
		try(cell, numbers)
	}
	b.budget.BeginStage(budget.MaxWork)
	if errors.Is(b.err, budget.ErrSpent) {
		b.err = nil
	}
}

// proofOf returns some of the clues that settle a cell, of which none can be spared, or
// nil if they all do not. It prefers numbers to the total, and near ones to far ones.
func (b *board) proofOf(cell int, clues []int) []int {
	linked, others := b.nearestFirst(cell, clues)
	if enough := b.enough(nil, linked, cell); enough != nil {
		return b.fewest(nil, enough, cell)
	}
	if !slices.Contains(clues, total) {
		return nil
	}
	base := []int{total}
	return append(b.fewest(base, b.enough(base, append(linked, others...), cell), cell), total)
}

// nearestFirst returns the numbers among clues that unknown cells link to cell, by their
// distance, and the others that still have unknown cells.
func (b *board) nearestFirst(cell int, clues []int) (linked, others []int) {
	b.spend(b.Len() / cellsCopiedPerUnit)
	isLeft := make([]bool, b.Len())
	for _, clue := range clues {
		isLeft[clue] = clue != total && !b.isFinished(clue)
	}
	reach := func(cell int) {
		for number := range b.numbersAround(cell) {
			if isLeft[number] && !b.isKnown(cell, latest) {
				isLeft[number] = false
				linked = append(linked, number)
			}
		}
	}
	reach(cell)
	for next := 0; next < len(linked); next++ {
		for _, cell := range b.cellsOf[linked[next]] {
			reach(cell)
		}
	}
	return linked, slices.DeleteFunc(slices.Clone(clues), func(clue int) bool { return !isLeft[clue] })
}

// enough returns a short start of clues that settles cell together with base, or nil.
func (b *board) enough(base, clues []int, cell int) []int {
	for length := 4; b.err == nil; length *= 2 {
		start := clues[:min(length, len(clues))]
		if b.proves(slices.Concat(base, start), cell, latest) {
			return start
		}
		if len(start) == len(clues) {
			break
		}
	}
	return nil
}

// fewest returns those of clues that are needed, with base, to settle cell; all of them
// together do. It finds the needed ones of the second half while it has the whole first
// half, and then those of the first, so it takes few counts where few are needed.
func (b *board) fewest(base, clues []int, cell int) []int {
	if len(clues) == 0 || b.err != nil || len(base) > 0 && b.proves(base, cell, latest) {
		return nil
	}
	if len(clues) == 1 {
		return slices.Clone(clues)
	}
	first, second := clues[:len(clues)/2], clues[len(clues)/2:]
	needed := b.fewest(slices.Concat(base, first), second, cell)
	return append(b.fewest(slices.Concat(base, needed), first, cell), needed...)
}

// proves reports whether no layout fits the clues if cell is not what it is.
func (b *board) proves(clues []int, cell, time int) bool {
	b.setTrial(clues, time)
	b.trial.Mark(cell, !b.isMine(cell))
	return errors.Is(b.countTrial(), solver.ErrImpossible)
}

// setTrial makes trial the position that has only the given clues, and what is known
// at some time of their cells.
func (b *board) setTrial(clues []int, time int) {
	b.loadBare()
	b.spend(b.Len() / cellsCopiedPerUnit)
	b.trial.CopyFrom(&b.bare)
	b.counter.IgnoresTotal = !slices.Contains(clues, total)
	for _, clue := range clues {
		if clue == total {
			continue
		}
		b.spend(workPerMark * len(b.cellsOf[clue]))
		for _, cell := range b.cellsOf[clue] {
			if b.isKnown(cell, time) && b.trial.Kinds[cell] == deduce.Unknown {
				b.trial.Mark(cell, b.isMine(cell))
			}
		}
		b.trial.Show(clue, b.shown[clue])
	}
	if !b.counter.IgnoresTotal {
		// Of the known cells away from the numbers, a count needs only how many there are.
		mines, safe := b.unknownsOf(total, time)
		b.trial.Unknowns, b.trial.MinesLeft = mines+safe, mines
	}
}

// countTrial returns an error only for a trial that no layout fits.
func (b *board) countTrial() error {
	if b.err != nil {
		return nil
	}
	err := b.counter.Count(&b.trial, b.budget)
	if errors.Is(err, solver.ErrImpossible) {
		return err
	}
	b.fail(err)
	return nil
}
