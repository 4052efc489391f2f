package deduce

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/solver/internal/frame"
)

// decisive has, for each mask of Unknown neighbours, a bit for each entry of
// Position.needs that settles them all or cannot be met.
var decisive = func() (table [256]uint32) {
	for near := range table {
		for entry := range maxOpen + 1 {
			need := entry - openBase
			if (need <= 0 || need >= bits.OnesCount8(byte(near))) && (near != 0 || need != 0) {
				table[near] |= 1 << entry
			}
		}
	}
	return table
}()

func isDecisive(near, entry byte) int { return int(decisive[near] >> (entry & 31) & 1) }

// Propagate settles all that single numbers force. It reports false on a conflict.
func (p *Position) Propagate() bool {
	for len(p.pending) > 0 && p.Conflict == 0 {
		i := int(p.pending[len(p.pending)-1])
		p.pending = p.pending[:len(p.pending)-1]
		switch need := p.Need(i); need {
		case 0:
			p.markAll(i, p.UnknownMask[i], false)
		case p.UnknownAround(i):
			p.markAll(i, p.UnknownMask[i], true)
		default:
			if isDecisive(p.UnknownMask[i], p.needs[i]) != 0 {
				p.Conflict = i
			}
		}
	}
	return p.Conflict == 0
}

func (p *Position) markAll(i int, mask byte, mines bool) {
	for ; mask != 0; mask &= mask - 1 {
		p.Mark(p.Neighbour(i, mask), mines)
	}
}

// shared[row][col] is the mask of those neighbours of a cell that also touch the
// cell that is row-2 below and col-2 to the right of it.
var shared = func() (table [5][5]byte) {
	for i := range 25 {
		for d, place := range [8]int{0, 1, 2, 3, 5, 6, 7, 8} {
			down, across := place/3-1-(i/5-2), place%3-1-(i%5-2)
			if max(down, -down, across, -across) == 1 {
				table[i/5][i%5] |= 1 << d
			}
		}
	}
	return table
}()

// ComparePairs settles what two overlapping numbers force: if one needs so many
// more mines than the other that its own cells must all be mines, the other's own
// cells are safe. It reports whether it settled anything, in which case another
// call may settle more. The position must be propagated, and stays so.
func (p *Position) ComparePairs() bool {
	unknownsBefore := p.Unknowns
	for _, number := range p.Frontier() {
		if a := int(number); p.compared[a] != p.UnknownMask[a] && p.Conflict == 0 {
			p.compared[a] = p.UnknownMask[a]
			p.compareAround(a)
		}
	}
	return p.Unknowns < unknownsBefore && p.Conflict == 0
}

func (p *Position) compareAround(a int) {
	for row := range 5 {
		start := a + (row-2)*p.Stride - 2
		// Only Open has this bit.
		for open := frame.Load(p.Kinds, start) & (uint64(Open) * 0x01_01010101); open != 0; open &= open - 1 {
			col := bits.TrailingZeros64(open) / 8
			b := start + col
			if p.UnknownMask[a]&shared[row][col] == 0 || a == b {
				continue
			}
			onlyA, onlyB := p.UnknownMask[a]&^shared[row][col], p.UnknownMask[b]&^shared[4-row][4-col]
			surplus := p.Need(a) - p.Need(b)
			minesAtA := surplus == bits.OnesCount8(onlyA)
			if onlyA|onlyB == 0 || !minesAtA && -surplus != bits.OnesCount8(onlyB) {
				continue
			}
			p.markAll(a, onlyA, minesAtA)
			p.markAll(b, onlyB, !minesAtA)
			if !p.Propagate() {
				return
			}
		}
	}
}
