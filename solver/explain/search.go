package explain

import (
	"container/heap"
	"slices"
)

// The cost of a chain is mostly its steps, then its clues, then its uses of the total.
const (
	stepCost  = 1
	clueCost  = 0.1
	totalCost = 0.01
)

// searcher takes the cheapest step that is possible until one settles a goal, as
// Dijkstra's method finds a shortest path.
type searcher struct {
	*board
	usesPairs bool
	steps     []*step
	queue     queue
	offered   map[[2]int]bool // the clues of steps that may be tried more than once
	firstRank []rank          // for each cell, that of the first step in the queue that settles it, or zero
	// isDecided marks the numbers that settle all their cells alone, and so need no partner.
	isDecided []bool
	// Of the hidden cells that are not known:
	minesLeft, safeLeft int
}

// search returns steps that lead to a goal, in order.
func (b *board) search() []*step {
	start := slices.Clone(b.settledBy)
	defer func() { b.settledBy = start }()
	s := b.newSearcher(false)
	hasReachedGoal := s.takeSimpleSteps()
	if !hasReachedGoal {
		copy(b.settledBy, start)
		s = b.newSearcher(true)
		s.takeAllSteps()
	}
	return s.chain()
}

// takeAllSteps takes a hard step whenever no simple one is left.
func (s *searcher) takeAllSteps() {
	for s.err == nil {
		hasReachedGoal := s.takeSimpleSteps()
		if hasReachedGoal {
			return
		}
		s.offer(s.findHardStep())
	}
}

func (b *board) newSearcher(usesPairs bool) *searcher {
	s := &searcher{
		board:     b,
		usesPairs: usesPairs,
		offered:   map[[2]int]bool{},
		firstRank: make([]rank, b.Len()),
		isDecided: make([]bool, b.Len()),
	}
	s.minesLeft, s.safeLeft = b.unknownsOf(total, latest)
	// Single clues go first, so that the pairs can pass over the numbers that need no partner.
	for _, number := range b.numbers {
		s.tryAlone(number)
	}
	for _, number := range b.numbers {
		s.tryPairs(number)
	}
	s.tryTotal(true, true)
	return s
}

// takeSimpleSteps empties the queue, or stops at a goal and reports true.
func (s *searcher) takeSimpleSteps() bool {
	for len(s.queue) > 0 && s.err == nil {
		next := heap.Pop(&s.queue).(*step)
		s.spend(workPerOffer + workPerCell*len(next.cells))
		next.cells = slices.DeleteFunc(next.cells, func(cell int) bool { return s.isKnown(cell, latest) })
		if len(next.cells) == 0 {
			continue
		}
		s.take(next)
		if slices.ContainsFunc(next.cells, s.isGoal) {
			return true
		}
	}
	return false
}

// take settles the cells of a step, and offers the steps that they make possible.
func (s *searcher) take(next *step) {
	s.setTime(next.cells, len(s.steps))
	s.steps = append(s.steps, next)
	mines, safe := s.partition(next.cells)
	s.minesLeft -= len(mines)
	s.safeLeft -= len(safe)
	if slices.ContainsFunc(next.cells, s.isGoal) {
		return
	}
	for _, cell := range next.cells {
		for number := range s.numbersAround(cell) {
			s.tryAlone(number)
			s.tryPairs(number)
		}
	}
	s.tryTotal(len(mines) > 0, len(safe) > 0)
}

func (s *searcher) tryAlone(number int) {
	if s.isDecided[number] {
		return
	}
	mines, safe := s.unknownsOf(number, latest)
	s.isDecided[number] = mines == 0 || safe == 0
	switch {
	case mines == 0 && safe > 0:
		s.offerIfItHolds(noClue, number)
	case safe == 0 && mines > 0:
		s.offerIfItHolds(number, noClue)
	}
}

func (s *searcher) tryPairs(number int) {
	if !s.usesPairs || s.isDecided[number] {
		return
	}
	var room [25]int // the cells within two of a number
	partners := append(room[:0], number)
	for _, cell := range s.cellsOf[number] {
		if s.isKnown(cell, latest) {
			continue
		}
		for other := range s.numbersAround(cell) {
			if !s.isDecided[other] && !slices.Contains(partners, other) {
				partners = append(partners, other)
				s.try(number, other)
				s.try(other, number)
			}
		}
	}
	s.tryWithTotal(number)
}

// tryTotal looks at the total only when it can tell something new, since it has many cells.
// A number can hold all that is left of one kind of cell only once that is 8 or fewer.
func (s *searcher) tryTotal(hasFewerMines, hasFewerSafe bool) {
	switch {
	case s.minesLeft == 0:
		s.try(noClue, total)
	case s.safeLeft == 0:
		s.try(total, noClue)
	case !s.usesPairs:
	case hasFewerMines && s.minesLeft <= len(s.Around), hasFewerSafe && s.safeLeft <= len(s.Around):
		for _, number := range s.numbers {
			s.tryWithTotal(number)
		}
	}
}

func (s *searcher) tryWithTotal(number int) {
	if s.isDecided[number] {
		return
	}
	mines, safe := s.unknownsOf(number, latest)
	if mines == s.minesLeft {
		s.try(number, total)
	}
	if safe == s.safeLeft {
		s.try(total, number)
	}
}

// try offers a simple step if it holds, and has not been offered.
func (s *searcher) try(full, empty int) {
	if s.offered[[2]int{full, empty}] {
		return
	}
	holds := s.offerIfItHolds(full, empty)
	if holds {
		s.offered[[2]int{full, empty}] = true
	}
}

func (s *searcher) offerIfItHolds(full, empty int) (holds bool) {
	cells, premises := s.compare(&step{full: full, empty: empty}, latest)
	if len(cells) > 0 {
		s.offer(&step{full: full, empty: empty, cells: cells}, premises)
	}
	return len(cells) > 0
}

// offer queues a step that rests on the given cells. A step that two of its premises
// both rest on is paid for twice, which is near enough.
func (s *searcher) offer(next *step, premises []int) {
	for _, cell := range premises {
		if by := int(s.settledBy[cell]); by != given {
			next.premises = append(next.premises, by)
		}
	}
	slices.Sort(next.premises)
	next.premises = slices.Compact(next.premises)
	s.spend(workPerOffer + workPerMark*len(premises))
	next.cost = stepCost + clueCost*float64(len(next.clues()))
	if next.usesTotal() {
		next.cost += totalCost
	}
	for _, premise := range next.premises {
		next.cost += s.steps[premise].cost
	}
	// Most mines are shown by several numbers, and only the first of those steps would be taken.
	isFirst := false
	for _, cell := range next.cells {
		if s.firstRank[cell] == (rank{}) || rankOf(next).isBefore(s.firstRank[cell]) {
			s.firstRank[cell] = rankOf(next)
			isFirst = true
		}
	}
	if isFirst {
		heap.Push(&s.queue, next)
	}
}

// chain returns the last step and all that it rests on.
func (s *searcher) chain() (chain []*step) {
	isNeeded := make([]bool, len(s.steps))
	for i, link := range slices.Backward(s.steps) {
		if isNeeded[i] || i == len(s.steps)-1 {
			chain = append(chain, link)
			for _, premise := range link.premises {
				isNeeded[premise] = true
			}
		}
	}
	slices.Reverse(chain)
	return chain
}
