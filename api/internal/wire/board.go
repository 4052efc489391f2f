package wire

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// Board reads a rectangle of the schema's letters, in upper case. A row is a
// string or an array of cells.
func (r *reader) Board() *solver.Grid[byte] {
	if r.scanned.found() && int(r.decoder.InputOffset()) == r.scanned.nameEnd {
		r.value()
		r.scanned.taken = true
		return new(r.scanned.grid)
	}
	if !r.enter('[', "an array of rows, each a string or an array of cells") {
		return nil
	}
	faultsBefore := len(r.faults)
	var size solver.Size
	var cells []byte
	size.Rows = r.items(r.maxSide, func(int) {
		var width int
		var isRow bool
		cells, width, isRow = r.row(cells)
		switch {
		case !isRow:
		case width < 1 || width > r.maxSide:
			r.faultf("the row has %d cells; use 1 to %d", width, r.maxSide)
		case size.Cols == 0:
			size.Cols = width
		case width != size.Cols && r.hasSpacedRow:
			r.faultf("the rows differ in length without their blanks, and a blank is not a cell; use %s", r.legend)
		case width != size.Cols:
			r.faultf("the row has %s, but the first row has %d; make every row the same length",
				text.Count(width, "cell"), size.Cols)
		}
	})
	if size.Rows < 1 || size.Rows > r.maxSide {
		// Too many rows matters more than what is wrong inside them.
		r.faults = r.faults[:faultsBefore]
		r.faultf("the board has %d rows; use 1 to %d", size.Rows, r.maxSide)
	}
	grid, err := solver.NewGrid(size, cells)
	if err != nil || len(r.faults) > faultsBefore {
		return nil
	}
	return &grid
}

func (r *reader) row(cells []byte) (_ []byte, width int, isRow bool) {
	if r.decoder.PeekKind() == '[' {
		r.skipToken()
		width = r.items(r.maxSide, func(int) { cells = append(cells, r.letter()) })
		return cells, width, true
	}
	value := r.value()
	letters, isString := unquote(value)
	if !isString {
		r.reject(value, "a row: a string of cells or an array of them")
		return cells, 0, false
	}
	if text.HasEmoji(letters) {
		r.rejectEmoji()
		return cells, 0, false
	}
	typed := narrow(letters)
	letters = unspace(typed)
	r.hasSpacedRow = r.hasSpacedRow || len(letters) < len(typed)
	width = utf8.RuneCount(letters)
	if width > r.maxSide {
		return cells, width, true
	}
	for col := 0; len(letters) > 0 && !r.full(); col++ {
		character := text.FirstCharacter(letters)
		letter := r.alphabet.Upper(character[0])
		if letter == 0 {
			pointer := string(r.decoder.StackPointer()) + "/" + strconv.Itoa(col)
			r.faultAt(pointer, "found %s; use %s", text.Quote(character), r.legend)
		}
		cells = append(cells, letter)
		letters = letters[len(character):]
	}
	return cells, width, true
}

// unspace returns the cells of a row that has one blank between each two, and any other
// row as it is. Blanks elsewhere may stand for cells, so they are refused.
func unspace(row []byte) []byte {
	if len(row)%2 == 0 || bytes.IndexByte(row, ' ') != 1 {
		return row
	}
	cells := make([]byte, 0, len(row)/2+1)
	for i, b := range row {
		if (b == ' ') != (i%2 == 1) {
			return row
		}
		if b != ' ' {
			cells = append(cells, b)
		}
	}
	return cells
}

func (r *reader) letter() byte {
	value := r.value()
	spelling, _ := spell(value)
	spelling = narrow(spelling)
	if len(spelling) == 1 && r.alphabet.Upper(spelling[0]) != 0 {
		return r.alphabet.Upper(spelling[0])
	}
	if text.HasEmoji(spelling) {
		r.rejectEmoji()
		return 0
	}
	r.reject(value, r.legend)
	return 0
}

// rejectEmoji quotes nothing, since an emoji digit is a plain one and two invisible characters.
func (r *reader) rejectEmoji() {
	r.faultf("found emoji; write each cell as a plain character: %s", r.legend)
}
