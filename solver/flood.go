package solver

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// countMines gives every hidden cell its number and tallies the board, eight
// cells at a time. A byte's sum is at most 9, so it never carries into the next.
// The sum takes in the cell itself, which changes only the unused number of a mine.
func (g *Game) countMines() {
	cells, stride := g.cells, g.frame.Stride
	minesAt := func(i int) uint64 { return frame.Load(cells, i) >> mineShift & frame.Ones }
	columnsAt := func(i int) uint64 { return minesAt(i-stride) + minesAt(i) + minesAt(i+stride) }

	var before uint64
	here := columnsAt(g.frame.First())
	for i, end := g.frame.First(), g.frame.End(); i < end; i += frame.WordCells {
		after := columnsAt(i + frame.WordCells)
		numbers := here + (here<<8 | before>>56) + (here>>8 | after<<56)
		word := frame.Load(cells, i)
		mines := word >> mineShift & frame.Ones
		hidden := ^word >> openShift & frame.Ones
		frame.Store(cells, i, word|numbers&(hidden*numberBits))
		g.mines += bits.OnesCount64(mines)
		g.hiddenSafe += bits.OnesCount64(hidden &^ mines)
		g.lost = g.lost || mines&^hidden != 0
		before, here = here, after
	}
}

// open opens the cell at index i, unless it is open or flagged.
func (g *Game) open(i int) {
	switch cell := g.cells[i]; {
	case cell&(openBit|flagBit) != 0:
	case cell&mineBit != 0:
		g.cells[i] |= openBit
		g.lost = true
	case cell == hiddenBlank:
		g.flood(i)
	default:
		g.cells[i] |= openBit
		g.hiddenSafe--
	}
}

// flood opens the hidden blank at start and all that follows from it. It takes
// a whole run of blanks at a time, then looks along the rows above and below.
func (g *Game) flood(start int) {
	cells := g.cells
	g.runs = append(g.runs[:0], int32(start))
	for len(g.runs) > 0 {
		left := int(g.runs[len(g.runs)-1])
		g.runs = g.runs[:len(g.runs)-1]
		if cells[left] != hiddenBlank {
			continue
		}
		right := left
		for ; frame.Load(cells, right) == hiddenBlank; right += frame.WordCells {
			frame.Store(cells, right, frame.Ones*openBit)
		}
		for ; cells[right] == hiddenBlank; right++ {
			cells[right] = openBit
		}
		for left--; cells[left] == hiddenBlank; left-- {
			cells[left] = openBit
		}
		g.hiddenSafe -= right - left - 1

		// Neither end is a hidden blank, so these do not recurse.
		g.open(left)
		g.open(right)
		g.openBeside(left-g.frame.Stride, right-left+1)
		g.openBeside(left+g.frame.Stride, right-left+1)
	}
}

// openBeside handles the length cells from start, which touch a run of blanks
// and so hold no mine. It opens the numbers and queues each run of blanks.
func (g *Game) openBeside(start, length int) {
	var blankBefore uint64
	for i := start; length > 0; i, length = i+frame.WordCells, length-frame.WordCells {
		word := frame.Load(g.cells, i)
		inRange := frame.Ones >> (8 * max(frame.WordCells-length, 0))
		hidden := inRange &^ (word>>openShift | word>>flagShift)
		if hidden == 0 {
			blankBefore = 0
			continue
		}
		// Adding 15 carries out of the number's four bits unless it is 0.
		const allNumbers = frame.Ones * numberBits
		numbers := hidden & ((word&allNumbers + allNumbers) >> 4)
		frame.Store(g.cells, i, word|numbers<<openShift)
		g.hiddenSafe -= bits.OnesCount64(numbers)

		blanks := hidden &^ numbers
		for starts := blanks &^ (blanks<<8 | blankBefore); starts != 0; starts &= starts - 1 {
			g.runs = append(g.runs, int32(i+bits.TrailingZeros64(starts)/8))
		}
		blankBefore = blanks >> 56
	}
}
