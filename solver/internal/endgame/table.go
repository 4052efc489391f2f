package endgame

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// showsMine stands for a mine among the numbers, 0 to 8, that a cell can show.
const showsMine = 9

// layoutSize is what a layout takes in the table and on the stack, without its shows.
const layoutSize = 80

// table says what each cell shows in each layout. A set is a list of indexes into it.
type table struct {
	layouts []layout
	shows   []byte   // by cell, then by layout
	keys    []uint64 // random, so that their sum tells one set from another
}

// layout has a bit for each cell in each word.
type layout struct {
	mines  uint64
	digits [4]uint64 // the binary digits of what each safe cell shows
}

// option is a cell to guess, and in how many layouts of a set it is safe.
type option struct{ cell, safe int32 }

func (t *table) showsOf(cell int) []byte { return t.shows[cell*len(t.layouts):][:len(t.layouts)] }

// load fills the table and returns the set of all layouts.
func (t *table) load(layouts, neighbours []uint64) (all []int32) {
	cells := len(layouts) * len(neighbours)
	t.layouts, t.keys = t.layouts[:0], t.keys[:0]
	t.shows = slices.Grow(t.shows[:0], cells)[:cells]
	keys := rand.NewPCG(1, 1)
	for i, mines := range layouts {
		l := layout{mines: mines}
		for cell, around := range neighbours {
			number := uint64(showsMine)
			if mines>>cell&1 == 0 {
				number = uint64(bits.OnesCount64(mines & around))
				for digit := range l.digits {
					l.digits[digit] |= number >> digit & 1 << cell
				}
			}
			t.shows[cell*len(layouts)+i] = byte(number)
		}
		t.layouts = append(t.layouts, l)
		t.keys = append(t.keys, keys.Uint64())
		all = append(all, int32(i))
	}
	return all
}

// survey returns the cells that are a mine in some layout of a set, and those that
// can show more than one number, because some digit of it is both 1 and 0.
func (t *table) survey(set []int32) (risky, informative uint64) {
	var one0, one1, one2, one3, zero0, zero1, zero2, zero3 uint64
	for _, i := range set {
		l := &t.layouts[i]
		risky |= l.mines
		one0, zero0 = one0|l.digits[0], zero0|^(l.digits[0]|l.mines)
		one1, zero1 = one1|l.digits[1], zero1|^(l.digits[1]|l.mines)
		one2, zero2 = one2|l.digits[2], zero2|^(l.digits[2]|l.mines)
		one3, zero3 = one3|l.digits[3], zero3|^(l.digits[3]|l.mines)
	}
	return risky, one0&zero0 | one1&zero1 | one2&zero2 | one3&zero3
}

// guesses appends the given cells that are worth trying, safest first. If cell c is a
// mine whenever d is, c is not: d is safe wherever c is, so it may as well come first.
func (t *table) guesses(options []option, set []int32, cells uint64) []option {
	var mines [MaxCells]int32
	var safeBeside [MaxCells]uint64 // the cells that are ever safe while this one is a mine
	for _, i := range set {
		layout := t.layouts[i].mines
		for rest := layout & cells; rest != 0; rest &= rest - 1 {
			cell := bits.TrailingZeros64(rest) % MaxCells
			mines[cell]++
			safeBeside[cell] |= ^layout
		}
	}
	for rest := cells; rest != 0; rest &= rest - 1 {
		if cell := bits.TrailingZeros64(rest) % MaxCells; cells>>cell&1 != 0 {
			cells &= safeBeside[cell] | 1<<cell
		}
	}
	for ; cells != 0; cells &= cells - 1 {
		cell := bits.TrailingZeros64(cells) % MaxCells
		// This is an insertion sort.
		next := option{cell: int32(cell), safe: int32(len(set)) - mines[cell]}
		at := len(options)
		options = append(options, next)
		for ; at > 0 && options[at-1].safe < next.safe; at-- {
			options[at] = options[at-1]
		}
		options[at] = next
	}
	return options
}
