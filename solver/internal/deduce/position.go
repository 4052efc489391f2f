// Package deduce holds what a player knows of a board, and extends it by the
// rules that need only one or two numbers.
//
// Seeds depend on it. The dealer repairs a board where [Position.Propagate] and
// [Position.ComparePairs] get stuck, so they may settle neither more nor less than
// they do. Stronger rules belong in another package.
package deduce

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/solver"
	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// Kind is what is known of a cell.
type Kind = byte

// The kinds of cell. Only Unknown has bit 0 and only Mine bit 1, which lets Load
// pick them out of a word.
const (
	Border  Kind = 0
	Unknown Kind = 1
	Mine    Kind = 2
	Safe    Kind = 4 // proved safe, but not open
	Open    Kind = 8
)

// A cell's entry in Position.needs starts from one of these and drops by one for
// each known mine around it. The two ranges never meet, so the entry alone tells
// whether the cell is an open number.
const (
	openBase   = 8 // plus the number
	hiddenBase = 31
	maxOpen    = openBase + 8
)

// Position is the knowledge of a board, indexed by its Frame. The zero value is
// ready for Reset, Load or CopyFrom.
type Position struct {
	frame.Frame
	Kinds []Kind
	// UnknownMask has bit d set if the neighbour at Around[d] is Unknown.
	UnknownMask []byte
	// Unknowns counts the Unknown cells, and MinesLeft the mines among them.
	Unknowns, MinesLeft int
	// Mines is the total.
	Mines int
	// Proved lists the cells that became Safe. The caller may drain it.
	Proved []int32
	// Conflict is an open number that cannot be met, or 0.
	Conflict int

	needs    []byte
	compared []byte  // each number's UnknownMask when it was last compared with others
	planes   []byte  // backs the four slices of cells
	numbers  []int32 // a superset of Frontier
	pending  []int32 // numbers that may settle their neighbours
}

// resize empties the position, which then has only Border cells.
func (p *Position) resize(f frame.Frame) {
	n := f.Len()
	p.planes = slices.Grow(p.planes[:0], 4*n)[:4*n]
	clear(p.planes)
	p.Frame = f
	p.Kinds = p.planes[:n:n]
	p.UnknownMask = p.planes[n : 2*n : 2*n]
	p.needs = p.planes[2*n : 3*n : 3*n]
	p.compared = p.planes[3*n:]
	p.Proved, p.numbers, p.pending = p.Proved[:0], p.numbers[:0], p.pending[:0]
	p.Conflict = 0
}

// CopyFrom makes p a copy of other.
func (p *Position) CopyFrom(other *Position) {
	if p.Frame != other.Frame {
		p.resize(other.Frame)
	}
	copy(p.planes, other.planes)
	p.Unknowns = other.Unknowns
	p.MinesLeft, p.Mines = other.MinesLeft, other.Mines
	p.Conflict = other.Conflict
	p.Proved = append(p.Proved[:0], other.Proved...)
	p.numbers = append(p.numbers[:0], other.numbers...)
	p.pending = append(p.pending[:0], other.pending...)
}

// Point returns the cell at an index.
func (p *Position) Point(i int) solver.Point {
	row, col := p.RowCol(i)
	return solver.Point{Row: row, Col: col}
}

// Need returns how many mines are among the Unknown neighbours of an open cell.
func (p *Position) Need(i int) int { return int(p.needs[i]) - openBase }

// UnknownAround returns how many neighbours of a cell are Unknown.
func (p *Position) UnknownAround(i int) int { return bits.OnesCount8(p.UnknownMask[i]) }

// Neighbour returns the neighbour of cell i for the lowest bit of a mask like UnknownMask.
func (p *Position) Neighbour(i int, mask byte) int { return i + p.Around[bits.TrailingZeros8(mask)&7] }

// Frontier returns the open cells that have Unknown neighbours. The slice is
// valid until the position changes.
func (p *Position) Frontier() []int32 {
	kept := 0
	for _, i := range p.numbers {
		p.numbers[kept] = i
		kept += (int(p.UnknownMask[i]) + 255) >> 8 // 1 unless UnknownMask is 0
	}
	p.numbers = p.numbers[:kept]
	return p.numbers
}

// Reveal opens an Unknown or Safe cell that has need mines among its Unknown
// neighbours. For an open cell it replaces the need.
func (p *Position) Reveal(i, need int) {
	if p.Kinds[i] == Unknown {
		p.settle(i, 0)
	}
	if p.Kinds[i] != Open && p.UnknownMask[i] != 0 {
		p.numbers = append(p.numbers, int32(i))
	}
	p.Kinds[i] = Open
	p.needs[i] = byte(openBase + need)
	p.compared[i] = 0
	if isDecisive(p.UnknownMask[i], p.needs[i]) != 0 {
		p.pending = append(p.pending, int32(i))
	}
}

// Show opens an Unknown or Safe cell that shows number.
func (p *Position) Show(i, number int) { p.Reveal(i, number-(hiddenBase-int(p.needs[i]))) }

// Mark records what an Unknown cell holds.
func (p *Position) Mark(i int, isMine bool) {
	if isMine {
		p.MarkMine(i)
	} else {
		p.MarkSafe(i)
	}
}

// MarkSafe records that an Unknown cell holds no mine.
func (p *Position) MarkSafe(i int) {
	p.Kinds[i] = Safe
	p.Proved = append(p.Proved, int32(i))
	p.settle(i, 0)
}

// MarkMine records that an Unknown cell holds a mine.
func (p *Position) MarkMine(i int) {
	p.Kinds[i] = Mine
	p.MinesLeft--
	p.settle(i, 1)
}

// settle tells the neighbours of a cell that it is no longer Unknown. This is
// the hottest loop of every search, so it queues them without a branch.
func (p *Position) settle(i int, mines byte) {
	p.Unknowns--
	top := len(p.pending)
	p.pending = slices.Grow(p.pending, len(p.Around))
	queue, queued := (*[8]int32)(p.pending[top:top+8]), 0
	near, needs := p.UnknownMask, p.needs[:len(p.UnknownMask)]
	for d, offset := range &p.Around {
		j := i + offset
		mask, need := near[j]&^(0x80>>d), needs[j]-mines
		near[j], needs[j] = mask, need
		queue[queued&7] = int32(j)
		queued += isDecisive(mask, need)
	}
	p.pending = p.pending[:top+queued]
}
