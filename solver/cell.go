package solver

import "github.com/minesweeper/minesweeper/solver/internal/frame"

// A game keeps each cell in one byte, so that counting and flooding can treat
// eight cells as one word. A hidden, unflagged cell with no mine near it is 0.
const (
	mineShift = 4
	openShift = 5
	flagShift = 6

	numberBits = 0x0f // the mines around a hidden cell, or what an open one shows
	mineBit    = 1 << mineShift
	openBit    = 1 << openShift
	flagBit    = 1 << flagShift
	invalidBit = 0x80 // only in letter tables

	hiddenBlank = 0
	// borderCell counts as open, so nothing ever opens it.
	borderCell = openBit
)

// byteMap translates between letters and cells.
type byteMap [256]byte

var (
	fieldToCell = cellsOf(FieldLetters, map[byte]byte{'X': mineBit, 'O': 0})
	gameToCell  = cellsOf(GameLetters, map[byte]byte{'M': mineBit, 'E': 0, 'B': openBit, 'X': openBit | mineBit})

	cellToGame        = lettersOf('E', 'M', 'B')
	cellToView        = lettersOf('.', '.', '0')
	cellToFlaggedView = withFlags(*cellToView)
	cellToLayout      = whenHidden(*cellToGame)
)

// cellsOf maps the named letters as given and the alphabet's others, its
// digits, to open numbers.
func cellsOf(alphabet *Alphabet, named map[byte]byte) *byteMap {
	var cells byteMap
	for i := range cells {
		letter := alphabet.Upper(byte(i))
		cell, isNamed := named[letter]
		switch {
		case isNamed:
			cells[i] = cell
		case letter == 0:
			cells[i] = invalidBit
		default:
			cells[i] = openBit | (letter - '0')
		}
	}
	return &cells
}

func lettersOf(hiddenSafe, hiddenMine, blank byte) *byteMap {
	var letters byteMap
	for cell := range letters {
		switch state := cell & (openBit | mineBit); {
		case state == 0:
			letters[cell] = hiddenSafe
		case state == mineBit:
			letters[cell] = hiddenMine
		case state == openBit|mineBit:
			letters[cell] = 'X'
		case cell&numberBits == 0:
			letters[cell] = blank
		default:
			letters[cell] = '0' + byte(cell&numberBits)
		}
	}
	return &letters
}

func withFlags(letters byteMap) *byteMap {
	for cell := range letters {
		if cell&flagBit != 0 {
			letters[cell] = 'F'
		}
	}
	return &letters
}

func whenHidden(letters byteMap) *byteMap {
	for cell := range letters {
		letters[cell] = letters[cell&^openBit]
	}
	return &letters
}

// translate maps src into dst and returns the union of the words it wrote.
func (m *byteMap) translate(dst, src []byte) (union uint64) {
	// The loop is unrolled because its bookkeeping costs more than a lookup.
	for ; len(src) >= 8 && len(dst) >= 8; src, dst = src[8:], dst[8:] {
		word := uint64(m[src[0]]) | uint64(m[src[1]])<<8 | uint64(m[src[2]])<<16 | uint64(m[src[3]])<<24 |
			uint64(m[src[4]])<<32 | uint64(m[src[5]])<<40 | uint64(m[src[6]])<<48 | uint64(m[src[7]])<<56
		frame.Store(dst, 0, word)
		union |= word
	}
	for i, b := range src {
		dst[i] = m[b]
		union |= uint64(m[b])
	}
	return union
}
