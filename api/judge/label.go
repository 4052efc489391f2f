package judge

import "bytes"

const (
	// mostSizes bounds the numbers in a title that are tried as a size, since each try is slow.
	// A problem's whole page has far fewer.
	mostSizes = 1000
	// sizeReach is how far into a line of the title a size may start.
	sizeReach = 3 * longestLabel
)

// labelledReading is a case whose size stands on a line of the title, as in "Input: 2 3".
type labelledReading struct {
	reading
	err     error
	line    []byte
	isTried bool
	// isCertain says that the line is no title: it holds the whole case, or calls it the input.
	isCertain bool
	// isLikely says that the size has a colon before it, or more than one field.
	isLikely bool
}

func (r labelledReading) isValid() bool { return r.isTried && r.err == nil }

// readAfterLabel looks for a case that starts in the title. It may be whole on any line that
// is no comment, or start on the last line and go on below.
func (d *document) readAfterLabel(first item) (best labelledReading) {
	if d.format.readLines == nil {
		return best
	}
	titleEnd := first.start
	title := lines{source: d.source[:titleEnd]}

	if d.format.hasCode {
		title.source = withoutComments(title.source)
	}
	var lastLine, tries int
	for line := title.line(); line != nil; line = title.line() {
		if isOrnament(line, d.format.alphabet) {
			continue
		}
		lastLine = title.mark
		for _, start := range d.sizesIn(title.source, lastLine) {
			tries++
			if tries > mostSizes {
				err := faultf(start, "the title has over %d numbers; send the case with less above it", mostSizes)
				return labelledReading{err: err, isTried: true, isCertain: true}
			}
			if _, err := d.format.readLines(&lines{source: d.source[:title.next], next: start}); err == nil {
				best = d.tryAt(lastLine, start)
				best.isCertain = true
				return best
			}
		}
	}
	// Right above the rows, a comment with a size is a Markdown heading.
	if first.kind == dataItem {
		title.source = d.source[:titleEnd]
		lastLine = d.lastLineOf(title.source)
	}
	for _, start := range d.sizesIn(title.source, lastLine) {
		best = d.tryAt(lastLine, start)
		if best.isValid() {
			break
		}
	}
	return best
}

// lastLineOf returns the offset of the last line of a title that is more than ornaments.
func (d *document) lastLineOf(title []byte) int {
	for {
		title = bytes.TrimRight(title, " ,;\"\n")
		start := bytes.LastIndexByte(title, '\n') + 1
		if start == 0 || !isOrnament(title[start:], d.format.alphabet) {
			return start
		}
		title = title[:start]
	}
}

// sizesIn returns the offsets in a line of the title at which a size follows a word or a colon.
func (d *document) sizesIn(title []byte, lineStart int) (starts []int) {
	line := firstLine(title[lineStart:])
	mayStart := true
	for at := 0; at < min(len(line), sizeReach); at++ {
		rest := line[at:]
		length := 0
		for length < len(rest) && !isSeparator(rest[length]) && rest[length] != ':' {
			length++
		}
		if length > 0 {
			isNumber := isDigit(rest[0])
			if isNumber && mayStart && d.format.isSize(trimPadding(rest)) {
				starts = append(starts, lineStart+at)
			}
			mayStart = !isNumber && !d.format.isCells(rest[:length])
		}
		at += length
		mayStart = mayStart || at < len(line) && line[at] == ':'
	}
	return starts
}

func (d *document) tryAt(lineStart, start int) labelledReading {
	line := firstLine(d.source[lineStart:])
	label := bytes.TrimRight(d.source[lineStart:start], ornaments)
	rest := trimPadding(line[start-lineStart:])
	found := labelledReading{line: line, isTried: true}
	found.reading, found.err = d.readLines(start)
	found.isCertain = found.err == nil && isInputHeading(label)
	found.isLikely = bytes.HasSuffix(label, []byte(":")) || bytes.ContainsAny(rest, "xX×,; ")
	return found
}
