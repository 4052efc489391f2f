// Package judge reads and writes the text formats of the online judges and of
// .mine files. It takes UTF-8 and knows nothing of HTTP.
//
// Readers accept any line ends, blank lines and the odd spaces and quotes that
// web pages leave. They never reshape or skip input, and they check each size
// before they allocate for it.
package judge

import (
	"bytes"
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
	text []byte
	next int // the offset of what is unread
	mark int // the offset that an error is blamed on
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
		s.next += len(line) + 1
		if line = bytes.TrimLeft(bytes.TrimRight(line, " ,;"), " "); len(line) > 0 {
			s.mark = start
			return line
		}
	}
	return nil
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

// letterRows reads a board with a row on each line. Blanks may part the letters.
func (s *scanner) letterRows(size solver.Size, alphabet *solver.Alphabet) (solver.Grid[byte], error) {
	cells := s.roomFor(size)
	for r := range size.Rows {
		line := s.line()
		if line == nil {
			return solver.Grid[byte]{}, s.expected(fmt.Sprintf("row %d of %d", r+1, size.Rows), nil)
		}
		if found := len(line) - bytes.Count(line, []byte(" ")); found != size.Cols && isASCII(line) {
			return solver.Grid[byte]{}, s.errorf("row %d of %d should have %s, but %s has %d",
				r+1, size.Rows, text.Count(size.Cols, "cell"), text.Quote(line), found)
		}
		for i, b := range line {
			if letter := alphabet.Upper(b); letter != 0 && len(cells) < cap(cells) {
				cells = append(cells, letter)
			} else if letter == 0 && b != ' ' {
				return solver.Grid[byte]{}, s.errorf("%s in row %d of %d is not a cell; use %v",
					text.Quote(text.FirstCharacter(line[i:])), r+1, size.Rows, alphabet)
			}
		}
	}
	return solver.NewGrid(size, cells)
}

func isASCII(s []byte) bool { return utf8.RuneCount(s) == len(s) }

// checkEnd reports any line after the last one of a format.
func (s *scanner) checkEnd(rows int) error {
	if line := s.line(); line != nil {
		return s.errorf("the board ends after its %s, but %s follows; remove it or correct the size", text.Count(rows, "row"), text.Quote(line))
	}
	return nil
}
