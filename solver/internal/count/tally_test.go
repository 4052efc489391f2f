package count

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func (t tally) big() *big.Float {
	return new(big.Float).SetMantExp(big.NewFloat(t.mantissa), 256*t.exponent)
}

func TestDotEqualsBigFloats(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	draw := func() tally {
		if rng.IntN(4) == 0 {
			return tally{}
		}
		return tally{math.Exp2(256 * rng.Float64()), rng.IntN(4)}
	}
	for range 10000 {
		a, b, want := []tally{draw(), draw(), draw()}, []tally{draw(), draw(), draw()}, new(big.Float)
		for i := range a {
			want.Add(want, new(big.Float).Mul(a[i].big(), b[i].big()))
		}
		got := dot(a, b).big()
		miss := new(big.Float).Sub(got, want)
		if miss.Abs(miss).Cmp(new(big.Float).Mul(want, big.NewFloat(1e-15))) > 0 {
			t.Fatalf("dot(%v, %v) = %v, want %v", a, b, got, want)
		}
	}
}

func TestTinyChanceIsNotCertainty(t *testing.T) {
	few, many := tally{1, 0}, tally{1, 6} // 1 in 1e462
	for _, o := range []odds{{few, many}, {many, few}} {
		if p := o.probability(); !(p > 0 && p < 1) || min(p, 1-p) > 1e-15 {
			t.Errorf("%v gives %v", o, p)
		}
	}
}
