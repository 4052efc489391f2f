// Package clicks measures how many clicks a board takes: its 3BV, or Bechtel's Board
// Benchmark Value. Seeds that ask for a range of 3BV depend on it.
package clicks

import (
	"slices"

	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// What a cell is to the count.
const (
	other = iota // a mine, a number beside a zero, the border, or a cell that has been counted
	zero
	lone // a number that touches no zero
)

// Count is what a board has, and how much of it is open.
type Count struct {
	// An opening is a group of zeros that touch, and an island a group of lone numbers.
	Openings, Islands int
	// BBBV counts the openings and the lone numbers. Solved counts those that are open, and
	// an opening is open once all of its zeros are.
	BBBV, Solved int
}

// Counter holds its tables for reuse. The zero value is ready.
type Counter struct {
	kinds []byte
	stack []int32
}

// Count measures a layout, in which isMine has 1 or 0 for each index of f. isOpen may be nil
// if no cell is open.
func (c *Counter) Count(f *frame.Frame, isMine []byte, isOpen func(cell int) bool) (count Count) {
	c.classify(f, isMine)
	for cell := f.First(); cell < f.End(); cell++ {
		switch c.kinds[cell] {
		case zero:
			cells, open := c.takeGroup(f, cell, isOpen)
			count.Openings++
			count.BBBV++
			if open == cells {
				count.Solved++
			}
		case lone:
			cells, open := c.takeGroup(f, cell, isOpen)
			count.Islands++
			count.BBBV += cells
			count.Solved += open
		}
	}
	return count
}

func (c *Counter) classify(f *frame.Frame, isMine []byte) {
	c.kinds = slices.Grow(c.kinds[:0], f.Len())[:f.Len()]
	clear(c.kinds)
	for row := range f.Rows {
		for cell := f.Index(row, 0); cell < f.Index(row, f.Cols); cell++ {
			switch {
			case isMine[cell] == 1:
			case touches(f, isMine, cell, 1):
				c.kinds[cell] = lone
			default:
				c.kinds[cell] = zero
			}
		}
	}
	for cell, kind := range c.kinds {
		if kind == lone && touches(f, c.kinds, cell, zero) {
			c.kinds[cell] = other
		}
	}
}

func touches(f *frame.Frame, cells []byte, cell int, value byte) bool {
	for _, offset := range &f.Around {
		if cells[cell+offset] == value {
			return true
		}
	}
	return false
}

// takeGroup counts the cells of one kind that are linked to start, and marks them as counted.
func (c *Counter) takeGroup(f *frame.Frame, start int, isOpen func(cell int) bool) (cells, open int) {
	kind := c.kinds[start]
	c.kinds[start] = other
	c.stack = append(c.stack[:0], int32(start))
	for len(c.stack) > 0 {
		cell := int(c.stack[len(c.stack)-1])
		c.stack = c.stack[:len(c.stack)-1]
		cells++
		if isOpen != nil && isOpen(cell) {
			open++
		}
		for _, offset := range &f.Around {
			if c.kinds[cell+offset] == kind {
				c.kinds[cell+offset] = other
				c.stack = append(c.stack, int32(cell+offset))
			}
		}
	}
	return cells, open
}
