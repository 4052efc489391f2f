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
	offered   map[[2]int]bool
	// Of the hidden cells that are not known:
	minesLeft, safeLeft int
}

// search returns steps that lead to a goal, in order.
func (b *board) search() []*step {
	start := slices.Clone(b.settledBy)
	defer func() { b.settledBy = start }()
	s := b.newSearcher(false)
	if !s.takeSimpleSteps() {
		copy(b.settledBy, start)
		for s = b.newSearcher(true); !s.takeSimpleSteps() && b.err == nil; {
			s.offer(b.findHardStep())
		}
	}
	return s.chain()
}

func (b *board) newSearcher(usesPairs bool) *searcher {
	all := b.ruleOf(total, latest)
	s := &searcher{board: b, usesPairs: usesPairs, offered: map[[2]int]bool{}, minesLeft: all.need, safeLeft: len(all.cells) - all.need}
	for _, number := range b.numbers {
		s.tryNumber(number)
	}
	s.tryTotal()
	return s
}

// takeSimpleSteps empties the queue, or stops at a goal and reports true.
func (s *searcher) takeSimpleSteps() bool {
	for len(s.queue) > 0 && s.err == nil {
		next := heap.Pop(&s.queue).(*step)
		if next.cells = slices.DeleteFunc(next.cells, func(cell int) bool { return s.isKnown(cell, latest) }); len(next.cells) == 0 {
			continue
		}
		for _, cell := range next.cells {
			if s.settledBy[cell] = int32(len(s.steps)); s.isMine(cell) {
				s.minesLeft--
			} else {
				s.safeLeft--
			}
		}
		if s.steps = append(s.steps, next); slices.ContainsFunc(next.cells, s.isGoal) {
			return true
		}
		for _, cell := range next.cells {
			for number := range s.numbersAround(cell) {
				s.tryNumber(number)
			}
		}
		s.tryTotal()
	}
	return false
}

func (s *searcher) tryNumber(number int) {
	s.try(number, noClue)
	if !s.usesPairs {
		return
	}
	var room [24]int
	partners := append(room[:0], number)
	for _, cell := range s.cellsOf[number] {
		if s.isKnown(cell, latest) {
			continue
		}
		for other := range s.numbersAround(cell) {
			if !slices.Contains(partners, other) {
				partners = append(partners, other)
				s.try(number, other)
			}
		}
	}
}

// tryTotal looks at the total only once it can tell anything, since it has many cells.
func (s *searcher) tryTotal() {
	if s.minesLeft == 0 || s.safeLeft == 0 {
		s.try(total, noClue)
	}
	if !s.usesPairs || min(s.minesLeft, s.safeLeft) > len(s.Around) {
		return
	}
	for _, number := range s.numbers {
		if r := s.ruleOf(number, latest); len(r.cells) > 0 && (r.need == s.minesLeft || len(r.cells)-r.need == s.safeLeft) {
			s.try(total, number)
		}
	}
}

// try offers the steps that two clues allow, each way round.
func (s *searcher) try(a, b int) {
	for _, pair := range [2][2]int{{a, b}, {b, a}} {
		if cells, premises := s.compare(pair[0], pair[1], latest); len(cells) > 0 && !s.offered[pair] {
			s.offered[pair] = true
			s.offer(&step{full: pair[0], empty: pair[1], cells: cells}, premises)
		}
	}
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
	if next.cost = stepCost + clueCost*float64(len(next.clues())); next.usesTotal() {
		next.cost += totalCost
	}
	for _, premise := range next.premises {
		next.cost += s.steps[premise].cost
	}
	heap.Push(&s.queue, next)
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

// queue is a heap of steps, cheapest first, and among equals from the top left.
type queue []*step

func (q queue) Len() int { return len(q) }
func (q queue) Less(i, j int) bool {
	return q[i].cost < q[j].cost || q[i].cost == q[j].cost && max(q[i].full, q[i].empty) < max(q[j].full, q[j].empty)
}
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(s any)   { *q = append(*q, s.(*step)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
