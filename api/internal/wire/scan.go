package wire

import (
	"bytes"
	"encoding/binary"

	"github.com/minesweeper/minesweeper/solver"
)

// scannedBoard is the result of the fast path. A board is nearly all of a
// request, and the JSON library spends longer on it than the whole game takes.
// So scanBoard reads a flawless, plainly written board by itself, and the library
// sees the body with a stub in its place. On anything else scanBoard gives up,
// and reader.Board reads the board and words the faults.
//
// The name is found by a plain search, so the result counts only if the library
// then meets the stub as the request's own board.
type scannedBoard struct {
	grid    solver.Grid[byte]
	nameEnd int  // the offset after "board", or 0 if nothing was scanned
	end     int  // the offset after the board
	taken   bool // whether it proved to be the request's board
}

const (
	boardName = `"board"`
	boardStub = ":[]"
)

func (s scannedBoard) found() bool { return s.nameEnd > 0 }

func (s scannedBoard) splice(dst, body []byte) []byte {
	dst = append(dst, body[:s.nameEnd]...)
	dst = append(dst, boardStub...)
	return append(dst, body[s.end:]...)
}

func scanBoard(body []byte, alphabet *solver.Alphabet, maxSide int) scannedBoard {
	_, afterName, _ := bytes.Cut(body, []byte(boardName))
	rest, hasColon := cutToken(afterName, ':')
	rest, isArray := cutToken(rest, '[')
	if !hasColon || !isArray {
		return scannedBoard{}
	}
	var buffer [solver.MaxSide]byte
	var size solver.Size
	var cells []byte
	for more := true; more; {
		before := len(rest)
		var width int
		width, rest = scanRow(buffer[:maxSide], rest, alphabet)
		if size.Rows == 0 && width > 0 {
			size.Cols = width
			mostRows := min(before/(before-len(rest)), maxSide) // if all are as long as this one
			cells = make([]byte, 0, width*mostRows)
		}
		size.Rows++
		if width == 0 || width != size.Cols || size.Rows > maxSide {
			return scannedBoard{}
		}
		cells = append(cells, buffer[:width]...)
		rest, more = cutToken(rest, ',')
	}
	rest, closed := cutToken(rest, ']')
	grid, err := solver.NewGrid(size, cells)
	// The splice copies all but the board, which is not worth it if that is most of
	// a large body.
	others := len(body) - (len(afterName) - len(rest))
	if !closed || err != nil || others > max(len(body)/2, maxPooled) {
		return scannedBoard{}
	}
	return scannedBoard{grid: grid, nameEnd: len(body) - len(afterName), end: len(body) - len(rest)}
}

// scanRow reads a row into row and returns its width, or 0 to give up.
func scanRow(row, in []byte, alphabet *solver.Alphabet) (width int, rest []byte) {
	if in, isArray := cutToken(in, '['); isArray {
		return scanArray(row, in, alphabet)
	}
	in, isString := cutToken(in, '"')
	// No alphabet has a backslash, so an escaped quote cannot be taken for the end.
	letters, rest, closed := bytes.Cut(in, []byte(`"`))
	if !isString || !closed || len(letters) > len(row) {
		return 0, nil
	}
	for i, b := range letters {
		row[i] = alphabet.Upper(b)
		if row[i] == 0 {
			return 0, nil
		}
	}
	return len(letters), rest
}

func scanArray(row, in []byte, alphabet *solver.Alphabet) (width int, rest []byte) {
	width, in = scanCompact(row, in, alphabet)
	for i := 0; width < len(row); i++ {
		i = skipSpace(in, i)
		switch {
		case i+2 < len(in) && in[i] == '"' && in[i+2] == '"':
			row[width] = alphabet.Upper(in[i+1])
			i += len(`"E"`)
		case i < len(in) && in[i] >= '0' && in[i] <= '9':
			row[width] = alphabet.Upper(in[i])
			i++
		default:
			return 0, nil
		}
		i = skipSpace(in, i)
		if row[width] == 0 || i == len(in) || in[i] != ',' && in[i] != ']' {
			return 0, nil
		}
		width++
		if in[i] == ']' {
			return width, in[i+1:]
		}
	}
	return 0, nil
}

// scanCompact takes four cells at a time for as long as they are written as
// `"E","E","E","E",` or as `0,0,0,0,`.
func scanCompact(row, in []byte, alphabet *solver.Alphabet) (width int, rest []byte) {
	const (
		// quotedPair is the little-endian word of `"?","?",` with 0 for both letters.
		quotedPair  = ('"' | '"'<<16 | ','<<24) * (1 | 1<<32)
		letterBytes = 0x0000ff00_0000ff00
		digitBits   = 0x00070007_00070007 // what tells '0' to '7' apart
		fourZeros   = ('0' | ','<<8) * 0x00010001_00010001
	)
	free := row
	for ; len(in) >= 16 && len(free) >= 4; in, free = in[16:], free[4:] {
		a, b, c, d := alphabet.Upper(in[1]), alphabet.Upper(in[5]), alphabet.Upper(in[9]), alphabet.Upper(in[13])
		odd := (binary.LittleEndian.Uint64(in) ^ quotedPair) | (binary.LittleEndian.Uint64(in[8:]) ^ quotedPair)
		if odd&^letterBytes != 0 || a == 0 || b == 0 || c == 0 || d == 0 {
			break
		}
		free[0], free[1], free[2], free[3] = a, b, c, d
	}
	for ; len(in) >= 8 && len(free) >= 4; in, free = in[8:], free[4:] {
		a, b, c, d := alphabet.Upper(in[0]), alphabet.Upper(in[2]), alphabet.Upper(in[4]), alphabet.Upper(in[6])
		if binary.LittleEndian.Uint64(in)&^digitBits != fourZeros || a == 0 || b == 0 || c == 0 || d == 0 {
			break
		}
		free[0], free[1], free[2], free[3] = a, b, c, d
	}
	return len(row) - len(free), in
}

// skipSpace returns the offset of the first byte from i on that is not space.
func skipSpace(in []byte, i int) int {
	const spaces uint64 = 1<<' ' | 1<<'\n' | 1<<'\r' | 1<<'\t'
	for i < len(in) && in[i] <= ' ' && spaces>>in[i]&1 != 0 {
		i++
	}
	return i
}

// cutToken takes the next byte after any space if it is token.
func cutToken(in []byte, token byte) (rest []byte, found bool) {
	if i := skipSpace(in, 0); i < len(in) && in[i] == token {
		return in[i+1:], true
	}
	return in, false
}
