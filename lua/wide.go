package lua

// This file stands in for 64-bit integers in a dialect whose only numbers are doubles.

import (
	"math"

	"tty8/lua/number"
)

// wrapToInteger converts the numbers that Lua 5.3 would have held in 64 bits. Its sums and products
// wrap where doubles grow, and a hash that masks one must not fail.
func wrapToInteger(x float64) (int64, bool) {
	switch i, whole := number.FloatToInt(x); {
	case whole:
		return i, true
	case x == 1<<63: // 0x7fffffffffffffff, rounded
		return math.MaxInt64, true
	case math.Abs(x) > 1<<63 && !math.IsInf(x, 0):
		return int64(math.Remainder(x, 1<<64)/2) << 1, true // halved, so that 2^63 converts too
	}
	return 0, false
}

// wideResults are the latest results of bit operators that are past 2^53, by a hash of the doubles
// that they became. A bit operator that is given such a double takes the bits that it lost from
// here, so that a chain of them, such as an xorshift generator, is exact on all 64.
type wideResults [1 << 8]int64

func (w *wideResults) slot(x float64) *int64 {
	const golden = 0x9e3779b97f4a7c15
	return &w[math.Float64bits(x)*golden>>56]
}

func (w *wideResults) remember(bits int64) { *w.slot(float64(bits)) = bits }

func (w *wideResults) bits(x float64) (int64, bool) {
	if math.Abs(x) >= MaxInteger && float64(*w.slot(x)) == x {
		return *w.slot(x), true
	}
	return wrapToInteger(x)
}
