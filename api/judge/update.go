package judge

import (
	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/solver"
)

func updateFormat() *format {
	return &format{alphabet: solver.GameLetters, hasCode: true, hasClick: true}
}

// ReadUpdate reads a LeetCode 529 case as its page or console prints it:
//
//	Input: board = [["E","M"]], click = [0,0]
//
// or as source code declares it. The labels are optional, and quotes need not pair.
func ReadUpdate(input []byte) (Case, error) {
	found, _, err := read(input, updateFormat())
	if err != nil {
		return Case{}, err
	}
	return found.Case, nil
}

// AppendUpdated appends the judge's answer, the matrix as compact JSON.
func AppendUpdated(dst []byte, board solver.Grid[byte]) []byte {
	return append(render.AppendMatrix(dst, board), '\n')
}
