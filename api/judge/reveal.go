package judge

import (
	"bytes"
	"fmt"
	"iter"

	"github.com/minesweeper/minesweeper/solver"
)

// RevealLoss is what HDU 3316 prints for a click on a mine.
const RevealLoss = "it is a beiju!"

// Case is a board and a click that is on it.
type Case struct {
	Board solver.Grid[byte]
	Click solver.Point
}

// ReadReveal yields the cases of an HDU 3316 input: each is N, then N rows of N
// letters, then "row col". A matrix and a click will do too. It ends after the first error.
func ReadReveal(input []byte) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		s := newScanner(input)
		if s.skipTitle(solver.FieldLetters, isSide) {
			yield(s.matrixCase(solver.FieldLetters))
			return
		}
		s.unquote()
		header := s.line()
		for isEnd := false; !isEnd; header, isEnd = s.closingLine(solver.FieldLetters) {
			found, err := s.revealCase(header)
			if !yield(found, err) || err != nil {
				return
			}
		}
		// The output has digits and dots, so a row of letters is another case's.
		if err := s.skipClosing(header, func(line []byte) bool { return len(bytes.TrimLeft(line, "XOxo ,;")) == 0 }); err != nil {
			yield(Case{}, err)
		}
	}
}

func isSide(line []byte) bool {
	side, ok := wholeNumber(line)
	return ok && side <= solver.MaxSide
}

func (s *scanner) revealCase(header []byte) (Case, error) {
	side, ok := wholeNumber(header)
	if !ok {
		return Case{}, s.expectedSize(fmt.Sprintf("the board's size N (1 to %d) alone on a line", solver.MaxSide), header)
	}
	size := solver.Size{Rows: side, Cols: side}
	if err := s.checkSize(size, solver.MaxSide); err != nil {
		return Case{}, err
	}
	board, err := s.letterRows(size, solver.FieldLetters)
	if err != nil {
		return Case{}, err
	}
	line := s.line()
	row, col, rest, ok := cutPair(line)
	if !ok || len(rest) > 0 {
		return Case{}, s.expected(`the click as "row col"`, line)
	}
	click := solver.Point{Row: row, Col: col}
	return Case{board, click}, s.checkClick(click, size)
}

// AppendRevealed appends the judge's answer to one case. The answers to an input
// are at most twice as long as it, plus two bytes.
func AppendRevealed(dst []byte, result solver.Revealed) []byte {
	if result.Status == solver.Lost {
		return append(dst, RevealLoss+"\n\n"...)
	}
	for r := range result.View.Size().Rows {
		dst = append(append(dst, result.View.Row(r)...), '\n')
	}
	return append(dst, '\n')
}
