package judge

import (
	"bytes"

	"github.com/minesweeper/minesweeper/solver"
)

func mineFormat() *format {
	isSize := func(line []byte) bool {
		_, _, ok := mineHeader(line)
		return ok
	}
	f := &format{alphabet: solver.ViewLetters, isSize: isSize, isGlued: isMineGlued}
	f.readLines = func(l *lines) (reading, error) { return l.mineCase(f) }
	f.isCaseLine = func(line []byte) bool {
		afterLabel := line[bytes.IndexByte(line, ':')+1:]
		return isSize(afterLabel)
	}
	return f
}

// ReadPosition reads a JSMinesweeper .mine file: "WIDTHxHEIGHTxMINES", then the
// rows in [solver.ViewLetters].
func ReadPosition(input []byte) (view solver.Grid[byte], mines int, err error) {
	found, _, err := read(input, mineFormat())
	if err != nil {
		return solver.Grid[byte]{}, 0, err
	}
	return found.Board, found.mines, nil
}

func (l *lines) mineCase(f *format) (reading, error) {
	header := l.line()
	size, mines, ok := mineHeader(header)
	if !ok {
		return reading{}, l.expectedSize("WIDTHxHEIGHTxMINES, such as 30x16x99, alone on a line", header)
	}
	if err := l.checkSize(size, solver.MaxSearchSide); err != nil {
		return reading{}, err
	}
	afterHeader := *l
	view, err := l.letterRows(size, f.alphabet)
	if err != nil {
		swapped := solver.Size{Rows: size.Cols, Cols: size.Rows}
		if _, swappedErr := afterHeader.letterRows(swapped, f.alphabet); swappedErr == nil {
			err = withCure(err, "the width comes before the height, so these rows are %dx%dx%d",
				size.Rows, size.Cols, mines)
		}
		return reading{}, err
	}
	err = l.checkEnd(size.Rows, f)
	return reading{Case: Case{Board: view}, mines: mines, end: l.next}, err
}

// cutSide reads a number and the x after it.
func cutSide(line []byte) (side int, rest []byte, ok bool) {
	end := bytes.IndexAny(line, "xX×")
	if end < 0 {
		return 0, nil, false
	}
	side, ok = wholeNumber(bytes.Trim(line[:end], ` "`))
	return side, bytes.TrimPrefix(line[end+1:], []byte("×")[1:]), ok && side >= 0
}

func cutSize(line []byte) (size solver.Size, rest []byte, ok bool) {
	cols, rest, hasCols := cutSide(line)
	rows, rest, hasRows := cutSide(rest)
	return solver.Size{Rows: rows, Cols: cols}, rest, hasCols && hasRows
}

func mineHeader(line []byte) (size solver.Size, mines int, ok bool) {
	if len(line) < len("1x1x0") || len(line) > longestLabel {
		return size, 0, false
	}
	size, rest, hasSize := cutSize(line)
	mines, hasMines := wholeNumber(bytes.Trim(rest, ` "`))
	return size, mines, hasSize && hasMines && mines >= 0
}

// isMineGlued finds a size with a total and enough cells after it, on the same line.
func isMineGlued(source []byte) bool {
	size, rest, ok := cutSize(fromFirstDigit(source))
	if !ok || size.Check(solver.MaxSearchSide) != nil || len(rest) <= size.Cells() || !isDigit(rest[0]) {
		return false
	}
	total, _ := cutField(rest)
	_, isTotalApart := wholeNumber(total)
	return !isTotalApart || len(total) > size.Cells()
}
