package judge

import (
	"bytes"

	"github.com/minesweeper/minesweeper/solver"
)

// ReadPosition reads a JSMinesweeper .mine file: "WIDTHxHEIGHTxMINES", then the
// rows in [solver.ViewLetters].
func ReadPosition(input []byte) (view solver.Grid[byte], mines int, err error) {
	s := newScanner(input)
	header := s.line()
	var numbers [3]int
	parts := bytes.SplitN(bytes.ToLower(header), []byte("x"), len(numbers))
	ok := len(parts) == len(numbers)
	for i, part := range parts {
		n, whole := wholeNumber(bytes.TrimSpace(part))
		numbers[i], ok = n, ok && whole && n >= 0
	}
	if !ok {
		return view, 0, s.expected("WIDTHxHEIGHTxMINES, such as 30x16x99, alone on a line", header)
	}
	size := solver.Size{Rows: numbers[1], Cols: numbers[0]}
	if err := s.checkSize(size, solver.MaxSearchSide); err != nil {
		return view, 0, err
	}
	if view, err = s.letterRows(size, solver.ViewLetters); err != nil {
		return view, 0, err
	}
	return view, numbers[2], s.checkEnd(size.Rows)
}
