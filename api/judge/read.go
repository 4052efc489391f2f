package judge

import (
	"bytes"
	"errors"
)

// document is a text that is being read in a format.
type document struct {
	source []byte
	format *format

	// What the title holds:
	clicks  []item // the last few pairs that could be the click
	hasData bool   // a click, a row or a board with a slip
}

// errNoCase means that a text has nothing that starts a case.
var errNoCase = errors.New("no case")

// read returns the one reading of input, and the simplified text that its offsets refer to.
func read(input []byte, f *format) (found reading, source []byte, err error) {
	d := document{source: simplify(input), format: f}
	found, err = d.read()
	if errors.Is(err, errNoCase) && f.hasCode {
		// Code outside the comments is noise, unless it has a part of the case.
		if inComments, ok := uncomment(d.source, d.hasData); ok {
			inner := document{source: inComments, format: f}
			innerFound, innerErr := inner.read()
			if !errors.Is(innerErr, errNoCase) {
				return innerFound, inComments, located(inComments, innerErr)
			}
		}
	}
	isOneLine := bytes.IndexByte(bytes.TrimSpace(d.source), '\n') < 0
	if err != nil && isOneLine && f.isGlued != nil && f.isGlued(d.source) {
		err = withCure(err, `the text has no line ends: curl -d drops those of a file, so use --data-binary "@file"`)
	}
	return found, d.source, located(d.source, err)
}

// read weighs the readings against each other. A case may start at the first board or
// line of data, or after a label on a line of the title, as in "Input: 2 3".
func (d *document) read() (reading, error) {
	f := newFinder(d.source, 0, d.format)
	first := d.skipTitle(f)
	labelled := d.readAfterLabel(first)
	plain, plainErr := d.readFrom(first, f)
	switch {
	case labelled.isCertain:
		return labelled.reading, labelled.err
	case labelled.isValid() && plainErr != nil:
		return labelled.reading, nil
	case labelled.isValid() && !startsComment(bytes.TrimSpace(labelled.line)):
		return reading{}, faultf(labelled.start, "%v could be a title or the size; "+
			`remove it, or put "Input:" before the size`, quoted(labelled.line))

	case plainErr != nil && labelled.isLikely && !d.startsCase(first):
		return reading{}, labelled.err
	default:
		return plain, plainErr
	}
}

// skipTitle returns the first item that is not part of a title.
func (d *document) skipTitle(f *finder) item {
	const mostClicks = 2 // enough to see that there is more than one
	for {
		found := f.nextItem()
		switch found.kind {
		case headingItem, strayItem:
		case numbersItem:
			if d.isLoose(found) || d.format.hasClick && found.isPair && isNamedClick(found.label) {
				d.clicks = append(d.clicks[max(len(d.clicks)-mostClicks+1, 0):], found)
				d.hasData = true
			}
		case dataItem:
			// A format without lines has no use for a number, so that is a title.
			line := d.source[found.start:found.end]
			if d.format.readLines != nil || bytes.ContainsFunc(line, isASCIILetter) {
				return found
			}
		default:
			return found
		}
	}
}

func isASCIILetter(char rune) bool { return char < 0x80 && isLetter(byte(char)) }

// isLoose reports whether a list starts its line.
func (d *document) isLoose(list item) bool {
	lineStart := list.start - len(list.label)
	return len(bytes.TrimLeft(list.label, " ")) == 0 && (lineStart == 0 || d.source[lineStart-1] == '\n')
}

func (d *document) startsCase(first item) bool {
	if first.kind == dataItem {
		return d.format.isSize(trimPadding(d.source[first.start:first.end]))
	}
	return first.kind != endItem
}

// readFrom reads the case that starts at first, and checks all that follows it.
func (d *document) readFrom(first item, f *finder) (reading, error) {
	switch {
	case first.kind == boardItem:
		return d.readCode(first, f)
	case first.kind == brokenItem || first.kind == excessItem:
		return reading{}, first.err
	case first.kind == dataItem && d.format.readLines != nil:
		if len(d.clicks) > 0 {
			return reading{}, d.leftOver(d.clicks[0])
		}
		return d.readLines(first.start)
	}
	err := d.missingCase(first, f)
	if first.kind == dataItem {
		return reading{}, err
	}
	d.hasData = d.hasData || first.kind == rowItem
	return reading{}, errors.Join(err, errNoCase)
}

// missingCase says why the text up to first has no case.
func (d *document) missingCase(first item, f *finder) error {
	l := lines{source: d.source}
	switch {
	case f.nearMiss != nil:
		return f.nearMiss
	case first.kind == rowItem:
		return faultf(first.start, "%v is one row, not a board; write all the rows in one list, "+
			`such as [["E","M"],["E","E"]]`, quoted(d.source[first.start:first.end]))
	case d.format.readLines != nil:
		// With no case below them, the lines are no title, and the first gets the blame.
		if _, err := d.format.readLines(&l); err != nil {
			return err
		}
	case first.kind == dataItem:
		l.next = first.start
	}
	line := l.line()
	return expected(l.mark, `a board such as [["E","M"],["E","E"]]`, line)
}

// readLines reads the judge's own format from an offset, and checks all that follows it.
func (d *document) readLines(start int) (reading, error) {
	found, err := d.format.readLines(&lines{source: d.source, next: start, titleEnd: start})
	if err != nil {
		return reading{}, err
	}
	found.start = start
	return found, d.checkOutput(newFinder(d.source, found.end, d.format), found.Board.Size())
}

func (d *document) leftOver(found item) error {
	what := quoted(bytes.TrimSpace(d.source[found.start:max(found.end, found.start+1)]))
	return faultf(found.start, "%v is left over; send one case, with only its output after it, "+
		`under a heading such as "Output:"`, what)
}
