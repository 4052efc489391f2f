package explain

import (
	"fmt"
	"slices"
	"strings"
)

// writer builds the text of one step, a short sentence at a time.
type writer struct {
	*board
	step      *step
	time      int
	sentences []string
}

func (b *board) word(s *step, a argument, time int) string {
	w := &writer{board: b, step: s, time: time}
	switch {
	case s.usesTotal():
		w.count(a)
	case a.kind == Single:
		w.single(a.rules[0])
	case a.kind == Overlap:
		w.overlap(a.full, a.empty)
	case a.kind == Suppose:
		w.suppose(a.links)
	default:
		w.ways(a.rules)
	}
	w.say("so %s", w.conclusion())
	b.spend(workPerSentence * len(w.sentences))
	return strings.Join(w.sentences, " ")
}

func (w *writer) say(format string, args ...any) {
	sentence := fmt.Sprintf(format, args...)
	w.sentences = append(w.sentences, strings.ToUpper(sentence[:1])+sentence[1:]+".")
}

func (w *writer) conclusion() string {
	mines, safe := w.partition(w.step.cells)
	var parts []string
	if len(mines) > 0 {
		parts = append(parts, w.cellList(mines)+oneOrMany(len(mines), " is a mine", " are mines"))
	}
	if len(safe) > 0 {
		parts = append(parts, w.cellList(safe)+oneOrMany(len(safe), " is safe", " are safe"))
	}
	return strings.Join(parts, ", and ")
}

// known returns the cells of a number that are settled already.
func (w *writer) known(number int) (mines, safe []int) {
	isUnknown := func(cell int) bool { return !w.isKnown(cell, w.time) }
	return w.partition(slices.DeleteFunc(slices.Clone(w.cellsOf[number]), isUnknown))
}

// lack names a number and what it still needs, as in "the 2 at [0,1] needs 2 mines".
func (w *writer) lack(r rule) string {
	mines, _ := w.known(r.clue)
	if len(mines) == 0 {
		return fmt.Sprintf("%s needs %s", w.name(r.clue), counted(r.need, "mine"))
	}
	return fmt.Sprintf("%s has %s at %s, and needs %d more",
		w.name(r.clue), aMine(len(mines)), w.cellList(mines), r.need)
}

// sayNeeds says what each number still needs, and where.
func (w *writer) sayNeeds(numbers []rule) {
	for _, r := range numbers {
		where := " among " + w.cellList(r.cells)
		if len(r.cells) == 1 {
			where = ", at " + w.cellList(r.cells)
		}
		if _, safe := w.known(r.clue); len(safe) > 0 {
			where += ", since " + w.cellList(safe) + oneOrMany(len(safe), " is safe", " are safe")
		}
		w.say("%s%s", w.lack(r), where)
	}
}

func (w *writer) single(r rule) {
	mines, safe := w.known(r.clue)
	switch {
	case r.need == 0 && len(mines) == 0:
		w.say("%s has no mine around it", w.name(r.clue))
	case r.need == 0:
		w.say("%s already has %s, at %s", w.name(r.clue), itsMines(len(mines)), w.cellList(mines))
	case len(safe) > 0:
		w.say("%s", w.lack(r))
		w.say("apart from the safe %s, it has only %s left", w.cellList(safe), counted(r.need, "hidden cell"))
	case len(mines) > 0:
		w.say("%s", w.lack(r))
		w.say("it touches only %s", counted(r.need, "other hidden cell"))
	default:
		w.say("%s and touches only %s", w.lack(r), counted(r.need, "hidden cell"))
	}
}

// introduce says what a side needs, and returns what to call it from then on.
func (w *writer) introduce(s side, groupName string) string {
	w.sayNeeds(s)
	if len(s) == 1 {
		return w.name(s[0].clue)
	}
	_, need := s.sum()
	w.say("these %d numbers share no cell, so as a group they need %s", len(s), counted(need, "mine"))
	return groupName
}

// overlap words the rule of simple steps.
func (w *writer) overlap(full, empty side) {
	firstGroup, secondGroup := "the group", "the group"
	if len(full) > 1 && len(empty) > 1 {
		firstGroup, secondGroup = "the first group", "the second group"
	}
	fullName, emptyName := w.introduce(full, firstGroup), w.introduce(empty, secondGroup)
	_, emptyNeed := empty.sum()
	shared, own := w.sharedCells(full, empty), w.ownCells(full, empty)
	w.say("%s and %s share %s", fullName, emptyName, w.cellList(shared))
	theShared := oneOrMany(len(shared), "the shared cell", "the shared cells")
	if len(own) == 0 {
		w.say("%s has no other cell, so %s must hold %s", fullName, theShared, counted(emptyNeed, "mine"))
	} else {
		w.say("%s can hold at most %s, or %s would have too many", theShared, counted(emptyNeed, "mine"), emptyName)
		w.say("%s then needs %s elsewhere, and has only %s left", fullName, counted(len(own), "mine"), w.cellList(own))
	}
	hasSafeCells := len(w.ownCells(empty, full)) > 0
	if hasSafeCells && len(own) > 0 {
		w.say("with %s there, it still needs %d in %s", aMine(len(own)), emptyNeed, theShared)
	}
	if hasSafeCells {
		w.say("that is all that %s needs, which leaves none for its other cells", emptyName)
	}
	w.namePattern(full, empty)
}

// namePattern names the two pairs that players know by heart.
func (w *writer) namePattern(full, empty side) {
	name := patternOf(full, empty)
	if name != "1-1" && name != "1-2" {
		return
	}
	if full[0].need == w.shown[full[0].clue] && empty[0].need == w.shown[empty[0].clue] {
		w.say("this is a %s pattern", name)
		return
	}
	w.say("with their known mines subtracted, the two numbers reduce to a %s pattern", name)
}

// patternOf returns what two numbers still need, the smaller first, or "" for more numbers.
func patternOf(full, empty side) string {
	if len(full) != 1 || len(empty) != 1 {
		return ""
	}
	return fmt.Sprintf("%d-%d", empty[0].need, full[0].need)
}
