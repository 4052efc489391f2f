package render

import (
	"strconv"
	"strings"
)

// meanings explains the letters of games. A scene's facts explain the solver's marks.
var meanings = []struct {
	letter  byte
	meaning string
}{
	{'.', ". hidden"},
	{'E', "E hidden and safe"},
	{'M', "M hidden mine"},
	{'B', "B open with no mine around it"},
	{'F', "F flag"},
	{'X', "X opened mine"},
}

// TextOf returns scenes as aligned text, with an empty line between two.
func TextOf(scenes ...Scene) Body {
	size := 0
	for _, s := range scenes {
		size += s.textSize()
	}
	return Text(size, func(dst []byte) []byte {
		for i, s := range scenes {
			if i > 0 {
				dst = append(dst, '\n')
			}
			dst = s.appendText(dst)
		}
		return dst
	})
}

// widths returns the characters of a row's number, and of a column with the blank before it.
func (s Scene) widths() (margin, column int) {
	return max(digits(s.Size.Rows-1), 2), 1 + max(s.labelWidth(), digits(s.Size.Cols-1))
}

// gapBefore returns the blanks that keep a row's number from looking like one of its cells.
func gapBefore(column int) int {
	const firstCellWidth = 4
	return max(firstCellWidth-column, 0)
}

func (s Scene) textSize() int {
	const longestKey = 128
	margin, column := s.widths()
	size := (s.Size.Rows+1)*(margin+gapBefore(column)+s.Size.Cols*column+1) + longestKey
	for _, fact := range s.Facts {
		size += len(fact) + 1
	}
	return size
}

func (s Scene) appendText(dst []byte) []byte {
	margin, column := s.widths()
	label := make([]byte, 0, 8)
	gap := gapBefore(column)
	dst = appendPadded(dst, nil, margin+gap)
	for col := range s.Size.Cols {
		dst = appendPadded(dst, strconv.AppendInt(label, int64(col), 10), column)
	}
	var isShown [256]bool
	for row := range s.Size.Rows {
		dst = append(dst, '\n')
		dst = appendPadded(dst, strconv.AppendInt(label, int64(row), 10), margin)
		dst = appendPadded(dst, nil, gap)
		for col := range s.Size.Cols {
			tile := s.TileAt(row, col)
			isShown[tile.Letter] = true
			dst = appendPadded(dst, s.appendLabel(label, tile), column)
		}
	}
	dst = append(dst, "\n\n"...)
	for _, fact := range s.Facts {
		dst = append(dst, fact...)
		dst = append(dst, '\n')
	}
	return appendKey(dst, &isShown)
}

func appendPadded(dst, label []byte, width int) []byte {
	for range width - len(label) {
		dst = append(dst, ' ')
	}
	return append(dst, label...)
}

func appendKey(dst []byte, isShown *[256]bool) []byte {
	var key []string
	for _, m := range meanings {
		if isShown[m.letter] {
			key = append(key, m.meaning)
		}
	}
	if len(key) == 0 {
		return dst
	}
	return append(dst, "Key: "+strings.Join(key, ", ")+"\n"...)
}
