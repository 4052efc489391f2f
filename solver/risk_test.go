package solver

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func plainRisk(field Grid[byte]) []uint16 {
	risk, cols := make([]uint16, len(field.cells)), field.size.Cols
	for mine, letter := range field.cells {
		for cell := range risk {
			down, across := mine/cols-cell/cols, mine%cols-cell%cols
			if letter == '1' && down*down+across*across <= 1 || letter == '2' && (down == 0 || across == 0) {
				risk[cell]++
			}
		}
	}
	return risk
}

func TestRiskEqualsDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		field := randomGrid(rng, '0', "12")
		want := plainRisk(field)
		got, highest, err := Risk(field)
		if err != nil || !slices.Equal(got.cells, want) || highest != int(slices.Max(want)) {
			t.Fatalf("Risk(%q) = %v, %d, %v, want %v", Lines(field), got.cells, highest, err, want)
		}
	}
}

func TestRiskHasNoCap(t *testing.T) {
	size := Size{MaxSide, MaxSide}
	risk, highest, err := Risk(Grid[byte]{size, bytes.Repeat([]byte("2"), size.Cells())})
	if err != nil || highest != 1999 || slices.Min(risk.cells) != 1999 {
		t.Errorf("highest = %d, err = %v, want 1999 everywhere", highest, err)
	}
}
