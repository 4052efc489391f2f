package judge

import (
	"bytes"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
)

// checkOutput passes over the expected output of a case of the given size, and all that
// follows it. It does not compare that with anything, but refuses a second case in it.
func (d *document) checkOutput(f *finder, size solver.Size) error {
	if err := d.checkOutputLines(f.offset, size); err != nil {
		return err
	}
	if !d.format.hasCode {
		return nil
	}
	hasBoard := false // since the last heading
	heading := -1     // the offset of the last heading, if it has no answer yet
	for {
		found := f.nextItem()
		isBoard := found.kind == boardItem || found.kind == brokenItem && found.end > found.start
		switch {
		case found.kind == endItem:
			return nil
		case found.kind == excessItem:
			return found.err
		case found.kind == headingItem:
			hasBoard, heading = false, found.start
		case found.kind == dataItem:
			heading = -1
		case isBoard && !d.mayBeAnswer(found, size, heading):
			return d.secondInput(found.start)
		case isBoard:
			hasBoard, heading = true, -1
		case hasBoard && d.isSecondClick(found):
			return d.secondInput(found.start)
		}
	}
}

// mayBeAnswer reports whether a board in the output can be an answer.
func (d *document) mayBeAnswer(board item, size solver.Size, heading int) bool {
	switch {
	case d.format.alphabet == solver.FieldLetters:
		return false // an answer has digits and dots
	case d.format.hasClick:
		return true // unless a click follows
	case heading < 0:
		return false
	default:
		// An answer looks like a case, so it must have the size, and no "Example 2" above it.
		between := bytes.TrimLeftFunc(d.source[heading:board.start], func(r rune) bool { return r != ':' && r != '\n' })
		return !hasDigit(between) && (board.kind == brokenItem || board.board.Size() == size)
	}
}

func hasDigit(s []byte) bool { return slices.ContainsFunc(s, isDigit) }

// isSecondClick tells a click from a pair that prose only mentions.
func (d *document) isSecondClick(found item) bool {
	label := bytes.TrimRight(found.label, " *_`")
	isProse := len(label) > 0 && isLetter(label[len(label)-1]) && !bytes.ContainsAny(label, "=")
	isClickLabel := endsInWord(label, clickWords) || bytes.HasSuffix(label, []byte(`\n`))
	return d.format.hasClick && found.isPair && (!isProse || isClickLabel || d.source[found.start-1] != ' ')
}

// checkOutputLines refuses the heading of an input, and lines that belong to a case.
func (d *document) checkOutputLines(from int, size solver.Size) error {
	rowsLeft := 0 // of the answer under the last heading
	l := lines{source: d.source, next: from}
	for line := l.line(); line != nil; line = l.line() {
		isComment := d.format.hasCode && startsComment(line)
		if isOutputHeading(line) {
			rowsLeft = size.Rows
			_, line, _ = bytes.Cut(line, []byte(":"))
			line = trimPadding(line)
		}
		if len(line) == 0 || isComment {
			continue
		}
		if d.format.hasDigitCells() && d.format.isData(line) {
			rowsLeft--
			if rowsLeft < 0 || countFields(line) != size.Cols && d.startsWholeCase(l.mark) {
				return d.secondInput(l.mark)
			}
			continue
		}
		if isInputHeading(line) || d.format.isCaseLine != nil && d.format.isCaseLine(line) {
			return d.secondInput(l.mark)
		}
		if hasDigit(line) {
			rowsLeft = 0 // this is an answer in brackets, or the title of something else
		}
	}
	return nil
}

func (d *document) startsWholeCase(start int) bool {
	_, err := d.format.readLines(&lines{source: d.source, next: start})
	return err == nil
}

func (d *document) secondInput(at int) error {
	found := bytes.TrimSpace(firstLine(d.source[at:]))
	return faultf(at, "a second input follows the output, at %v; send each by itself", quoted(found))
}
