package judge

import (
	"bytes"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// lines reads the judges' own formats, a line or a field at a time. A copy of it is a bookmark.
type lines struct {
	source   []byte // simplified, so every blank is ' ' and every line end '\n'
	next     int    // the offset of what is unread
	mark     int    // the offset of what was read last, which a fault blames
	titleEnd int    // the offset after the title, or 0
}

func (l *lines) faultf(format string, args ...any) error { return faultf(l.mark, format, args...) }

// line returns the rest of the current line or else the next one that holds more than
// padding, or nil at the end.
func (l *lines) line() []byte {
	for l.next < len(l.source) {
		start := l.next
		line := firstLine(l.source[start:])
		l.next = min(start+len(line)+1, len(l.source))
		line = trimPadding(line)
		if len(line) > 0 {
			l.mark = start
			return line
		}
	}
	return nil
}

func isGap(b byte) bool { return isSeparator(b) || b == '\n' }

// skipGaps moves to the next field, and reports whether there is one.
func (l *lines) skipGaps() bool {
	for l.next < len(l.source) && isGap(l.source[l.next]) {
		l.next++
	}
	return l.next < len(l.source)
}

// field returns the next field, on whatever line it is, or nil at the end.
func (l *lines) field() []byte {
	l.skipGaps()
	start := l.next
	for l.next < len(l.source) && !isGap(l.source[l.next]) {
		l.next++
	}
	if start == l.next {
		return nil
	}
	l.mark = start
	return l.source[start:l.next]
}

// isAtLineEnd reports whether only padding is left of the current line.
func (l *lines) isAtLineEnd() bool {
	i := l.next
	for i < len(l.source) && isSeparator(l.source[i]) {
		i++
	}
	return i == len(l.source) || l.source[i] == '\n'
}

// expectedSize reports that found is not the size that a case starts with.
func (l *lines) expectedSize(what string, found []byte) error {
	if l.titleEnd > 0 && l.titleEnd == l.mark && l.source[l.mark-1] == '\n' {
		title := bytes.TrimRight(l.source[:l.titleEnd], " \n")
		if len(title) > 0 {
			what += fmt.Sprintf(" after the title that ends on line %d", text.LineAt(title, len(title)))
		}
	}
	return expected(l.mark, what, found)
}

func (l *lines) checkSize(size solver.Size, maxSide int) error {
	if err := size.Check(maxSide); err != nil {
		return l.faultf("%v", err)
	}
	return nil
}

// letterRows reads a board with a row on each line. Blanks, commas or semicolons may
// part the letters.
func (l *lines) letterRows(size solver.Size, alphabet *solver.Alphabet) (solver.Grid[byte], error) {
	var cells []byte
	for row := 1; row <= size.Rows; row++ {
		line := l.line()
		if line == nil {
			return solver.Grid[byte]{}, expected(l.mark, fmt.Sprintf("row %d of %d", row, size.Rows), nil)
		}
		var width int
		var err error
		cells, width, err = l.appendLetters(cells, line, row, size, alphabet)
		if err != nil {
			return solver.Grid[byte]{}, err
		}
		if width != size.Cols {
			return solver.Grid[byte]{}, l.wrongWidth(line, row, width, size, alphabet)
		}
	}
	return solver.NewGrid(size, cells)
}

// appendLetters counts the cells of one row, and appends as many as the size allows.
func (l *lines) appendLetters(
	cells, line []byte, row int, size solver.Size, alphabet *solver.Alphabet,
) (_ []byte, width int, err error) {
	for len(line) > 0 {
		var field []byte
		field, line = cutField(line)
		if len(field) == 0 {
			return nil, 0, l.faultf("cell %d of row %d is empty; use %v", width+1, row, alphabet)
		}
		for i, b := range field {
			width++
			if alphabet.Upper(b) == 0 {
				return nil, 0, notACell(l.mark, field[i:], width, row, alphabet)
			}
			if width <= size.Cols {
				cells = append(withRoom(cells, size), alphabet.Upper(b))
			}
		}
	}
	return cells, width, nil
}

// withRoom makes room for a whole board once its first row is there. Until then a size
// may be only a number in a title, or more than the text could fill.
func withRoom(cells []byte, size solver.Size) []byte {
	if len(cells) == size.Cols && cap(cells) < size.Cells() {
		return append(make([]byte, 0, size.Cells()), cells...)
	}
	return cells
}

// wrongWidth blames the line that was read last.
func (l *lines) wrongWidth(line []byte, row, width int, size solver.Size, alphabet *solver.Alphabet) error {
	asTyped := firstLine(l.source[l.mark:])
	if len(asTyped) <= size.Cols && len(asTyped) > width && bytes.IndexByte(asTyped, ' ') >= 0 {
		return l.faultf("row %d of %d has blanks in place of cells, but a blank is not a cell; use %v",
			row, size.Rows, alphabet)
	}
	return l.faultf("row %d of %d should have %s, but %v has %d",
		row, size.Rows, text.Count(size.Cols, "cell"), quoted(line), width)
}

// isAtEnd reports whether the cases are over: only ornaments and comments are left before the
// end of the text or the heading of an output. It moves past those.
func (l *lines) isAtEnd(f *format) bool {
	for {
		ahead := *l
		hasMore := ahead.skipGaps()
		if !hasMore {
			return true
		}
		if isDigit(l.source[ahead.next]) {
			return false
		}
		if isOutputHeading(l.source[ahead.next:]) {
			return true
		}
		t := tokeniser{source: l.source, offset: ahead.next}
		comment := t.next()
		if comment.kind == commentToken && (f.hasCode || !f.isData(t.textOf(comment))) {
			l.next = comment.end
			continue
		}
		ahead = *l
		if !isOrnament(ahead.line(), f.alphabet) {
			return false
		}
		l.next = ahead.next
	}
}

// checkEnd allows only an output to follow the last row.
func (l *lines) checkEnd(rows int, f *format) error {
	if l.isAtEnd(f) {
		return nil
	}
	line := l.line()
	return l.faultf("the board ends after its %s, but %v follows; remove it or correct the size",
		text.Count(rows, "row"), quoted(line))
}
