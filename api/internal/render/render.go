// Package render writes the bodies of replies. It knows nothing of HTTP.
//
// Boards and lists are appended by hand, which is several times as fast as a JSON encoder;
// all of it is ASCII that needs no escapes. Each Size function bounds what its Append
// function needs, so that the memory can be reserved first.
package render

import (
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
	dst = AppendInt(dst, "[", p.Row)
	dst = AppendInt(dst, ",", p.Col)
	return append(dst, ']')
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
		dst = append(dst, '"')
		dst = append(dst, grid.Row(r)...)
		return append(dst, '"')
	})
}

// MatrixCellSize is what AppendMatrix writes for a cell.
const MatrixCellSize = len(`"E",`)

// AppendMatrix appends [["a","b"],["c","d"]].
func AppendMatrix(dst []byte, grid solver.Grid[byte]) []byte {
	return AppendList(dst, grid.Size().Rows, func(dst []byte, r int) []byte {
		dst = append(dst, '[')
		for _, letter := range grid.Row(r) {
			dst = append(dst, '"', letter, '"', ',')
		}
		return endList(dst)
	})
}
