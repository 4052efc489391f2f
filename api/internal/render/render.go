// Package render appends boards and lists to a reply. It does by hand what a
// JSON encoder does several times slower; all that it writes is ASCII that needs
// no escapes. Each Size function bounds what its Append function needs, so that
// the memory can be reserved first.
package render

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/solver"
)

// endList replaces the comma after a list's last item, if there is one.
func endList(dst []byte) []byte {
	if dst[len(dst)-1] == ',' {
		dst = dst[:len(dst)-1]
	}
	return append(dst, ']')
}

// AppendList appends a JSON array of n items.
func AppendList(dst []byte, n int, appendItem func(dst []byte, i int) []byte) []byte {
	dst = append(dst, '[')
	for i := range n {
		dst = append(appendItem(dst, i), ',')
	}
	return endList(dst)
}

// AppendInt appends a label, such as `,"mines":`, and a number.
func AppendInt(dst []byte, label string, n int) []byte {
	return strconv.AppendInt(append(dst, label...), int64(n), 10)
}

// AppendPoint appends [row,col].
func AppendPoint(dst []byte, p solver.Point) []byte {
	return append(AppendInt(AppendInt(dst, "[", p.Row), ",", p.Col), ']')
}

// PointsSize bounds AppendPoints.
func PointsSize(points []solver.Point) int { return len(points)*len("[999,999],") + 2 }

// AppendPoints appends [[row,col],...].
func AppendPoints(dst []byte, points []solver.Point) []byte {
	return AppendList(dst, len(points), func(dst []byte, i int) []byte { return AppendPoint(dst, points[i]) })
}

// GridSize bounds a grid whose cells take up to perCell bytes each, with their
// separators.
func GridSize(size solver.Size, perCell int) int { return size.Rows*(size.Cols*perCell+3) + wordSlack }

// AppendLines appends ["ab","cd"], at 1 byte a cell.
func AppendLines(dst []byte, grid solver.Grid[byte]) []byte {
	return AppendList(dst, grid.Size().Rows, func(dst []byte, r int) []byte {
		return append(append(append(dst, '"'), grid.Row(r)...), '"')
	})
}

// MatrixCellSize is what AppendMatrix writes for a cell.
const MatrixCellSize = len(`"E",`)

// AppendMatrix appends [["a","b"],["c","d"]].
func AppendMatrix(dst []byte, grid solver.Grid[byte]) []byte {
	return AppendList(dst, grid.Size().Rows, func(dst []byte, r int) []byte {
		return endList(appendQuoted(append(dst, '['), grid.Row(r)))
	})
}

// QuotedPair is the little-endian word of `"?","?",` with 0 for both letters,
// which belong in bytes 1 and 5.
const QuotedPair = ('"' | '"'<<16 | ','<<24) * (1 | 1<<32)

func appendQuoted(dst, letters []byte) []byte {
	start, size := len(dst), len(letters)*MatrixCellSize
	dst = slices.Grow(dst, size)[:start+size]
	out := dst[start:]
	for ; len(letters) >= 4 && len(out) >= 16; letters, out = letters[4:], out[16:] {
		binary.LittleEndian.PutUint64(out, QuotedPair|uint64(letters[0])<<8|uint64(letters[1])<<40)
		binary.LittleEndian.PutUint64(out[8:], QuotedPair|uint64(letters[2])<<8|uint64(letters[3])<<40)
	}
	for i, letter := range letters {
		binary.LittleEndian.PutUint32(out[i*MatrixCellSize:], QuotedPair>>32|uint32(letter)<<8)
	}
	return dst
}
