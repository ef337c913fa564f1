package lua

import "math"

// wideResults are the latest results of bit operators that are past 2^53, by a hash of the doubles
// that they became. A bit operator that is given such a double takes the bits that it lost from
// here, so that a chain of them, such as an xorshift generator, is exact on all 64.
type wideResults [1 << 8]int64

func (w *wideResults) slot(n float64) *int64 {
	const golden = 0x9e3779b97f4a7c15
	return &w[math.Float64bits(n)*golden>>56]
}

func (w *wideResults) number(bits int64) float64 {
	n := float64(bits)
	if math.Abs(n) >= MaxInteger {
		*w.slot(n) = bits
	}
	return n
}

func (w *wideResults) bits(n float64) (int64, bool) {
	if math.Abs(n) >= MaxInteger && float64(*w.slot(n)) == n {
		return *w.slot(n), true
	}
	return toBits(n)
}
