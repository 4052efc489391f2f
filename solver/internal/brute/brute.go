// Package brute states the definitions that tests hold the fast solvers to. It
// is plain and slow, and only tests import it.
package brute

import (
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/solver"
)

// Number returns how many mines are around a cell of a layout.
func Number(size solver.Size, isMine []bool, cell int) (number int) {
	for d := range 9 {
		p := solver.Point{Row: cell/size.Cols + d/3 - 1, Col: cell%size.Cols + d%3 - 1}
		if d != 4 && size.Contains(p) && isMine[p.Row*size.Cols+p.Col] {
			number++
		}
	}
	return number
}

// Layouts returns every layout with the given mines that fits a view of '.', 'F',
// 'X' and digits.
func Layouts(view solver.Grid[byte], mines int) (layouts [][]bool) {
	letters := view.Cells()
	isMine := make([]bool, len(letters))
	var place func(cell, left int)
	place = func(cell, left int) {
		if left < 0 || left > len(letters)-cell {
			return
		}
		if cell == len(letters) {
			for i, letter := range letters {
				if letter >= '0' && letter <= '8' && Number(view.Size(), isMine, i) != int(letter-'0') {
					return
				}
			}
			layouts = append(layouts, append([]bool(nil), isMine...))
			return
		}
		isMine[cell] = true
		if letters[cell] == 'X' || solver.IsHidden(letters[cell]) {
			place(cell+1, left-1)
		}
		isMine[cell] = false
		if letters[cell] != 'X' {
			place(cell+1, left)
		}
	}
	place(0, mines)
	return layouts
}

// Scatter draws a layout and shows each safe cell with the given chance, without
// a flood. The size must be valid.
func Scatter(rng *rand.Rand, size solver.Size, mines int, shown float64) solver.Grid[byte] {
	isMine, letters := make([]bool, size.Cells()), make([]byte, size.Cells())
	for _, cell := range rng.Perm(size.Cells())[:mines] {
		isMine[cell] = true
	}
	for cell := range letters {
		letters[cell] = '.'
		if !isMine[cell] && rng.Float64() < shown {
			letters[cell] = '0' + byte(Number(size, isMine, cell))
		}
	}
	view, _ := solver.NewGrid(size, letters)
	return view
}
