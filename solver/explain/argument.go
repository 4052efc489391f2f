package explain

import "slices"

// argument is why a step holds, in the plainest form that fits it.
type argument struct {
	kind Kind // of the numbers alone; any argument may also use the total
	// For Overlap, and for a step of one clue, these are the sides of the rule of simple steps.
	full, empty side
	links       []link // for Suppose
	rules       []rule // all its clues, with the total first
}

// side is one clue, or numbers that share no cell and so add up like one.
type side []rule

func (s side) sum() (cells []int, need int) {
	for _, r := range s {
		cells = append(cells, r.cells...)
		need += r.need
	}
	slices.Sort(cells)
	return cells, need
}

// link is what one clue forces under a supposition: all its cells are mines, or all are safe.
// The last link of an argument cannot be met.
type link struct {
	rule
	// before is the clue before the supposition.
	before rule
}

func (b *board) argumentOf(s *step, time int) argument {
	var a argument
	for _, clue := range slices.Sorted(slices.Values(s.clues())) {
		r := b.ruleOf(clue, time)
		a.rules = append(a.rules, r)
		switch clue {
		case s.full:
			a.full = side{r}
		case s.empty:
			a.empty = side{r}
		}
	}
	if s.many == nil {
		a.kind = Overlap
		if len(a.rules) == 1 {
			a.kind = Single
		}
		return a
	}
	if full, empty, ok := b.twoSides(a.rules, s.target); ok {
		a.kind, a.full, a.empty = Overlap, full, empty
		return a
	}
	a.kind = Ways
	if links := b.refute(a.rules, s.target); links != nil && !b.isAway(s.target, s.many) {
		a.kind, a.links = Suppose, links
	}
	return a
}

func (b *board) shareCells(a, other rule) bool {
	if a.clue == total {
		return true
	}
	return slices.ContainsFunc(a.cells, func(cell int) bool { return b.counts(other.clue, cell) })
}

// twoSides parts rules so that those which share a cell are on opposite sides, and
// reports whether the rule of simple steps then settles target.
func (b *board) twoSides(rules []rule, target int) (full, empty side, ok bool) {
	first := slices.IndexFunc(rules, func(r rule) bool { return b.counts(r.clue, target) })
	isFull := map[int]bool{first: b.isMine(target)}
	order := []int{first}
	for next := 0; next < len(order) && b.err == nil; next++ {
		placed := order[next]
		b.spend(workPerCell * len(b.Around) * len(rules))
		for i, r := range rules {
			if i == placed || !b.shareCells(r, rules[placed]) {
				continue
			}
			sideOf, isPlaced := isFull[i]
			if isPlaced && sideOf == isFull[placed] {
				return nil, nil, false
			}
			if !isPlaced {
				isFull[i] = !isFull[placed]
				order = append(order, i)
			}
		}
	}
	for i, r := range rules {
		if isFull[i] {
			full = append(full, r)
		} else {
			empty = append(empty, r)
		}
	}
	_, fullNeed := full.sum()
	_, emptyNeed := empty.sum()
	isTargetShared := b.sideCounts(full, target) && b.sideCounts(empty, target)
	holds := fullNeed-emptyNeed == len(b.ownCells(full, empty))
	return full, empty, holds && !isTargetShared && len(order) == len(rules)
}

func (b *board) sideCounts(s side, cell int) bool {
	return slices.ContainsFunc(s, func(r rule) bool { return b.counts(r.clue, cell) })
}

// ownCells returns the cells of one side that the other does not count.
func (b *board) ownCells(s, other side) []int {
	cells, _ := s.sum()
	b.spend(workPerCell * len(cells) * len(other))
	return slices.DeleteFunc(cells, func(cell int) bool { return b.sideCounts(other, cell) })
}

// sharedCells returns the cells that both sides count.
func (b *board) sharedCells(full, empty side) []int {
	cells, _ := full.sum()
	return slices.DeleteFunc(cells, func(cell int) bool { return !b.sideCounts(empty, cell) })
}

// refute supposes the wrong content of target, and follows single clues to a conflict. It
// returns nil if they lead to none.
func (b *board) refute(rules []rule, target int) (links []link) {
	isMine := map[int]bool{target: !b.isMine(target)}
	for b.err == nil {
		var forcing *link
		for _, r := range rules {
			b.spend(workPerMark * len(r.cells))
			next := link{rule: r.given(isMine), before: r}
			if next.isBroken() {
				return append(links, next)
			}
			// The total comes first among the rules, but is the last that a reader would try.
			if next.forces() && (forcing == nil || forcing.clue == total) {
				forcing = &next
			}
		}
		if forcing == nil {
			return nil
		}
		for _, cell := range forcing.cells {
			isMine[cell] = forcing.need > 0
		}
		links = append(links, *forcing)
	}
	return nil
}

func (r rule) given(isMine map[int]bool) rule {
	left := rule{clue: r.clue, need: r.need}
	for _, cell := range r.cells {
		mine, isSupposed := isMine[cell]
		switch {
		case !isSupposed:
			left.cells = append(left.cells, cell)
		case mine:
			left.need--
		}
	}
	return left
}

func (r rule) isBroken() bool { return r.need < 0 || r.need > len(r.cells) }

// forces reports whether a rule settles all its cells.
func (r rule) forces() bool { return len(r.cells) > 0 && (r.need == 0 || r.need == len(r.cells)) }
