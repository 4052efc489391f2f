// Package frame lays a board out in one flat slice with a border around it, so
// that code can visit a cell's neighbours without checking for edges.
package frame

import (
	"encoding/binary"
	"slices"
)

// WordCells is how many one-byte cells Load and Store move at once.
const WordCells = 8

// Ones has the lowest bit of every cell in a word set.
const Ones uint64 = 0x0101010101010101

// margin is how many rows and columns away from a cell code may look.
const margin = 2

// Frame maps cells to indexes, which rise in row-major order. One border column
// parts each row from the next.
type Frame struct {
	Rows, Cols int
	Stride     int
	// Around holds the offsets of the eight neighbours in row-major order, so
	// Around[7-d] is the opposite of Around[d].
	Around [8]int
}

// New returns the frame of a board with the given sides.
func New(rows, cols int) Frame {
	s := cols + 1
	return Frame{Rows: rows, Cols: cols, Stride: s, Around: [8]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}}
}

// Index returns the index of a cell.
func (f *Frame) Index(row, col int) int { return (row+margin)*f.Stride + col + margin }

// RowCol is the inverse of Index.
func (f *Frame) RowCol(index int) (row, col int) {
	index -= f.First()
	return index / f.Stride, index % f.Stride
}

// First returns the index of the first cell.
func (f *Frame) First() int { return f.Index(0, 0) }

// End returns the index after the last cell.
func (f *Frame) End() int { return f.Index(f.Rows-1, f.Cols) }

// Len returns the length of a slice in which two words can be loaded anywhere
// within two rows and columns of a cell.
func (f *Frame) Len() int { return f.End() + f.First() + 2*WordCells }

// Touch reports whether two cells are neighbours.
func (f *Frame) Touch(a, b int) bool { return slices.Contains(f.Around[:], a-b) }

// Row returns the part of cells that holds one row.
func Row[T any](f *Frame, cells []T, row int) []T {
	start := f.Index(row, 0)
	return cells[start : start+f.Cols]
}

// Load returns the eight cells from index on, the first in the lowest byte.
func Load(cells []byte, index int) uint64 { return binary.LittleEndian.Uint64(cells[index : index+8]) }

// Store is the inverse of Load.
func Store(cells []byte, index int, word uint64) {
	binary.LittleEndian.PutUint64(cells[index:index+8], word)
}
