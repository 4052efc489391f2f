package judge

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// A matrix is a board as source code declares or prints it. All of these are the same:
//
//	[["E","M"],["E","E"]]    {{'E','M'},{'E','E'}}    [['E' 'M'] ['E' 'E']]    ["EM", "EE"]
const (
	openers = "[{"
	closers = "]}"
	quotes  = `"'`
)

// The code around the values. None of it can hold a row or a pair, so none is dropped.
var (
	// valueEnd matches `, dtype='<U1')`, `;` and a comment.
	valueEnd = regexp.MustCompile("^(?:,\\s*dtype=[^)]*)?[ ,;).*`]*(?:(?://|#).*)?")
	// clickLabel matches `Click :`, `int[] click = new int[]`, `click = np.array(` and `array(`.
	clickLabel = regexp.MustCompile(`(?i)^(?:(?:[a-z_]|::|<[\w, ]*>|\[\]|[ *&])*(?:click|点击|點擊)\w*` +
		"(?:new |[\\w:]*[\\[<]\\w*[\\]>]|[\\s:=*`])*)?(?:[\\w.]*array\\()?")
)

// longestCode bounds what those patterns look at.
const longestCode = 200

// matrixStart returns the offset of a matrix that opens on the line at from, or -1.
func (s *scanner) matrixStart(from int) int {
	line, _, _ := bytes.Cut(s.text[from:], []byte("\n"))
	for i, b := range line[:min(len(line), longestCode)] {
		probe := scanner{text: s.text[:min(from+2*longestCode, len(s.text))], next: from + i + 1}
		if strings.IndexByte(openers, b) >= 0 && probe.accept(openers+quotes) {
			return from + i
		}
	}
	return -1
}

// matrixCase reads a matrix and a click, and all that follows them.
func (s *scanner) matrixCase(alphabet *solver.Alphabet) (Case, error) {
	board, err := s.matrix(alphabet)
	if err != nil {
		return Case{}, err
	}
	s.skipSpace()
	start := s.next
	click, ok := s.click()
	if s.mark = start; !ok {
		s.next = start
		return Case{}, s.expectedNext("the click as [row,col]")
	}
	if err := s.checkClick(click, board.Size()); err != nil {
		return Case{}, err
	}
	return Case{board, click}, s.checkMatrixEnd(alphabet)
}

// checkMatrixEnd allows only the expected output to follow, and no other case.
func (s *scanner) checkMatrixEnd(alphabet *solver.Alphabet) error {
	heading, isEnd := s.closingLine(alphabet)
	if !isEnd {
		return s.expected(`the end of the case, or its output under a heading such as "Output:"`, heading)
	}
	probe := scanner{text: s.text, next: s.mark}
	for count := 0; heading != nil && probe.passMatrix(); count++ {
		end := probe.mark
		probe.skip(valueEnd)
		if _, isCase := probe.click(); isCase || count == mostExtras {
			probe.mark = end
			return probe.secondInput(s.text[end:])
		}
	}
	return s.skipClosing(heading, func([]byte) bool { return false })
}

// passMatrix moves past the next two closing brackets in a row, if there are any.
func (s *scanner) passMatrix() bool {
	for s.next < len(s.text) {
		if !s.accept(closers) {
			s.next = min(s.next+1, len(s.text))
		} else if s.accept(closers) {
			return true
		}
	}
	return false
}

func (s *scanner) matrix(alphabet *solver.Alphabet) (solver.Grid[byte], error) {
	if !s.accept(openers) {
		return solver.Grid[byte]{}, s.expectedNext(`a board such as [["E","M"],["E","E"]]`)
	}
	var size solver.Size
	var cells []byte
	for size.Rows == 0 || !s.accept(closers) {
		if size.Rows++; size.Rows > solver.MaxSide {
			return solver.Grid[byte]{}, s.errorf("the board has more than %d rows, which is the limit", solver.MaxSide)
		}
		before := len(cells)
		var err error
		if cells, err = s.matrixRow(alphabet, cells, size.Rows); err != nil {
			return solver.Grid[byte]{}, err
		}
		if found := len(cells) - before; size.Rows == 1 {
			size.Cols = found
		} else if found != size.Cols {
			return solver.Grid[byte]{}, s.errorf("row %d has %s, but the first row has %d; make them equal", size.Rows, text.Count(found, "cell"), size.Cols)
		}
		s.accept(",")
	}
	s.skip(valueEnd)
	return solver.NewGrid(size, cells)
}

