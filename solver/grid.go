package solver

import "fmt"

const (
	// MaxSide is the most rows or columns that a grid may have.
	MaxSide = 1000
	// MaxSearchSide is the most rows or columns of a board that is searched.
	MaxSearchSide = 256
)

// Point is a cell, counted from 0 at the top left.
type Point struct{ Row, Col int }

// String returns the point as "[row,col]".
func (p Point) String() string { return fmt.Sprintf("[%d,%d]", p.Row, p.Col) }

// Size is the extent of a board.
type Size struct{ Rows, Cols int }

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Rows * s.Cols }

// Contains reports whether p is on the board.
func (s Size) Contains(p Point) bool {
	return p.Row >= 0 && p.Row < s.Rows && p.Col >= 0 && p.Col < s.Cols
}

// Check returns a [*SizeError] unless both sides are from 1 to maxSide.
func (s Size) Check(maxSide int) error {
	if s.Rows < 1 || s.Rows > maxSide || s.Cols < 1 || s.Cols > maxSide {
		return &SizeError{Size: s, MaxSide: maxSide}
	}
	return nil
}

// Grid is a rectangle of cells in one row-major slice. Like a slice, a copy
// shares its cells. The zero Grid is empty, and functions that take a board
// refuse it with a [*SizeError].
type Grid[T any] struct {
	size  Size
	cells []T // len(cells) == size.Cells()
}

// NewGrid returns a grid of the given size over cells, which it does not copy.
func NewGrid[T any](size Size, cells []T) (Grid[T], error) {
	if err := size.Check(MaxSide); err != nil {
		return Grid[T]{}, err
	}
	if len(cells) != size.Cells() {
		return Grid[T]{}, &ShapeError{Row: -1, Found: len(cells), Want: size.Cells()}
	}
	return Grid[T]{size, cells}, nil
}

// ParseGrid returns the grid whose rows are the given strings, a byte a cell.
func ParseGrid(rows ...string) (Grid[byte], error) {
	letters := make([][]byte, len(rows))
	for r, row := range rows {
		letters[r] = []byte(row)
	}
	return joinRows(letters)
}

func joinRows[T any](rows [][]T) (Grid[T], error) {
	size := Size{Rows: len(rows)}
	if len(rows) > 0 {
		size.Cols = len(rows[0])
	}
	if err := size.Check(MaxSide); err != nil {
		return Grid[T]{}, err
	}
	cells := make([]T, 0, size.Cells())
	for r, row := range rows {
		if len(row) != size.Cols {
			return Grid[T]{}, &ShapeError{Row: r, Found: len(row), Want: size.Cols}
		}
		cells = append(cells, row...)
	}
	return Grid[T]{size, cells}, nil
}

func blankGrid[T any](size Size) Grid[T] { return Grid[T]{size, make([]T, size.Cells())} }

// Size returns the extent of the grid.
func (g Grid[T]) Size() Size { return g.size }

// Cells returns all cells in row-major order, not a copy.
func (g Grid[T]) Cells() []T { return g.cells }

// Row returns one row, not a copy. Like indexing a slice, it panics if the row
// is out of range.
func (g Grid[T]) Row(row int) []T {
	start, end := row*g.size.Cols, (row+1)*g.size.Cols
	return g.cells[:len(g.cells):len(g.cells)][start:end:end]
}

// At returns one cell. Like indexing a slice, it panics if p is out of range.
func (g Grid[T]) At(p Point) T { return g.Row(p.Row)[p.Col] }

// Lines returns the rows of a grid of letters as strings.
func Lines(g Grid[byte]) []string {
	lines := make([]string, g.size.Rows)
	for r := range lines {
		lines[r] = string(g.Row(r))
	}
	return lines
}
