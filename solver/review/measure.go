package review

import (
	"iter"
	"slices"
)

// Measures say how many clicks a board takes.
type Measures struct {
	// Openings counts the groups of zeros that touch, corners included, and Islands the
	// groups of lone numbers, which touch no zero.
	Openings, Islands int
	// BBBV, or 3BV, counts the openings and the lone numbers: the fewest clicks that
	// clear the board without a chord. BBBVSolved counts those that are open at the end.
	BBBV, BBBVSolved int
}

func (r *reviewer) measure() (m Measures) {
	isHidden := func(cell int) bool { return r.openedBy[cell] == never }
	isZero := func(cell int) bool { return r.shows[cell] == '0' }
	isLone := func(cell int) bool {
		isZeroAt := func(offset int) bool { return isZero(cell + offset) }
		return r.shows[cell] > '0' && !slices.ContainsFunc(r.Around[:], isZeroAt)
	}
	for opening := range r.groups(isZero) {
		m.Openings++
		m.BBBV++
		if !slices.ContainsFunc(opening, isHidden) {
			m.BBBVSolved++
		}
	}
	for island := range r.groups(isLone) {
		m.Islands++
		m.BBBV += len(island)
		m.BBBVSolved += len(slices.DeleteFunc(island, isHidden))
	}
	return m
}

// groups yields the members that touch each other, a group at a time.
func (r *reviewer) groups(isMember func(cell int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		isSeen := make([]bool, r.Len())
		var group []int
		add := func(cell int) {
			if !isSeen[cell] && isMember(cell) {
				isSeen[cell] = true
				group = append(group, cell)
			}
		}
		for start := range r.shows {
			group = group[:0]
			add(start)
			for next := 0; next < len(group); next++ {
				for _, offset := range &r.Around {
					add(group[next] + offset)
				}
			}
			if len(group) > 0 && !yield(group) {
				return
			}
		}
	}
}
