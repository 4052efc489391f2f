package judge

import (
	"bytes"
	"fmt"

	"github.com/minesweeper/minesweeper/api/internal/render"
	"github.com/minesweeper/minesweeper/api/internal/text"
	"github.com/minesweeper/minesweeper/solver"
)

func riskFormat() *format {
	f := &format{alphabet: solver.RiskLetters, hasCode: true, isSize: startsWithSize, isGlued: isRiskGlued}
	f.readLines = func(l *lines) (reading, error) { return l.riskCase(f) }
	f.isCaseLine = func(line []byte) bool {
		// The case may be whole on the line, after any title.
		for rest := line; len(rest) > 0; {
			var field []byte
			field, rest = cutField(rest)
			isLabel := len(field) > 0 && (!isDigit(field[0]) || field[len(field)-1] == ':')
			if isLabel && isWholeRisk(rest) {
				return true
			}
		}
		return false
	}
	return f
}

// ReadRisk reads a ZeroJudge k554 input: "N M", then N×M cells, either all on one line or
// a row on each. A board in source code will do too.
func ReadRisk(input []byte) (solver.Grid[byte], error) {
	found, _, err := read(input, riskFormat())
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	return found.Board, nil
}

func startsWithSize(line []byte) bool {
	rows, cols, _, ok := cutPair(line)
	return ok && solver.Size{Rows: rows, Cols: cols}.Check(solver.MaxSide) == nil
}

// isWholeRisk reports whether a line is a size and just its number of cells.
func isWholeRisk(line []byte) bool {
	if !startsWithSize(line) {
		return false
	}
	rows, cols, rest, _ := cutPair(line)
	_, found, err := new(lines).riskLine(nil, rest, solver.Size{})
	return err == nil && found == rows*cols
}

func (l *lines) riskCase(f *format) (reading, error) {
	header := l.line()
	afterHeader := *l
	field, err := l.riskField(header, f)
	if err != nil {
		return reading{}, afterHeader.explainRisk(header, f, err)
	}
	return reading{Case: Case{Board: field}, end: l.next}, nil
}

func (l *lines) riskField(header []byte, f *format) (solver.Grid[byte], error) {
	rows, cols, rest, ok := cutPair(header)
	if !ok {
		what := fmt.Sprintf(`the board's rows and columns as "N M" (1 to %d each)`, solver.MaxSide)
		return solver.Grid[byte]{}, l.expectedSize(what, header)
	}
	size := solver.Size{Rows: rows, Cols: cols}
	if err := l.checkSize(size, solver.MaxSide); err != nil {
		return solver.Grid[byte]{}, err
	}
	cells, err := l.riskCells(size, rest)
	if err != nil {
		return solver.Grid[byte]{}, err
	}
	if err := l.checkEnd(rows, f); err != nil {
		return solver.Grid[byte]{}, err
	}
	return solver.NewGrid(size, cells)
}

// explainRisk looks in the header of a refused case for the cause. l is just after it.
func (l *lines) explainRisk(header []byte, f *format, err error) error {
	rows, cols, rest, _ := cutPair(header)
	_, width, notRow := l.riskLine(nil, header, solver.Size{})
	below := *l
	hasLinesBelow := below.line() != nil
	isSize := startsWithSize(header)
	if notRow == nil && width > 0 && (!isSize || len(rest) > 0 && hasLinesBelow) {
		return l.faultf(`%v looks like a row, so the size is missing; start with a line "N M" of the rows and columns`,
			quoted(header))
	}
	if isSize && len(rest) == 0 && rows != cols {
		if _, swappedErr := l.riskField(fmt.Appendf(nil, "%d %d", cols, rows), f); swappedErr == nil {
			return withCure(err, `the height comes before the width, so these rows are "%d %d"`, cols, rows)
		}
	}
	return err
}

func (l *lines) riskCells(size solver.Size, afterHeader []byte) ([]byte, error) {
	if len(afterHeader) > 0 {
		cells, found, err := l.riskLine(nil, afterHeader, size)
		if err == nil && found != size.Cells() {
			err = l.faultf("a board of %d by %d has %s, but %d stand after the size; "+
				"put them all on this line, or each row on its own",
				size.Rows, size.Cols, text.Count(size.Cells(), "cell"), found)
		}
		return cells, err
	}
	var cells []byte
	for row := 1; row <= size.Rows; row++ {
		line := l.line()
		if line == nil {
			return nil, expected(l.mark, fmt.Sprintf("row %d of %d", row, size.Rows), nil)
		}
		var found int
		var err error
		cells, found, err = l.riskLine(withRoom(cells, size), line, size)
		if err != nil || row == 1 && found == size.Cells() {
			return cells, err
		}
		if found != size.Cols {
			return nil, l.faultf("row %d should have %s, but has %d; the size says %s, then %s",
				row, text.Count(size.Cols, "cell"), found,
				text.Count(size.Rows, "row"), text.Count(size.Cols, "column"))
		}
	}
	return cells, nil
}

// riskLine counts the cells of a line, and appends as many as the size allows.
func (l *lines) riskLine(cells, line []byte, size solver.Size) (_ []byte, found int, err error) {
	for ; len(line) > 0; found++ {
		letter := solver.RiskLetters.Upper(line[0])
		// Nearly every cell is a digit and one separator before the next digit.
		if letter != 0 && len(line) > 2 && isSeparator(line[1]) && !isSeparator(line[2]) && line[1] != '"' {
			line = line[2:]
		} else {
			var field []byte
			field, line = cutField(line)
			if err := l.checkRiskCell(field, found+1); err != nil {
				return nil, 0, err
			}
		}
		if len(cells) < size.Cells() {
			cells = append(cells, letter)
		}
	}
	return cells, found, nil
}

func (l *lines) checkRiskCell(field []byte, col int) error {
	_, isWhole := wholeNumber(field)
	switch {
	case isWhole && solver.RiskLetters.Upper(field[0]) != 0 && (len(field) == 1 || field[1] == '.'):
		return nil
	case text.HasEmoji(field):
		return l.faultf("cell %d is an emoji; write each cell as a plain digit: %v", col, solver.RiskLetters)
	default:
		return l.faultf("cell %d is %v; use %v, with a blank, comma or semicolon between cells",
			col, quoted(field), solver.RiskLetters)
	}
}

// isRiskGlued finds a number of columns that runs into the first cell, with just enough cells
// after it. So "2 20 11 0" was the size "2 2" and the rows "0 1" and "1 0".
func isRiskGlued(source []byte) bool {
	field, rest := cutField(fromFirstDigit(source))
	rows, _ := wholeNumber(field)
	second, _ := cutField(rest)
	rest = rest[:len(rest)-len(bytes.TrimLeft(rest, "0123456789 ,;"))]
	digits := 0
	for _, b := range rest {
		if isDigit(b) {
			digits++
		}
	}
	const longestSide = len("1000")
	for length := 1; length < min(len(second), longestSide+1); length++ {
		cols, ok := wholeNumber(second[:length])
		if ok && rows > 0 && second[0] != '0' && rows*cols == digits-length {
			return true
		}
	}
	return false
}

// AppendRisk appends the judge's answer for what [solver.Risk] returned.
func AppendRisk(dst []byte, risk solver.Grid[uint16], highest int) []byte {
	for r := range risk.Size().Rows {
		dst = append(render.AppendRisks(dst, risk.Row(r), highest, ' '), '\n')
	}
	return dst
}
