package judge

import (
	"bytes"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// ReadUpdate reads a LeetCode 529 case as its page or console prints it:
//
//	Input: board = [["E","M"]], click = [0,0]
//
// The labels are optional, and quotes need not pair.
func ReadUpdate(input []byte) (Case, error) {
	s := newScanner(input)
	s.acceptLabel("input")
	s.acceptLabel("board")
	board, err := s.matrix()
	if err != nil {
		return Case{}, err
	}
	s.accept(',')
	s.acceptLabel("click")
	click, err := s.bracketedPair()
	if err != nil {
		return Case{}, err
	}
	if err := s.checkClick(click, board.Size()); err != nil {
		return Case{}, err
	}
	if s.skipSpace(); s.next < len(s.text) {
		return Case{}, s.expectedNext("nothing after the click (send one case, without its output)")
	}
	return Case{board, click}, nil
}

// AppendUpdated appends the judge's answer, the matrix as compact JSON.
func AppendUpdated(dst []byte, board solver.Grid[byte]) []byte {
	return append(render.AppendMatrix(dst, board), '\n')
}

func (s *scanner) matrix() (solver.Grid[byte], error) {
	if !s.accept('[') {
		return solver.Grid[byte]{}, s.expectedNext(`a board such as [["E","M"],["E","E"]]`)
	}
	var size solver.Size
	var cells []byte
	for more := true; more; more = s.accept(',') {
		if size.Rows++; size.Rows > solver.MaxSide {
			return solver.Grid[byte]{}, s.errorf("the board has more than %d rows, which is the limit", solver.MaxSide)
		}
		before := len(cells)
		var err error
		if cells, err = s.matrixRow(cells, size.Rows); err != nil {
			return solver.Grid[byte]{}, err
		}
		if found := len(cells) - before; size.Rows == 1 {
			size.Cols = found
		} else if found != size.Cols {
			return solver.Grid[byte]{}, s.errorf("row %d has %s, but the first row has %d; make them equal", size.Rows, text.Count(found, "cell"), size.Cols)
		}
	}
	if !s.accept(']') {
		return solver.Grid[byte]{}, s.expectedNext(fmt.Sprintf("a comma or ] after row %d", size.Rows))
	}
	return solver.NewGrid(size, cells)
}

func (s *scanner) matrixRow(cells []byte, row int) ([]byte, error) {
	if !s.accept('[') {
		return nil, s.expectedNext(fmt.Sprintf("the [ of row %d", row))
	}
	for found, more := 1, true; more; found, more = found+1, s.accept(',') {
		if found > solver.MaxSide {
			return nil, s.errorf("row %d has more than %d cells, which is the limit", row, solver.MaxSide)
		}
		s.acceptQuote()
		if s.skipSpace(); s.next == len(s.text) || solver.GameLetters.Upper(s.text[s.next]) == 0 {
			return nil, s.expectedNext(fmt.Sprintf("%v as cell %d of row %d", solver.GameLetters, found, row))
		}
		cells = append(cells, solver.GameLetters.Upper(s.text[s.next]))
		s.next++
		s.acceptQuote()
	}
	if !s.accept(']') {
		return nil, s.expectedNext(fmt.Sprintf("a comma or ] after a one-letter cell of row %d", row))
	}
	return cells, nil
}

func (s *scanner) bracketedPair() (solver.Point, error) {
	s.skipSpace()
	start := s.next
	var numbers [2]int
	ok := s.accept('[')
	for i, closer := range []byte(",]") {
		s.skipSpace()
		rest := s.text[s.next:]
		length := len(rest) - len(bytes.TrimLeft(rest, "-.0123456789"))
		s.next += length
		n, whole := wholeNumber(rest[:length])
		numbers[i], ok = n, ok && whole && s.accept(closer)
	}
	if s.mark = start; !ok {
		s.next = start
		return solver.Point{}, s.expectedNext("the click as [row,col]")
	}
	return solver.Point{Row: numbers[0], Col: numbers[1]}, nil
}

func (s *scanner) skipSpace() {
	for s.next < len(s.text) && (s.text[s.next] == ' ' || s.text[s.next] == '\n') {
		s.next++
	}
}

// accept takes the next byte after any space if it is b.
func (s *scanner) accept(b byte) bool {
	if s.skipSpace(); s.next == len(s.text) || s.text[s.next] != b {
		return false
	}
	s.mark = s.next
	s.next++
	return true
}

func (s *scanner) acceptQuote() { _ = s.accept('"') || s.accept('\'') }

// acceptLabel takes a word in either case, with the ':' or '=' after it.
func (s *scanner) acceptLabel(word string) {
	s.skipSpace()
	if rest := s.text[s.next:]; len(rest) >= len(word) && bytes.EqualFold(rest[:len(word)], []byte(word)) {
		s.next += len(word)
		_ = s.accept(':') || s.accept('=')
	}
}

func (s *scanner) expectedNext(what string) error {
	if s.skipSpace(); s.next < len(s.text) {
		s.mark = s.next
	}
	found, _, _ := bytes.Cut(s.text[s.next:], []byte("\n"))
	return s.expected(what, found)
}
