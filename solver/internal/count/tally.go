package count

import "math"

// tally is a count of layouts, which on a large board has thousands of digits:
// the value is mantissa × 2^(256 × exponent). A tally is 0 or has a mantissa of
// at least 1, so nothing underflows, and a tally is 0 only if the true count is.
// That makes certainty exact although the arithmetic rounds.
type tally struct {
	mantissa float64
	exponent int
}

const (
	radix     = 0x1p256
	tallySize = 16
)

// shrink[n] is radix^-n, or 0 where that is far below the rounding error.
var shrink = [4]float64{1, 1 / radix, 1 / radix / radix, 0}

// plus returns t + mantissa × radix^exponent, for a mantissa that is 0 or from 1
// to radix². The conversions forbid fused operations, which only some CPUs have.
func (t tally) plus(mantissa float64, exponent int) tally {
	if gap := t.exponent - exponent; gap >= 0 {
		t.mantissa += float64(mantissa * shrink[min(gap, 3)])
	} else if mantissa != 0 {
		t = tally{mantissa + float64(t.mantissa*shrink[min(-gap, 3)]), exponent}
	}
	if t.mantissa >= radix {
		return tally{t.mantissa / radix, t.exponent + 1}
	}
	return t
}

// times returns t × factor, for a factor between 1/radix and radix. The product
// must not be below 1.
func (t tally) times(factor float64) tally {
	if product := t.mantissa * factor; product >= 1 {
		return tally{}.plus(product, t.exponent)
	}
	return tally{t.mantissa * factor * radix, t.exponent - 1}
}

func (t tally) log() float64 { return math.Log(t.mantissa) + float64(float64(t.exponent)*256*math.Ln2) }

// addScaled adds src × factor to dst.
func addScaled(dst, src []tally, factor tally) {
	dst = dst[:len(src)]
	for i, t := range src {
		dst[i] = dst[i].plus(t.mantissa*factor.mantissa, t.exponent+factor.exponent)
	}
}

func dot(a, b []tally) (sum tally) {
	b = b[:len(a)]
	for i, t := range a {
		sum = sum.plus(t.mantissa*b[i].mantissa, t.exponent+b[i].exponent)
	}
	return sum
}

// odds weighs the cells of a group that are mines against those that are safe.
type odds struct{ mine, safe tally }

// add counts layouts in which the given numbers of the cells are mines and safe.
func (o *odds) add(layouts tally, mines, safe int) {
	o.mine = o.mine.plus(layouts.mantissa*float64(mines), layouts.exponent)
	o.safe = o.safe.plus(layouts.mantissa*float64(safe), layouts.exponent)
}

// probability is 0 or 1 only if that is certain.
func (o *odds) probability() float64 {
	const leastDoubt, mostDoubt = 1e-300, 1 - 0x1p-53
	switch {
	case o.mine.mantissa == 0:
		return 0
	case o.safe.mantissa == 0:
		return 1
	}
	safe := o.safe.mantissa
	if gap := o.safe.exponent - o.mine.exponent; gap != 0 {
		safe = math.Ldexp(safe, 256*gap)
	}
	return min(max(o.mine.mantissa/(o.mine.mantissa+safe), leastDoubt), mostDoubt)
}
