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
	l.isMine, l.allowed = make([]byte, l.Len()), make([]int32, 0, options.Size.Cells())
	for row := range l.Rows {
		for col := range l.Cols {
			if !options.keepsClear(row, col) {
				l.allowed = append(l.allowed, int32(l.Index(row, col)))
			}
		}
	}
	return l
}

// below returns a uniform number from 0 to n-1, by Lemire's multiplication. It
// repeats with a chance below n/2^64.
func (l *layout) below(n int) int {
	bound := uint64(n)
	for {
		if high, low := bits.Mul64(l.random.Uint64(), bound); low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// draw lays the mines out afresh, by the first steps of a Fisher-Yates shuffle.
func (l *layout) draw() {
	clear(l.isMine)
	for i := range l.mines {
		j := i + l.below(len(l.allowed)-i)
		l.allowed[i], l.allowed[j] = l.allowed[j], l.allowed[i]
		l.isMine[l.allowed[i]] = 1
	}
}

// minesAround has bit d set if the neighbour of cell at Around[d] is a mine.
func (l *layout) minesAround(cell int) byte {
	above, beside, below := frame.Load(l.isMine, cell-l.Stride-1), frame.Load(l.isMine, cell-1), frame.Load(l.isMine, cell+l.Stride-1)
	neighbours := above&0xffffff | beside&1<<24 | beside&(1<<16)<<16 | below<<40
	// The product gathers the low bit of each byte in the top byte.
	return byte(neighbours * 0x0102040810204080 >> 56)
}

func (l *layout) board() (solver.Grid[byte], error) {
	letters := make([]byte, 0, l.Rows*l.Cols)
	for row := range l.Rows {
		for _, isMine := range frame.Row(&l.Frame, l.isMine, row) {
			letters = append(letters, "EM"[isMine&1])
		}
	}
	return solver.NewGrid(solver.Size{Rows: l.Rows, Cols: l.Cols}, letters)
}
