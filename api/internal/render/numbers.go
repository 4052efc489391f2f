package render

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/solver"
)

const (
	// maxRisk is above any risk: a full row, a full column and five cells more.
	maxRisk = 2*solver.MaxSide + 5
	// wordSlack is the room that storing a whole word for a short item needs.
	wordSlack = 8
)

// riskDigits holds each risk's digits as a little-endian word, with their count
// in the top byte, so that a risk is written with one store.
var riskDigits = func() (table [maxRisk]uint64) {
	for risk := range table {
		var word [8]byte
		word[7] = byte(copy(word[:], strconv.Itoa(risk)))
		table[risk] = binary.LittleEndian.Uint64(word[:])
	}
	return table
}()

// RiskCellSize is the most that AppendRisks writes for a cell.
func RiskCellSize(highest int) int { return int(riskDigits[highest]>>56) + 1 }

// AppendRisks appends one row of risks, none above highest, with a separator
// between them.
func AppendRisks(dst []byte, row []uint16, highest int, separator byte) []byte {
	end := len(dst)
	dst = slices.Grow(dst, len(row)*RiskCellSize(highest)+wordSlack)
	dst = dst[:cap(dst)]
	for _, risk := range row {
		digits := riskDigits[risk]
		binary.LittleEndian.PutUint64(dst[end:end+8], digits)
		end += int(digits >> 56)
		dst[end] = separator
		end++
	}
	return dst[:end-1]
}

// ProbabilitySize is the most that AppendProbabilities writes for a cell.
const ProbabilitySize = len("1.2345678901234567e-300,")

// AppendProbability appends the shortest text that reads back as p.
func AppendProbability(dst []byte, p float64) []byte { return strconv.AppendFloat(dst, p, 'g', -1, 64) }

// AppendProbabilities appends [[p,p],[p,p]]. Most cells repeat the one before,
// whose text is then copied.
func AppendProbabilities(dst []byte, grid solver.Grid[float64]) []byte {
	var previous []byte
	last := -1.0
	return AppendList(dst, grid.Size().Rows, func(dst []byte, r int) []byte {
		dst = append(dst, '[')
		for _, p := range grid.Row(r) {
			if p != last {
				previous = append(AppendProbability(previous[:0], p), ',')
				last = p
			}
			dst = append(dst, previous...)
		}
		return endList(dst)
	})
}
