package judge

import (
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/solver"
)

// ReadUpdate reads a LeetCode 529 case as its page or console prints it:
//
//	Input: board = [["E","M"]], click = [0,0]
//
// or as source code declares it. The labels are optional, and quotes need not pair.
func ReadUpdate(input []byte) (Case, error) {
	s := newScanner(input)
	s.skipTitle(solver.GameLetters, func([]byte) bool { return false })
	return s.matrixCase(solver.GameLetters)
}

// AppendUpdated appends the judge's answer, the matrix as compact JSON.
func AppendUpdated(dst []byte, board solver.Grid[byte]) []byte {
	return append(render.AppendMatrix(dst, board), '\n')
}
