package judge

import (
	"bytes"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// ReadRisk reads a ZeroJudge k554 input: "N M", then N×M cells, either all on
// one line or a row on each.
func ReadRisk(input []byte) (solver.Grid[byte], error) {
	s := newScanner(input)
	// Some spreadsheets quote every field.
	if bytes.IndexByte(s.text, '"') >= 0 {
		s.text = bytes.ReplaceAll(s.text, []byte(`"`), []byte(" "))
	}
	header := s.line()
	rows, cols, rest, ok := cutPair(header)
	if !ok {
		return solver.Grid[byte]{}, s.expected(fmt.Sprintf(`the board's size as "rows columns" (1 to %d each)`, solver.MaxSide), header)
	}
	size := solver.Size{Rows: rows, Cols: cols}
	if err := s.checkSize(size, solver.MaxSide); err != nil {
		return solver.Grid[byte]{}, err
	}
	cells, err := s.riskCells(size, rest)
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	if err := s.checkEnd(rows); err != nil {
		return solver.Grid[byte]{}, err
	}
	return solver.NewGrid(size, cells)
}

func (s *scanner) riskCells(size solver.Size, afterHeader []byte) ([]byte, error) {
	cells := s.roomFor(size)
	if len(afterHeader) > 0 {
		cells, found, err := s.riskLine(cells, afterHeader)
		if err == nil && found != size.Cells() {
			err = s.errorf("a board of %d by %d has %s, but %d stand after the size; put them all on this line, or each row on its own",
				size.Rows, size.Cols, text.Count(size.Cells(), "cell"), found)
		}
		return cells, err
	}
	for r := range size.Rows {
		line := s.line()
		if line == nil {
			return nil, s.expected(fmt.Sprintf("row %d of %d", r+1, size.Rows), nil)
		}
		var found int
		var err error
		if cells, found, err = s.riskLine(cells, line); err != nil || r == 0 && found == size.Cells() {
			return cells, err
		}
		if found != size.Cols {
			return nil, s.errorf("row %d should have %s, but has %d; the size says %s, then %s",
				r+1, text.Count(size.Cols, "cell"), found, text.Count(size.Rows, "row"), text.Count(size.Cols, "column"))
		}
	}
	return cells, nil
}

// riskLine counts the cells of a line and appends those that fit in cells.
func (s *scanner) riskLine(cells, line []byte) (_ []byte, found int, err error) {
	for ; len(line) > 0; found++ {
		letter := solver.RiskLetters.Upper(line[0])
		// Nearly every cell is a digit and one separator before the next digit.
		if letter != 0 && len(line) > 2 && isSeparator(line[1]) && !isSeparator(line[2]) {
			line = line[2:]
		} else {
			var field []byte
			field, line = cutField(line)
			if _, whole := wholeNumber(field); letter == 0 || !whole || len(field) > 1 && field[1] != '.' {
				return nil, 0, s.errorf("cell %d is %s; use %v, with a blank, comma or semicolon between cells",
					found+1, text.Quote(field), solver.RiskLetters)
			}
		}
		if len(cells) < cap(cells) {
			cells = append(cells, letter)
		}
	}
	return cells, found, nil
}

// AppendRisk appends the judge's answer for what [solver.Risk] returned.
func AppendRisk(dst []byte, risk solver.Grid[uint16], highest int) []byte {
	for r := range risk.Size().Rows {
		dst = append(render.AppendRisks(dst, risk.Row(r), highest, ' '), '\n')
	}
	return dst
}