// matrixRow reads a list of cells, or a string of them.
func (s *scanner) matrixRow(alphabet *solver.Alphabet, cells []byte, row int) ([]byte, error) {
	isList, end := s.accept(openers), closers
	if !isList {
		if end = quotes; !s.accept(quotes) {
			return nil, s.expectedNext(fmt.Sprintf("the [ of row %d, or the ] that ends the board", row))
		}
	}
	for found := 1; found == 1 || !s.accept(end); found++ {
		if found > solver.MaxSide {
			return nil, s.errorf("row %d has more than %d cells, which is the limit", row, solver.MaxSide)
		}
		_ = isList && s.accept(quotes)
		if s.skipSpace(); s.next >= len(s.text) || alphabet.Upper(s.text[s.next]) == 0 {
			return nil, s.expectedNext(fmt.Sprintf("%v as cell %d of row %d", alphabet, found, row))
		}
		cells = append(cells, alphabet.Upper(s.text[s.next]))
		if s.next++; isList && !s.endCell() {
			return nil, s.expectedNext(fmt.Sprintf("a comma or ] after a one-letter cell of row %d", row))
		}
	}
	return cells, nil
}

// endCell takes what follows the letter of a listed cell, and reports whether the cell
// ends there. numpy writes 1 as "1.", and parts cells by blanks alone.
func (s *scanner) endCell() bool {
	if rest, isFloat := bytes.CutPrefix(s.text[s.next:], []byte(".")); isFloat {
		s.next = len(s.text) - len(bytes.TrimLeft(rest, "0"))
	}
	isEnd := s.next == len(s.text) || strings.IndexByte(" \n,"+quotes+closers, s.text[s.next]) >= 0
	s.accept(quotes)
	s.accept(",")
	return isEnd
}

// click reads a pair in any brackets, with the code around it.
func (s *scanner) click() (click solver.Point, ok bool) {
	s.skipSpace()
	s.skip(clickLabel)
	ok = s.accept(openers + "(")
	for _, number := range []*int{&click.Row, &click.Col} {
		s.skipSpace()
		rest := s.text[s.next:]
		length := len(rest) - len(bytes.TrimLeft(rest, "-.0123456789"))
		s.next += length
		n, whole := wholeNumber(rest[:length])
		*number, ok = n, ok && whole
		s.accept(",")
	}
	ok = ok && s.accept(closers+")")
	s.skip(valueEnd)
	return click, ok
}

func (s *scanner) skip(code *regexp.Regexp) {
	s.next += len(code.Find(s.text[s.next:min(s.next+longestCode, len(s.text))]))
}

// skipSpace takes blanks, line ends and comments.
func (s *scanner) skipSpace() {
	for s.next < len(s.text) {
		switch rest := s.text[s.next:]; {
		case rest[0] == ' ' || rest[0] == '\n':
			s.next++
		case rest[0] == '#' || rest[0] == '/' && bytes.HasPrefix(rest, []byte("//")):
			comment, _, _ := bytes.Cut(rest, []byte("\n"))
			s.next += len(comment)
		default:
			return
		}
	}
}

// accept takes the next byte after any space if it is one of set.
func (s *scanner) accept(set string) bool {
	if s.skipSpace(); s.next >= len(s.text) || strings.IndexByte(set, s.text[s.next]) < 0 {
		return false
	}
	s.mark = s.next
	s.next++
	return true
}

func (s *scanner) expectedNext(what string) error {
	if s.skipSpace(); s.next < len(s.text) {
		s.mark = s.next
	}
	found, _, _ := bytes.Cut(s.text[s.next:], []byte("\n"))
	return s.expected(what, found)
}
