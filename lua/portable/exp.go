package portable

import "math"

// The natural logarithm of 2 in two parts, of which the first multiplies exactly.
const ln2High, ln2Low = 6.93147180369123816490e-1, 1.90821492927058770002e-10

// Exp returns e to the power x. It sums Taylor's series for a sixteenth of what is left of x without
// its multiples of ln 2, and squares that four times.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 750) {
		return math.Exp(x) // 0, infinity or NaN
	}
	const high, low = 0.69314718055966295651160180568695068359375, 0.28235290563031577122588448175013436e-12
	twos := math.RoundToEven(float64(x * math.Log2E))
	x = float64(math.FMA(-twos, low, math.FMA(-twos, high, x)) / 16)
	sum := 1.0 / 40320
	for _, coefficient := range [...]float64{1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1} {
		sum = math.FMA(sum, x, coefficient)
	}
	lessOne := float64(x * sum)
	for range 3 {
		lessOne = float64(lessOne * (lessOne + 2))
	}
	return scale(math.FMA(lessOne, lessOne+2, 1), int(twos))
}

// scale is math.Ldexp, and quicker for the usual exponents.
func scale(x float64, exponent int) float64 {
	if -1000 < exponent && exponent < 1000 {
		return float64(x * math.Float64frombits(uint64(exponent+1023)<<52))
	}
	return math.Ldexp(x, exponent)
}

// Exp2 returns 2 to the power x.
func Exp2(x float64) float64 {
	if !(math.Abs(x) < 1100) {
		return math.Exp2(x) // 0, infinity or NaN
	}
	whole := math.Trunc(x + math.Copysign(0.5, x))
	high, low := float64((x-whole)*ln2High), float64((whole-x)*ln2Low)
	r := high - low
	square := float64(r * r)
	c := r - float64(square*poly4(square, 4.13813679705723846039e-8, -1.65339022054652515390e-6, 6.61375632143793436117e-5,
		-2.77777777770155933842e-3, 1.66666666666666657415e-1))
	return scale(1-(low-r*c/(2-c)-high), int(whole))
}

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if x <= 0 || !finite(x) {
		return math.Log(x) // an infinity or NaN
	}
	f, exponent := math.Frexp(x)
	if f <= math.Sqrt2/2 {
		f, exponent = f+f, exponent-1
	}
	f--
	twos, s := float64(exponent), f/(2+f)
	s2 := float64(s * s)
	s4 := float64(s2 * s2)
	odd := s2 * poly3(s4, 1.479819860511658591e-1, 1.818357216161805012e-1, 2.857142874366239149e-1, 6.666666666666735130e-1)
	even := s4 * poly2(s4, 1.531383769920937332e-1, 2.222219843214978396e-1, 3.999999999940941908e-1)
	series, halfSquare := float64(odd)+float64(even), float64(0.5*f*f)
	return float64(twos*ln2High) - (halfSquare - mulAdd(s, halfSquare+series, float64(twos*ln2Low)) - f)
}

// Pow returns x to the power y: by squaring for the whole part of y, and by Exp and Log for the rest.
func Pow(x, y float64) float64 {
	size := math.Abs(y)
	whole := math.Trunc(size)
	fraction := size - whole
	if x == 0 || !finite(x) || !(size < 1<<63) || size == 0.5 || x < 0 && fraction != 0 {
		return math.Pow(x, y) // a constant or a square root
	}
	if fraction > 0.5 {
		whole, fraction = whole+1, fraction-1
	}
	result, twos := 1.0, 0
	if fraction != 0 {
		result = Exp(float64(fraction * Log(x)))
	}
	// The powers of two are counted apart, so that only the last step can overflow.
	const farOutOfRange = 1 << 12
	base, baseTwos := math.Frexp(x)
	for n := int64(whole); n > 0; n >>= 1 {
		if max(baseTwos, -baseTwos) > farOutOfRange {
			twos += baseTwos
			break
		}
		if n&1 != 0 {
			result, twos = result*base, twos+baseTwos
		}
		base, baseTwos = float64(base*base), 2*baseTwos
		if base < 0.5 {
			base, baseTwos = base+base, baseTwos-1
		}
	}
	if y < 0 {
		result, twos = 1/result, -twos
	}
	return scale(result, twos)
}

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	if size := math.Abs(x); size > 0.5 {
		e := Exp(size)
		return signed((e-1/e)/2, x)
	}
	square := float64(x * x)
	p := poly3(square, -0.2630563213397497062819489e2, -0.2894211355989563807284660366e4, -0.8991272022039509355398013511e5, -0.6307673640497716991184787251e6)
	return p * x / poly3(square, 1, -0.173678953558233699533450911e3, 0.1521517378790019070696485176e5, -0.6307673640497716991212077277e6)
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	e := Exp(math.Abs(x))
	return float64((e + 1/e) / 2)
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if size >= 0.625 {
		return signed(1-2/(Exp(size+size)+1), x)
	}
	square := float64(x * x)
	p := poly2(square, -9.64399179425052238628e-1, -9.92877231001918586564e1, -1.61468768441708447952e3)
	q := poly3(square, 1, 1.12811678491632931402e2, 2.23548839060100448583e3, 4.84406305325125486048e3)
	return signed(size+size*square*p/q, x)
}
