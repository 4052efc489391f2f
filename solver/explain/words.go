package explain

import (
	"fmt"
	"slices"
	"strings"
)

// word returns the text of the step at some time.
func (b *board) word(s *step, time int) string {
	var reason string
	switch {
	case s.many != nil:
		reason = b.hardReason(s, time)
	case s.full == total && s.empty == noClue, s.empty == total && s.full == noClue:
		reason = b.totalReason(b.ruleOf(total, time))
	case s.full == noClue:
		reason = b.satisfiedReason(s.empty, time)
	case s.empty == noClue:
		reason = b.crampedReason(s.full, time)
	default:
		reason = b.sidesReason(side{b.ruleOf(s.full, time)}, side{b.ruleOf(s.empty, time)})
	}
	return strings.ToUpper(reason[:1]) + reason[1:] + ". So " + b.conclusion(s.cells) + "."
}

func (b *board) conclusion(cells []int) string {
	cells = slices.Sorted(slices.Values(cells))
	var parts []string
	if mines := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !b.isMine(cell) }); len(mines) > 0 {
		parts = append(parts, b.cellList(mines)+oneOrMany(len(mines), " is a mine", " are mines"))
	}
	if safe := slices.DeleteFunc(cells, b.isMine); len(safe) > 0 {
		parts = append(parts, b.cellList(safe)+oneOrMany(len(safe), " is safe", " are safe"))
	}
	return strings.Join(parts, ", and ")
}

func (b *board) totalReason(left rule) string {
	switch mines := b.shown[total]; {
	case mines == 0:
		return "the board has no mines"
	case left.need == 0:
		return fmt.Sprintf("the board has %s, and %s already found", counted(mines, "mine"), oneOrMany(mines, "it is", "they are all"))
	default:
		return fmt.Sprintf("%s, and only %s could still hold %s", b.minesLeft(left.need), counted(left.need, "cell"), oneOrMany(left.need, "it", "them"))
	}
}

func (b *board) minesLeft(need int) string {
	if need == b.shown[total] {
		return "the board has " + counted(need, "mine")
	}
	return fmt.Sprintf("the board has %s left to find", counted(need, "mine"))
}

func (b *board) knownMines(number, time int) []int {
	return slices.DeleteFunc(slices.Clone(b.cellsOf[number]), func(cell int) bool { return !b.isKnown(cell, time) || !b.isMine(cell) })
}

func (b *board) satisfiedReason(number, time int) string {
	mines := b.knownMines(number, time)
	if len(mines) == 0 {
		return b.name(number) + " has no mine around it"
	}
	return fmt.Sprintf("%s already has %s, at %s", b.name(number), oneOrMany(len(mines), "its mine", fmt.Sprintf("its %d mines", len(mines))), b.cellList(mines))
}

func (b *board) crampedReason(number, time int) string {
	r, mines := b.ruleOf(number, time), b.knownMines(number, time)
	reason := fmt.Sprintf("%s needs %s", b.name(number), counted(r.need, "mine"))
	if len(mines) > 0 {
		reason = fmt.Sprintf("%s has %s at %s and needs %d more", b.name(number), oneOrMany(len(mines), "a mine", "mines"), b.cellList(mines), r.need)
	}
	switch {
	case len(r.cells)+len(mines) < len(b.cellsOf[number]):
		return fmt.Sprintf("%s, and apart from safe cells it has only %s left", reason, counted(r.need, "hidden cell"))
	case len(mines) > 0:
		return fmt.Sprintf("%s, and it touches only %s", reason, counted(r.need, "other hidden cell"))
	default:
		return fmt.Sprintf("%s and touches only %s", reason, counted(r.need, "hidden cell"))
	}
}

// side is one clue, or numbers that share no cell and so add up like one.
type side []rule

func (s side) sum() (cells []int, need int) {
	for _, r := range s {
		cells, need = append(cells, r.cells...), need+r.need
	}
	return cells, need
}

func (s side) verb(one, many string) string { return oneOrMany(len(s), one, many) }

// subject names a side at the start of a clause.
func (b *board) subject(s side) string { return b.nameList(s) + s.verb("", ", which share no cell,") }

// lack says what a side still needs, as in "1 more mine".
func (b *board) lack(s side) string {
	noun := "mine"
	if slices.ContainsFunc(s, func(r rule) bool { return r.need < b.shown[r.clue] }) {
		noun = "more mine"
	}
	_, need := s.sum()
	return counted(need, noun) + s.verb("", " between them")
}

func (b *board) needs(s side) string { return b.subject(s) + s.verb(" needs ", " need ") + b.lack(s) }

// sidesReason words the rule of simple steps.
func (b *board) sidesReason(full, empty side) string {
	fullCells, fullNeed := full.sum()
	emptyCells, emptyNeed := empty.sum()
	own := fullNeed - emptyNeed
	needsOnly := empty.verb("needs only ", "need only ") + b.lack(empty)
	switch {
	case empty[0].clue == total:
		return fmt.Sprintf("%s, and %s, which leaves none for any other cell", b.minesLeft(emptyNeed), b.needs(full))
	case full[0].clue == total:
		return fmt.Sprintf("%s, and %s %s, which leaves %s for just %s", b.minesLeft(fullNeed), b.subject(empty), needsOnly, counted(own, "mine"), counted(own, "other cell"))
	case own == 0:
		return fmt.Sprintf("%s among %s; %s %s those cells too and %s, which leaves none for %s other cells%s",
			b.needs(full), b.cellList(slices.Sorted(slices.Values(fullCells))),
			b.subject(empty), empty.verb("touches", "touch"), needsOnly, empty.verb("its", "their"), pattern(full, empty))
	}
	reason := fmt.Sprintf("%s, but %s %s, so the shared cells hold at most %d and the other %d must go in the only %s that %s left",
		b.needs(full), b.subject(empty), needsOnly, emptyNeed, own, oneOrMany(own, "other cell", counted(own, "other cell")), full.verb(b.name(full[0].clue)+" has", "the first ones have"))
	if shared := len(fullCells) - own; len(emptyCells) > shared {
		reason += fmt.Sprintf("; the shared cells then hold all that %s", empty.verb(b.name(empty[0].clue)+" needs", "the others need"))
	}
	return reason + pattern(full, empty)
}

// pattern names the pairs that players know, by what the numbers still need.
func pattern(full, empty side) string {
	if len(full) != 1 || len(empty) != 1 || empty[0].need != 1 || full[0].need > 2 {
		return ""
	}
	return fmt.Sprintf(" (a 1-%d pattern)", full[0].need)
}
