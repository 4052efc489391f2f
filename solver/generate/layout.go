package generate

import (
	"crypto/sha256"
	"math/bits"
	"math/rand/v2"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// layout is where the mines are, and the randomness that puts them there.
type layout struct {
	frame.Frame
	isMine  []byte  // 1 or 0, by index
	allowed []int32 // the cells that may hold a mine; after draw, the mines come first
	mines   int
	random  rand.ChaCha8
}

func newLayout(options Options) *layout {
	l := &layout{Frame: frame.New(options.Size.Rows, options.Size.Cols), mines: options.Mines}
	l.random.Seed(sha256.Sum256([]byte(options.Seed)))
	l.isMine = make([]byte, l.Len())
	l.allowed = make([]int32, 0, options.Size.Cells())
	for row := range l.Rows {
		for col := range l.Cols {
			if !options.keepsClear(row, col) {
				l.allowed = append(l.allowed, int32(l.Index(row, col)))
			}
		}
	}
	return l
}

// below returns a uniform number from 0 to n-1, by Lemire's method: the high word of a
// random word times n. The few low words below 2^64 mod n would make some results more
// likely than others, so it then draws again. It is written out because math/rand may
// change its method, and a seed must keep its board.
func (l *layout) below(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(l.random.Uint64(), bound)
		// -bound%bound is 2^64 mod bound. The first test only spares that division.
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// draw lays the mines out afresh, by the first swaps of a Fisher-Yates shuffle.
func (l *layout) draw() {
	clear(l.isMine)
	for i := range l.mines {
		j := i + l.below(len(l.allowed)-i)
		l.allowed[i], l.allowed[j] = l.allowed[j], l.allowed[i]
		l.isMine[l.allowed[i]] = 1
	}
}

// minesAround counts the mines among those neighbours of a cell that have a bit in
// mask, where bit d stands for the neighbour at Around[d].
func (l *layout) minesAround(cell int, mask byte) (mines int) {
	for ; mask != 0; mask &= mask - 1 {
		mines += int(l.isMine[cell+l.Around[bits.TrailingZeros8(mask)]])
	}
	return mines
}

func (l *layout) board() (solver.Grid[byte], error) {
	letters := make([]byte, 0, l.Rows*l.Cols)
	for row := range l.Rows {
		for _, isMine := range frame.Row(&l.Frame, l.isMine, row) {
			letter := byte('E')
			if isMine == 1 {
				letter = 'M'
			}
			letters = append(letters, letter)
		}
	}
	return solver.NewGrid(solver.Size{Rows: l.Rows, Cols: l.Cols}, letters)
}
