package explain

import (
	"fmt"
	"slices"
	"strings"
)

// mostWorded is how many patterns a text goes through.
const mostWorded = 8

func (w *writer) sayOpposite() {
	target := w.step.target
	w.say("suppose that %v were %s", w.truth.Point(target), content(!w.isMine(target)))
}

func (w *writer) suppose(links []link) {
	var numbers []rule
	for _, l := range links {
		isNamed := slices.ContainsFunc(numbers, func(r rule) bool { return r.clue == l.clue })
		if l.clue != total && !isNamed {
			numbers = append(numbers, l.before)
		}
	}
	w.sayNeeds(numbers)
	w.sayOpposite()
	for _, l := range links {
		name, cells := w.name(l.clue), w.cellList(l.cells)
		switch {
		case l.need < 0:
			w.say("%s would then have too many mines", name)
		case l.need > len(l.cells) && len(l.cells) == 0:
			w.say("%s would then need %s, with no cell left", name, counted(l.need, "more mine"))
		case l.need > len(l.cells):
			w.say("%s would then need %s, with only %s left", name, counted(l.need, "more mine"), cells)
		case l.need == 0:
			w.say("%s would then have all its mines, so %s would be safe", name, cells)
		default:
			w.say("%s would then have only %s left, so %s", name, cells,
				oneOrMany(l.need, "that would be a mine", "those would be mines"))
		}
	}
}

func (w *writer) ways(numbers []rule) {
	w.sayNeeds(numbers)
	found := w.patternsOf(slices.Concat(w.clusters(numbers)...))
	w.sayPatterns(found)
	target := w.truth.Point(w.step.target)
	switch {
	case len(found.list) == 1:
	case w.isMine(w.step.target):
		w.say("every case has a mine at %v", target)
	default:
		w.say("no case has a mine at %v", target)
	}
}

func (w *writer) sayPatterns(found patterns) {
	if len(found.list) > mostWorded {
		w.say("they can all be met in too many cases to list here")
		return
	}
	if len(found.list) == 1 {
		w.say("they can all be met only by %s", w.describe(found.areas, found.list[0]))
		return
	}
	w.say("they can all be met in only %d cases", len(found.list))
	for i, mines := range found.list {
		w.say("case %d has %s", i+1, w.describe(found.areas, mines))
	}
}

// describe returns a pattern as in "mines at [0,1] and [0,2], plus 1 of [1,0] and [2,0]".
func (w *writer) describe(areas []area, mines pattern) string {
	var certain []int
	var parts []string
	for i, a := range areas {
		switch mines[i] {
		case 0:
		case len(a.cells):
			certain = append(certain, a.cells...)
		default:
			parts = append(parts, fmt.Sprintf("%s among %s", counted(mines[i], "mine"), w.cellList(a.cells)))
		}
	}
	if len(certain) > 0 {
		slices.Sort(certain)
		parts = slices.Insert(parts, 0, aMine(len(certain))+" at "+w.cellList(certain))
	}
	if len(parts) == 0 {
		return "no mine"
	}
	return strings.Join(parts, ", plus ")
}
