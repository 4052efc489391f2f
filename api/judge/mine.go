package judge

import (
	"bytes"

	"github.com/minesweeper/minesweeper/solver"
)

// ReadPosition reads a JSMinesweeper .mine file: "WIDTHxHEIGHTxMINES", then the
// rows in [solver.ViewLetters].
func ReadPosition(input []byte) (view solver.Grid[byte], mines int, err error) {
	s := newScanner(input)
	s.unquote()
	isSize := func(line []byte) bool { _, _, ok := mineHeader(line); return ok }
	s.skipTitle(solver.ViewLetters, isSize)
	header := s.line()
	size, mines, ok := mineHeader(header)
	if !ok {
		return view, 0, s.expectedSize("WIDTHxHEIGHTxMINES, such as 30x16x99, alone on a line", header)
	}
	if err := s.checkSize(size, solver.MaxSearchSide); err != nil {
		return view, 0, err
	}
	again := *s
	if view, err = s.letterRows(size, solver.ViewLetters); err == nil {
		return view, mines, s.checkEnd(size.Rows, solver.ViewLetters, isSize)
	}
	if _, swappedErr := again.letterRows(solver.Size{Rows: size.Cols, Cols: size.Rows}, solver.ViewLetters); swappedErr == nil {
		err = withCure(err, "the width comes before the height, so these rows are %dx%dx%d", size.Rows, size.Cols, mines)
	}
	return view, 0, err
}

func mineHeader(line []byte) (size solver.Size, mines int, ok bool) {
	var numbers [3]int
	if len(line) > longestLabel {
		return size, 0, false
	}
	parts := bytes.Split(bytes.ReplaceAll(bytes.ToLower(line), []byte("×"), []byte("x")), []byte("x"))
	ok = len(parts) == len(numbers)
	for i := 0; ok && i < len(numbers); i++ {
		numbers[i], ok = wholeNumber(bytes.TrimSpace(parts[i]))
		ok = ok && numbers[i] >= 0
	}
	return solver.Size{Rows: numbers[1], Cols: numbers[0]}, numbers[2], ok
}
