package solver

// Risk returns how many mines hit each cell of a field written in
// [RiskLetters], and the highest of those counts. A '1' hits its own cell and
// the four beside it. A '2' hits its row and its column, and its own cell once.
//
// It takes time in proportion to the cells, whatever the mines.
func Risk(field Grid[byte]) (risk Grid[uint16], highest int, err error) {
	if err := RiskLetters.Check(field); err != nil {
		return Grid[uint16]{}, 0, err
	}
	size := field.size
	inRow, inCol := make([]uint16, size.Rows), make([]uint16, size.Cols)
	for r := range inRow {
		var total uint16
		for c, letter := range field.Row(r) {
			total += hitsLine(letter)
			inCol[c] += hitsLine(letter)
		}
		inRow[r] = total
	}

	risk = blankGrid[uint16](size)
	noMines := make([]byte, size.Cols)
	for r := range inRow {
		above, below := noMines, noMines
		if r > 0 {
			above = field.Row(r - 1)
		}
		if r+1 < size.Rows {
			below = field.Row(r + 1)
		}
		highestInRow := riskOfRow(risk.Row(r), above, field.Row(r), below, inRow[r], inCol)
		highest = max(highest, int(highestInRow))
	}
	return risk, highest, nil
}

// The lowest bit of '0', '1' and '2' is set only in '1', and the next only in
// '2'. Reading those bits spares a branch that random mines would mispredict.
func hitsBeside(letter byte) uint16 { return uint16(letter & 1) }
func hitsLine(letter byte) uint16   { return uint16(letter >> 1 & 1) }

func riskOfRow(risk []uint16, above, row, below []byte, inRow uint16, inCol []uint16) (highest uint16) {
	risk, above, below, inCol = risk[:len(row)], above[:len(row)], below[:len(row)], inCol[:len(row)]
	var fromLeft uint16
	for c, letter := range row {
		hits := fromLeft + hitsBeside(letter) + hitsBeside(above[c]) + hitsBeside(below[c])
		if c+1 < len(row) {
			hits += hitsBeside(row[c+1])
		}
		// A '2' is in both totals of its own cell, but hits it once.
		hits += inRow + inCol[c] - hitsLine(letter)
		risk[c] = hits
		highest = max(highest, hits)
		fromLeft = hitsBeside(letter)
	}
	return highest
}
