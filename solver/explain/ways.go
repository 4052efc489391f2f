package explain

import (
	"fmt"
	"slices"
)

const (
	// mostWays is how many ways a step lists.
	mostWays = 20
	// mostPatterns ends a listing that nobody would read.
	mostPatterns = 500
)

// area is the cells that exactly the same numbers touch, and so can stand in for each other.
type area struct {
	cells []int
	rules []int // indexes
}

// pattern has how many mines each area holds. It stands for all the ways to place those.
type pattern []int

func (p pattern) mines() (sum int) {
	for _, mines := range p {
		sum += mines
	}
	return sum
}

// patterns is every way to meet some numbers.
type patterns struct {
	areas []area
	list  []pattern
	isAll bool // false if there were too many to list
}

func areasOf(rules []rule) (areas []area) {
	rulesOf := map[int][]int{}
	var cells []int
	for i, r := range rules {
		for _, cell := range r.cells {
			if rulesOf[cell] == nil {
				cells = append(cells, cell)
			}
			rulesOf[cell] = append(rulesOf[cell], i)
		}
	}
	indexOf := map[string]int{}
	for _, cell := range cells {
		key := fmt.Sprint(rulesOf[cell])
		if _, ok := indexOf[key]; !ok {
			indexOf[key] = len(areas)
			areas = append(areas, area{rules: rulesOf[cell]})
		}
		areas[indexOf[key]].cells = append(areas[indexOf[key]].cells, cell)
	}
	return areas
}

// patternsOf lists the ways to meet numbers. Each of them should share a cell with an
// earlier one, so that a dead end shows early.
func (b *board) patternsOf(rules []rule) patterns {
	found := patterns{areas: areasOf(rules)}
	needs, room := make([]int, len(rules)), make([]int, len(rules))
	for i, r := range rules {
		needs[i], room[i] = r.need, len(r.cells)
	}
	var extend func(start pattern)
	extend = func(start pattern) {
		if len(start) == len(found.areas) {
			found.list = append(found.list, slices.Clone(start))
			return
		}
		next := found.areas[len(start)]
		for mines := 0; mines <= len(next.cells) && len(found.list) <= mostPatterns && b.err == nil; mines++ {
			b.spend(workPerMark)
			fits := true
			for _, i := range next.rules {
				needs[i] -= mines
				room[i] -= len(next.cells)
				fits = fits && needs[i] >= 0 && needs[i] <= room[i]
			}
			if fits {
				extend(append(start, mines))
			}
			for _, i := range next.rules {
				needs[i] += mines
				room[i] += len(next.cells)
			}
		}
	}
	if !slices.ContainsFunc(rules, rule.isBroken) {
		extend(nil)
	}
	found.isAll = len(found.list) <= mostPatterns
	return found
}

// ways returns the mines of every way, or nil if there are more than mostWays.
func (p patterns) ways() (all [][]int) {
	for _, mines := range p.list {
		ways := [][]int{nil}
		for i, a := range p.areas {
			var longer [][]int
			for _, way := range ways {
				longer = appendChoices(longer, way, a.cells, mines[i])
			}
			if len(all)+len(longer) > mostWays {
				return nil
			}
			ways = longer
		}
		all = append(all, ways...)
	}
	return all
}

// appendChoices appends way with each choice of count of the cells.
func appendChoices(ways [][]int, way, cells []int, count int) [][]int {
	if count == 0 {
		return append(ways, way)
	}
	for i, cell := range cells {
		ways = appendChoices(ways, append(slices.Clone(way), cell), cells[i+1:], count-1)
	}
	return ways
}

// clusters parts numbers into the groups that shared cells link, each in the order of those links.
func (b *board) clusters(numbers []rule) (groups [][]rule) {
	left := slices.Clone(numbers)
	for len(left) > 0 {
		group := []rule{left[0]}
		left = left[1:]
		for next := 0; next < len(group); next++ {
			b.spend(workPerCell * len(b.Around) * len(left))
			var apart []rule
			for _, r := range left {
				if b.shareCells(r, group[next]) {
					group = append(group, r)
				} else {
					apart = append(apart, r)
				}
			}
			left = apart
		}
		groups = append(groups, group)
	}
	return groups
}
