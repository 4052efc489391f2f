package explain

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/solver"
)

const (
	// mostLinks is how many consequences a sentence follows one by one.
	mostLinks = 6
	// mostWays is far beyond what anyone would check, and far within what a float counts exactly.
	mostWays = 1_000_000
)

// hardReason gives the plainest argument that holds: a sum, a supposition that leads
// straight to a conflict, a bound on the mines, or else all the ways that there are.
func (b *board) hardReason(s *step, time int) string {
	rules := make([]rule, len(s.many))
	for i, clue := range slices.Sorted(slices.Values(s.many)) {
		rules[i] = b.ruleOf(clue, time)
	}
	numbers := slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return r.clue == total })
	if full, empty, ok := b.twoSides(rules, s.target); ok {
		return b.sidesReason(full, empty)
	}
	supposition := fmt.Sprintf("if %v were %s", b.truth.Point(s.target), content(!b.isMine(s.target)))
	if len(s.cells) > 1 {
		supposition = fmt.Sprintf("if any cell away from these numbers were %s", content(!b.isMine(s.target)))
	}
	if consequences, ok := b.refute(rules, s.target); ok && len(s.cells) == 1 {
		return supposition + ", " + consequences
	}
	if s.usesTotal() {
		return supposition + ", " + b.misfit(s, numbers, time)
	}
	b.setTrial(s.many, time)
	b.fail(b.countTrial())
	ways, verdict := "there is only one way", "in it"
	if count := math.Round(math.Exp(b.counter.LogLayouts())); count > mostWays {
		ways, verdict = "there are many ways", "in every one"
	} else if count > 1 {
		ways, verdict = fmt.Sprintf("there are %.0f ways", count), "in every one"
	}
	return fmt.Sprintf("%s to give %s the mines that they still need, and %v is %s %s", ways, b.nameList(numbers), b.truth.Point(s.target), content(b.isMine(s.target)), verdict)
}

// twoSides parts rules so that those which share a cell are on opposite sides, and
// reports whether the rule of simple steps then settles target.
func (b *board) twoSides(rules []rule, target int) (full, empty side, ok bool) {
	share := func(a, other rule) bool {
		return slices.ContainsFunc(a.cells, func(cell int) bool { return b.counts(other.clue, cell) })
	}
	first := slices.IndexFunc(rules, func(r rule) bool { return b.counts(r.clue, target) })
	isFull, order := map[int]bool{first: b.isMine(target)}, []int{first}
	for next := 0; next < len(order) && b.err == nil; next++ {
		b.spend(workPerCell * len(b.Around) * len(rules))
		for i, r := range rules {
			if i == order[next] || !share(r, rules[order[next]]) {
				continue
			}
			if sideOf, isPlaced := isFull[i]; !isPlaced {
				isFull[i], order = !isFull[order[next]], append(order, i)
			} else if sideOf == isFull[order[next]] {
				return nil, nil, false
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
	fullCells, fullNeed := full.sum()
	emptyCells, emptyNeed := empty.sum()
	isOwn := !slices.Contains(fullCells, target) || !slices.Contains(emptyCells, target)
	own := slices.DeleteFunc(fullCells, func(cell int) bool {
		return slices.ContainsFunc(empty, func(r rule) bool { return b.counts(r.clue, cell) })
	})
	return full, empty, isOwn && len(order) == len(rules) && fullNeed-emptyNeed == len(own)
}

// refute supposes the wrong content of target, and follows single clues to a conflict.
func (b *board) refute(rules []rule, target int) (consequences string, ok bool) {
	isMine := map[int]bool{target: !b.isMine(target)}
	var links []string
	var linked side
	for moved := true; moved && b.err == nil; {
		moved = false
		left := make([]rule, len(rules))
		for i, r := range rules {
			b.spend(workPerMark * len(r.cells))
			left[i] = r.given(isMine)
			if conflict := left[i].conflict(); conflict != "" {
				if delete(isMine, target); len(links) > mostLinks {
					links = []string{fmt.Sprintf("%s would, one after another, force %s", b.nameList(linked), b.forced(isMine))}
				}
				return strings.Join(append(links, b.name(r.clue)+" would have "+conflict), "; then "), true
			}
		}
		if i := slices.IndexFunc(left, func(r rule) bool { return len(r.cells) > 0 && (r.need == 0 || r.need == len(r.cells)) }); i >= 0 {
			r := left[i]
			for _, cell := range r.cells {
				isMine[cell] = r.need > 0
			}
			effect := "would make %s safe"
			if r.need > 0 {
				effect = oneOrMany(r.need, "would need a mine at %s", "would need mines at %s")
			}
			links, linked, moved = append(links, b.name(r.clue)+" "+fmt.Sprintf(effect, b.cellList(r.cells))), append(linked, r), true
		}
	}
	return "", false
}

func (r rule) given(isMine map[int]bool) rule {
	left := rule{clue: r.clue, need: r.need}
	for _, cell := range r.cells {
		if mine, isSupposed := isMine[cell]; !isSupposed {
			left.cells = append(left.cells, cell)
		} else if mine {
			left.need--
		}
	}
	return left
}

// conflict says why a rule cannot be met, if it cannot.
func (r rule) conflict() string {
	switch {
	case r.need < 0:
		return "too many mines"
	case r.need > len(r.cells):
		return "too few cells left for its mines"
	default:
		return ""
	}
}

func (b *board) forced(isMine map[int]bool) string {
	cells := slices.Sorted(maps.Keys(isMine))
	if mines := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !isMine[cell] }); len(mines) > 0 {
		return oneOrMany(len(mines), "a mine at ", "mines at ") + b.cellList(mines) + ", and make their other cells safe"
	}
	return b.cellList(cells) + " to be safe"
}

// misfit says how the total fails if the target of a step is not what it is.
func (b *board) misfit(s *step, numbers side, time int) string {
	left := b.ruleOf(total, time).need
	found := b.shown[total] - left
	b.setTrial(s.many, time)
	b.trial.Mark(s.target, !b.isMine(s.target))
	bounds, _ := errors.AsType[*solver.TotalError](b.countTrial())
	switch {
	case bounds != nil && bounds.Fewest > bounds.Mines:
		return fmt.Sprintf("it would take at least %s in all to satisfy %s as well, but %s",
			counted(bounds.Fewest-found, "mine"), b.nameList(numbers), b.minesLeft(left))
	case bounds != nil && bounds.Most < bounds.Mines:
		return fmt.Sprintf("%s would leave room for at most %s in all, even with one in every cell away from them, but %s", b.nameList(numbers), counted(bounds.Most-found, "mine"), b.minesLeft(left))
	default:
		return fmt.Sprintf("every way to satisfy %s would take either more or fewer mines than the %d left", b.nameList(numbers), left)
	}
}
