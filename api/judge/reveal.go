package judge

import (
	"bytes"
	"fmt"
	"iter"

	"github.com/minesweeper/minesweeper/solver"
)

// RevealLoss is what HDU 3316 prints for a click on a mine.
const RevealLoss = "it is a beiju!"

func revealFormat() *format {
	f := &format{alphabet: solver.FieldLetters, hasCode: true, hasClick: true}
	f.isSize = startsWithSide
	f.isGlued = isRevealGlued
	f.isCaseLine = func(line []byte) bool { return hasRevealRow(line, f) }
	f.readLines = func(l *lines) (found reading, err error) {
		err = l.revealCases(f, func(next Case) bool {
			found.Case = next
			found.cases++
			return true
		})
		found.end = l.next
		return found, err
	}
	return f
}

// ReadReveal yields the cases of an HDU 3316 input: each is N, then N rows of N letters,
// then "row col". A board and a click in source code will do too. If the text has an
// error, that is all that it yields.
func ReadReveal(input []byte) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		f := revealFormat()
		found, source, err := read(input, f)
		if err != nil || found.cases <= 1 {
			yield(found.Case, err)
			return
		}
		// There may be millions, so they are read a second time rather than kept.
		l := lines{source: source, next: found.start}
		_ = l.revealCases(f, func(next Case) bool { return yield(next, nil) }) // they were read once without error
	}
}

func startsWithSide(line []byte) bool {
	field, _ := cutField(line)
	side, ok := wholeNumber(field)
	return ok && side <= solver.MaxSide
}

// revealCases visits each case, for as long as visit returns true.
func (l *lines) revealCases(f *format, visit func(Case) bool) error {
	for {
		next, err := l.revealCase()
		if err != nil {
			return err
		}
		if !visit(next) || l.isAtEnd(f) {
			return nil
		}
	}
}

func (l *lines) revealCase() (found Case, err error) {
	start := *l
	side, ok := wholeNumber(l.field())
	if !ok {
		*l = start
		return Case{}, l.expectedSize(fmt.Sprintf("the board's size N (1 to %d)", solver.MaxSide), l.line())
	}
	size := solver.Size{Rows: side, Cols: side}
	if err := l.checkSize(size, solver.MaxSide); err != nil {
		return Case{}, err
	}
	if l.isAtLineEnd() {
		found, err = l.revealByLines(size)
	} else {
		found, err = l.revealByFields(size)
	}
	if err != nil {
		return Case{}, err
	}
	return found, checkClick(l.mark, found.Click, size)
}

func (l *lines) revealByLines(size solver.Size) (Case, error) {
	board, err := l.letterRows(size, solver.FieldLetters)
	if err != nil {
		return Case{}, err
	}
	line := l.line()
	row, col, rest, ok := cutPair(line)
	if !ok || len(rest) > 0 {
		return Case{}, expected(l.mark, `the click as "row col"`, line)
	}
	return Case{board, solver.Point{Row: row, Col: col}}, nil
}

// revealByFields reads a case that has lost its line ends, as the judge's programs would.
// Each row must be one field.
func (l *lines) revealByFields(size solver.Size) (Case, error) {
	var cells []byte
	for row := 1; row <= size.Rows; row++ {
		field := l.field()
		if field == nil || isDigit(field[0]) {
			return Case{}, expected(l.mark, fmt.Sprintf("row %d of %d, after the size N", row, size.Rows), field)
		}
		var width int
		var err error
		cells, width, err = l.appendLetters(cells, field, row, size, solver.FieldLetters)
		if err != nil {
			return Case{}, err
		}
		if width != size.Cols {
			return Case{}, l.wrongWidth(field, row, width, size, solver.FieldLetters)
		}
	}
	var click [2]int
	for i := range click {
		field := l.field()
		n, ok := wholeNumber(field)
		if !ok {
			return Case{}, expected(l.mark, `the click as "row col"`, field)
		}
		click[i] = n
	}
	board, err := solver.NewGrid(size, cells)
	return Case{board, solver.Point{Row: click[0], Col: click[1]}}, err
}

// hasRevealRow finds a line of letters, or a row after its size. An answer has neither.
func hasRevealRow(line []byte, f *format) bool {
	isOnlyLetters, side := true, 0
	for len(line) > 0 {
		var field []byte
		field, line = cutField(line)
		isRow := f.isCells(field)
		if isRow && len(field) == side {
			return true
		}
		isOnlyLetters = isOnlyLetters && isRow
		side, _ = wholeNumber(field)
	}
	return isOnlyLetters
}

// isRevealGlued finds a size that runs into its first row, with enough letters after it.
func isRevealGlued(source []byte) bool {
	glued := fromFirstDigit(source)
	rows := bytes.TrimLeft(glued, "0123456789")
	side, ok := wholeNumber(glued[:len(glued)-len(rows)])
	if !ok || side > solver.MaxSide || len(rows) < side*side || len(rows) == 0 {
		return false
	}
	return solver.FieldLetters.Upper(rows[0]) != 0 && len(bytes.TrimLeft(rows[:side*side], "XOxo ,")) == 0
}

// AppendRevealed appends the judge's answer to one case. The answers to an input
// are at most twice as long as it, plus two bytes.
func AppendRevealed(dst []byte, result solver.Revealed) []byte {
	if result.Status == solver.Lost {
		return append(dst, RevealLoss+"\n\n"...)
	}
	for r := range result.View.Size().Rows {
		dst = append(dst, result.View.Row(r)...)
		dst = append(dst, '\n')
	}
	return append(dst, '\n')
}
