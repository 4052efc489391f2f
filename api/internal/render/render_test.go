package render

import (
	"bytes"
	"testing"

	"github.com/minesweeper/minesweeper/solver"
)

// A reply that outgrew its bound would hold memory that the gate does not count.
func TestSizesBoundWhatIsAppended(t *testing.T) {
	size := solver.Size{Rows: 30, Cols: 40}
	chances := make([]float64, size.Cells())
	for i := range chances {
		chances[i] = 1.2345678901234567e-300 * float64(1+i%7)
	}
	probabilities, _ := solver.NewGrid(size, chances)
	letters, _ := solver.NewGrid(size, bytes.Repeat([]byte("E"), size.Cells()))
	points := []solver.Point{{Row: 999, Col: 999}, {Row: 999, Col: 998}}
	for name, test := range map[string]struct {
		content []byte
		bound   int
	}{
		"probabilities": {AppendProbabilities(nil, probabilities), GridSize(size, ProbabilitySize)},
		"matrix":        {AppendMatrix(nil, letters), GridSize(size, MatrixCellSize)},
		"lines":         {AppendLines(nil, letters), GridSize(size, 1)},
		"points":        {AppendPoints(nil, points), PointsSize(points)},
	} {
		if len(test.content) > test.bound {
			t.Errorf("%s: %d bytes are over the bound of %d", name, len(test.content), test.bound)
		}
	}
}
