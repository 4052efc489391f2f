package explain

import "slices"

// count words a step that uses the mine total. The steps before it may be folded away, so it
// says how many mines are left, where they must be, and what follows.
func (w *writer) count(a argument) {
	left, numbers := a.rules[0], a.rules[1:]
	w.sayMinesLeft(left.need)
	switch {
	case len(numbers) == 0 && left.need == 0:
	case len(numbers) == 0:
		w.say("only %s could still hold %s", counted(left.need, "hidden cell"), oneOrMany(left.need, "it", "them"))
	case a.kind == Overlap && a.empty[0].clue == total:
		w.introduce(a.full, "")
		w.say("that takes %s, which leaves none for any other cell", oneOrMany(left.need, "the last mine", "them all"))
	case a.kind == Overlap:
		w.introduce(a.empty, "")
		others := len(w.ownCells(a.full, a.empty))
		w.say("that leaves %s for the only %s", counted(others, "mine"),
			oneOrMany(others, "other hidden cell", counted(others, "other hidden cell")))
	case a.kind == Suppose:
		w.suppose(a.links)
	default:
		w.bounds(left, numbers)
	}
}

func (w *writer) sayMinesLeft(left int) {
	mines := w.shown[total]
	switch found := mines - left; {
	case mines == 0:
		w.say("the board has no mines")
	case found == 0:
		w.say("the board has %s", counted(mines, "mine"))
	case left == 0:
		w.say("the board has %s, and %s found", counted(mines, "mine"), oneOrMany(mines, "it is", "they are all"))
	default:
		w.say("the board has %s and %d %s found, so %d %s left", counted(mines, "mine"),
			found, oneOrMany(found, "is", "are"), left, oneOrMany(left, "is", "are"))
	}
}

// bounds shows that the numbers would take too many mines, or leave room for too few, if the
// step's cells were not what they are.
func (w *writer) bounds(left rule, numbers []rule) {
	target := w.step.target
	isAway := w.isAway(target, w.step.many)
	supposed := map[int]bool{}
	if !isAway {
		supposed[target] = !w.isMine(target)
	}
	groups := w.clusters(numbers)
	// The group that the supposition changes comes last.
	slices.SortStableFunc(groups, func(a, b []rule) int { return w.touches(a, target) - w.touches(b, target) })
	found := make([]patterns, len(groups))
	fewest, most, isExact := 0, 0, true
	for i, group := range groups {
		given := make([]rule, len(group))
		for j, r := range group {
			given[j] = r.given(supposed)
		}
		found[i] = w.patternsOf(given)
		low, high := found[i].extremes()
		fewest += low
		most += high
		isExact = isExact && found[i].isAll
	}
	needed := left.given(supposed).need
	away := len(w.ownCells(side{left}, numbers))
	isTooMany := fewest > needed || isAway && fewest == needed
	isTooFew := most+away < needed || isAway && most+away == needed

	for i, group := range groups {
		w.sayNeeds(group)
		isChanged := w.sideCounts(group, target)
		if isChanged {
			w.sayOpposite()
		}
		if isChanged && supposed[target] {
			w.say("the board would then have %s left", counted(needed, "other mine"))
		}
		if len(group) > 1 || isChanged {
			w.sayExtreme(found[i], isChanged, isTooMany, isTooFew)
		}
	}
	switch {
	case isExact && isTooMany && isAway:
		w.say("all these numbers take at least %s, which leaves none for any other cell", counted(fewest, "mine"))
	case isExact && isTooMany:
		w.say("all these numbers would take at least %s, which is too many", counted(fewest, "mine"))
	case isExact && isTooFew && isAway:
		w.say("all these numbers take at most %s, which leaves %d for the only %s", counted(most, "mine"), away,
			counted(away, "other hidden cell"))
	case isExact && isTooFew && away == 0:
		w.say("all these numbers would take at most %s, which is too few, and no other cell is left",
			counted(most, "mine"))
	case isExact && isTooFew:
		w.say("all these numbers would take at most %s", counted(most, "mine"))
		w.say("even with a mine in %s, that is too few", oneOrMany(away, "the one other hidden cell",
			"each of the "+counted(away, "other hidden cell")))
	case isAway:
		w.say("no way to meet these numbers adds up to %s if any other cell is %s", counted(left.need, "mine"),
			content(!w.isMine(target)))
	default:
		w.say("no way to meet these numbers would then add up to %s", counted(needed, "mine"))
	}
}

// touches returns how many of the numbers count a cell.
func (w *writer) touches(numbers []rule, cell int) (count int) {
	for _, r := range numbers {
		if w.counts(r.clue, cell) {
			count++
		}
	}
	return count
}

// extremes returns the fewest and the most mines of the patterns.
func (p patterns) extremes() (fewest, most int) {
	if len(p.list) == 0 {
		return 0, 0
	}
	byMines := func(a, b pattern) int { return a.mines() - b.mines() }
	return slices.MinFunc(p.list, byMines).mines(), slices.MaxFunc(p.list, byMines).mines()
}

// sayExtreme says how many mines a group of numbers takes, and how.
func (w *writer) sayExtreme(found patterns, isSupposed, isTooMany, isTooFew bool) {
	const mostCases = 4
	if !found.isAll {
		return
	}
	subject := "together they take"
	if isSupposed {
		subject = "their cells other than " + w.truth.Point(w.step.target).String() + " would take"
	}
	fewest, most := found.extremes()
	switch {
	case fewest == most:
		w.say("%s exactly %s", subject, counted(fewest, "mine"))
	case isTooMany:
		w.say("%s at least %s", subject, counted(fewest, "mine"))
	case isTooFew:
		w.say("%s at most %s", subject, counted(most, "mine"))
	default:
		w.say("%s from %d to %d mines", subject, fewest, most)
	}
	if len(found.list) > mostCases {
		return
	}
	for i, mines := range found.list {
		opening := "or they have"
		if i == 0 {
			opening = oneOrMany(len(found.list), "they have", "either they have")
		}
		w.say("%s %s", opening, w.describe(found.areas, mines))
	}
}
