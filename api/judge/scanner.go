// Package judge reads and writes the text formats of the online judges and of
// .mine files. It takes UTF-8 and knows nothing of HTTP.
//
// Readers accept any line ends, blank lines and the odd spaces and quotes that web
// pages leave, a title above a case, and its expected output below. They never
// reshape or drop a case, and they check each size before they allocate for it.
package judge

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// Error is a break of a format.
type Error struct {
	Line   int // counted from 1
	Detail string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Detail) }

// scanner walks text in which every blank is ' ' and every line end '\n'.
type scanner struct {
	text     []byte
	next     int // the offset of what is unread
	mark     int // the offset that an error is blamed on
	titleEnd int // the offset after the title, or 0
}

func newScanner(input []byte) *scanner {
	if slices.ContainsFunc(input, func(b byte) bool { return b >= utf8.RuneSelf || b < ' ' && b != '\n' }) {
		input = simplify(input)
	}
	return &scanner{text: input}
}

func (s *scanner) errorf(format string, args ...any) error {
	return &Error{Line: text.LineAt(s.text, s.mark), Detail: fmt.Sprintf(format, args...)}
}

// expected reports that found, which may be the end of the text, is not what
// the format has next.
func (s *scanner) expected(what string, found []byte) error {
	if len(found) == 0 {
		return s.errorf("the text ends here, but %s should follow", what)
	}
	return s.errorf("expected %s, found %s", what, text.Quote(found))
}

// line returns the next line that holds more than padding, or nil at the end.
// Padding is blanks, and the empty cells that spreadsheets add to a line's end.
func (s *scanner) line() []byte {
	for s.next < len(s.text) {
		start := s.next
		line, _, _ := bytes.Cut(s.text[start:], []byte("\n"))
		s.next = min(start+len(line)+1, len(s.text))
		if line = bytes.TrimLeft(bytes.TrimRight(line, " ,;"), " "); len(line) > 0 {
			s.mark = start
			return line
		}
	}
	return nil
}

// expectedSize is expected for the first line of a case.
func (s *scanner) expectedSize(what string, found []byte) error {
	if s.titleEnd > 0 && len(bytes.TrimSpace(s.text[min(s.titleEnd, s.mark):s.mark])) == 0 {
		what += fmt.Sprintf(" after the title that ends on line %d", text.LineAt(s.text, s.titleEnd-1))
	}
	return s.expected(what, found)
}

// unquote drops the quotes that some spreadsheets put around every field.
func (s *scanner) unquote() {
	if bytes.IndexByte(s.text[s.next:], '"') >= 0 {
		s.text = bytes.ReplaceAll(s.text, []byte(`"`), []byte(" "))
	}
}

func (s *scanner) checkSize(size solver.Size, maxSide int) error {
	if err := size.Check(maxSide); err != nil {
		return s.errorf("%v", err)
	}
	return nil
}

// checkClick blames a click that is off the board on the current line.
func (s *scanner) checkClick(click solver.Point, size solver.Size) error {
	if !size.Contains(click) {
		return s.errorf("%v", &solver.OutsideError{Cell: click, Size: size})
	}
	return nil
}

// roomFor returns a slice for the cells of a board. A size that the text cannot
// fill gets no more room than the text could need.
func (s *scanner) roomFor(size solver.Size) []byte {
	return make([]byte, 0, min(size.Cells(), len(s.text)-s.mark))
}

// letterRows reads a board with a row on each line. Blanks, commas or semicolons may
// part the letters.
func (s *scanner) letterRows(size solver.Size, alphabet *solver.Alphabet) (solver.Grid[byte], error) {
	cells := s.roomFor(size)
	for r := range size.Rows {
		line, found := s.line(), 0
		if line == nil {
			return solver.Grid[byte]{}, s.expected(fmt.Sprintf("row %d of %d", r+1, size.Rows), nil)
		}
		for rest := line; len(rest) > 0; {
			var field []byte
			if field, rest = cutField(rest); len(field) == 0 {
				return solver.Grid[byte]{}, s.errorf("cell %d of row %d is empty; use %v", found+1, r+1, alphabet)
			}
			for i, b := range field {
				if alphabet.Upper(b) == 0 {
					return solver.Grid[byte]{}, s.errorf("%s in row %d of %d is not a cell; use %v",
						text.Quote(text.FirstCharacter(field[i:])), r+1, size.Rows, alphabet)
				}
				if found++; len(cells) < cap(cells) {
					cells = append(cells, alphabet.Upper(b))
				}
			}
		}
		if found != size.Cols {
			return solver.Grid[byte]{}, s.errorf("row %d of %d should have %s, but %s has %d",
				r+1, size.Rows, text.Count(size.Cols, "cell"), text.Quote(line), found)
		}
	}
	return solver.NewGrid(size, cells)
}

// checkEnd allows only a closing section after the last row, with no line that isInput.
func (s *scanner) checkEnd(rows int, alphabet *solver.Alphabet, isInput func(line []byte) bool) error {
	line, isEnd := s.closingLine(alphabet)
	if !isEnd {
		return s.errorf("the board ends after its %s, but %s follows; remove it or correct the size", text.Count(rows, "row"), text.Quote(line))
	}
	return s.skipClosing(line, isInput)
}

// withCure adds to the detail of an [*Error].
func withCure(err error, format string, args ...any) error {
	if broken, ok := errors.AsType[*Error](err); ok {
		return &Error{Line: broken.Line, Detail: broken.Detail + "; " + fmt.Sprintf(format, args...)}
	}
	return err
}
