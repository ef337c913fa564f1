package number

// Putting a number in an interface allocates, so the commonest ones are boxed once.
const leastBoxed, mostBoxed = -256, 4096

var boxed = func() (values [mostBoxed - leastBoxed + 1]struct{ float, int any }) {
	for i := range values {
		values[i].float, values[i].int = float64(i+leastBoxed), int64(i+leastBoxed)
	}
	return values
}()

// BoxInt returns i as an int64, without allocating if it is small.
func BoxInt(i int64) any {
	if leastBoxed <= i && i <= mostBoxed {
		return boxed[i-leastBoxed].int
	}
	return i
}

// BoxDouble returns x, without allocating if it is small and whole. It turns -0 into 0.
func BoxDouble(x float64) any {
	if i := int32(x); leastBoxed <= i && i <= mostBoxed && float64(i) == x {
		return boxed[i-leastBoxed].float
	}
	return x
}
