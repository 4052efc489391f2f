package solver

import (
	"bytes"
	"math/rand/v2"
	"slices"
)

// model is the plainest statement of the rules, which Game must equal.
type model struct {
	size   Size
	board  [][]byte
	flags  map[Point]bool
	opened int
}

func newModel(board Grid[byte]) *model {
	m := &model{size: board.Size(), flags: map[Point]bool{}}
	for r := range m.size.Rows {
		m.board = append(m.board, slices.Clone(board.Row(r)))
	}
	return m
}

func (m *model) around(p Point) (cells []Point) {
	for row := p.Row - 1; row <= p.Row+1; row++ {
		for col := p.Col - 1; col <= p.Col+1; col++ {
			if q := (Point{row, col}); q != p && m.size.Contains(q) {
				cells = append(cells, q)
			}
		}
	}
	return cells
}

func (m *model) letters() []byte { return bytes.Join(m.board, nil) }

func (m *model) status() Status {
	switch letters := m.letters(); {
	case slices.Contains(letters, 'X'):
		return Lost
	case slices.Contains(letters, 'E'):
		return Playing
	default:
		return Won
	}
}

func (m *model) open(p Point) {
	cell := &m.board[p.Row][p.Col]
	if *cell == 'M' && !m.flags[p] {
		*cell = 'X'
	}
	if *cell != 'E' || m.flags[p] {
		return
	}
	mines := 0
	for _, q := range m.around(p) {
		if letter := m.board[q.Row][q.Col]; letter == 'M' || letter == 'X' {
			mines++
		}
	}
	*cell = "B12345678"[mines]
	m.opened++
	if mines == 0 {
		for _, q := range m.around(p) {
			m.open(q)
		}
	}
}

func (m *model) chord(p Point) {
	flags := 0
	for _, q := range m.around(p) {
		if m.flags[q] {
			flags++
		}
	}
	if m.board[p.Row][p.Col] == "B12345678"[flags] {
		for _, q := range m.around(p) {
			m.open(q)
		}
	}
}

func (m *model) play(moves ...Move) {
	if m.status() == Lost {
		return
	}
	for _, move := range moves {
		switch p := move.Cell; move.Action {
		case Open:
			m.open(p)
		case Chord:
			m.chord(p)
		case Unflag:
			delete(m.flags, p)
		case Flag:
			if letter := m.board[p.Row][p.Col]; letter == 'E' || letter == 'M' {
				m.flags[p] = true
			}
		}
		if m.status() != Playing {
			return
		}
	}
}

// widths lie either side of the multiples of the word size, with and without
// the border column.
var widths = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 15, 16, 17, 23, 24, 31, 32, 33, 63, 64, 65}

// randomGrid draws a grid of common, with a random share of rare letters.
func randomGrid(rng *rand.Rand, common byte, rare string) Grid[byte] {
	grid := blankGrid[byte](Size{1 + rng.IntN(12), widths[rng.IntN(len(widths))]})
	share := []float64{0, 0.01, 0.05, 0.15, 0.5, 1}[rng.IntN(6)]
	for i := range grid.cells {
		grid.cells[i] = common
		if rng.Float64() < share {
			grid.cells[i] = rare[rng.IntN(len(rare))]
		}
	}
	return grid
}

func randomPoint(rng *rand.Rand, size Size) Point {
	return Point{rng.IntN(size.Rows), rng.IntN(size.Cols)}
}
