package brute

import (
	"strings"

	"github.com/minesweeper/minesweeper/solver"
)

// Must returns a value that a test needs to go on, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Grid returns the grid of rows that are known to form one.
func Grid(rows ...string) solver.Grid[byte] { return Must(solver.ParseGrid(rows...)) }

// Lattice returns a position of 120 mines that is slow to count.
func Lattice() solver.Grid[byte] {
	var rows []string
	for range 6 {
		rows = append(rows, strings.Repeat(".", 41), strings.Repeat(".2", 20)+".")
	}
	return Grid(append(rows, rows[0])...)
}
