package judge

import (
	"bytes"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

// ReadRisk reads a ZeroJudge k554 input: "N M", then N×M cells, either all on
// one line or a row on each. A matrix will do too.
func ReadRisk(input []byte) (solver.Grid[byte], error) {
	s := newScanner(input)
	if s.skipTitle(solver.RiskLetters, startsWithSize) {
		field, err := s.matrix(solver.RiskLetters)
		if err != nil {
			return field, err
		}
		return field, s.checkMatrixEnd(solver.RiskLetters)
	}
	s.unquote()
	header := s.line()
	again := *s
	field, err := s.riskField(header)
	if err != nil {
		return field, again.explainRisk(header, err)
	}
	return field, nil
}

func startsWithSize(line []byte) bool {
	rows, cols, _, ok := cutPair(line)
	return ok && solver.Size{Rows: rows, Cols: cols}.Check(solver.MaxSide) == nil
}

func (s *scanner) riskField(header []byte) (solver.Grid[byte], error) {
	rows, cols, rest, ok := cutPair(header)
	if !ok {
		return solver.Grid[byte]{}, s.expectedSize(fmt.Sprintf(`the board's rows and columns as "N M" (1 to %d each)`, solver.MaxSide), header)
	}
	size := solver.Size{Rows: rows, Cols: cols}
	if err := s.checkSize(size, solver.MaxSide); err != nil {
		return solver.Grid[byte]{}, err
	}
	cells, err := s.riskCells(size, rest)
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	// Lines of numbers beyond those of the output are another case's.
	outputLines := rows
	err = s.checkEnd(rows, solver.RiskLetters, func(line []byte) bool {
		if len(bytes.TrimLeft(line, "0123456789 ,;")) == 0 {
			outputLines--
		}
		return outputLines < 0
	})
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	return solver.NewGrid(size, cells)
}

// explainRisk looks in the header of a refused case for the cause. s is just after it.
func (s *scanner) explainRisk(header []byte, err error) error {
	rows, cols, rest, _ := cutPair(header)
	below := *s
	if _, width, notRow := s.riskLine(nil, header); notRow == nil && width > 0 && (!startsWithSize(header) || len(rest) > 0 && below.line() != nil) {
		return s.errorf(`%s looks like a row, so the size is missing; start with a line "N M" of the rows and columns`, text.Quote(header))
	}
	if startsWithSize(header) && len(rest) == 0 && rows != cols {
		if _, swappedErr := s.riskField(fmt.Appendf(nil, "%d %d", cols, rows)); swappedErr == nil {
			return withCure(err, `the height comes before the width, so these rows are "%d %d"`, cols, rows)
		}
	}
	return err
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
