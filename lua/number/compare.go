package number

import "cmp"

// Equal returns a == b.
func (a Number) Equal(b Number) bool {
	if a.IsFloat || b.IsFloat {
		return a.difference(b) == 0
	}
	return a.Int == b.Int
}

// Less returns a < b.
func (a Number) Less(b Number) bool {
	if a.IsFloat || b.IsFloat {
		return a.difference(b) < 0
	}
	return a.Int < b.Int
}

// LessEqual returns a <= b.
func (a Number) LessEqual(b Number) bool {
	if a.IsFloat || b.IsFloat {
		return a.difference(b) <= 0
	}
	return a.Int <= b.Int
}

// difference has the exact sign of a - b, or is NaN if they have no order.
func (a Number) difference(b Number) float64 {
	if x, y := a.ToFloat(), b.ToFloat(); x != y {
		return x - y
	}
	if a.IsFloat == b.IsFloat {
		return 0
	}
	// Rounding the integer may have hidden a difference.
	i, aFits := a.ToInt()
	j, bFits := b.ToInt()
	switch {
	case !aFits:
		return 1
	case !bFits:
		return -1
	}
	return float64(cmp.Compare(i, j))
}
