package portable

import (
	"math"
	"math/bits"
)

// reduce writes a finite x, not negative, as a number of quarter turns and a rest within ±π/4.
func reduce(x float64) (quarters uint64, rest float64) {
	if x >= 1<<29 {
		return reduceLarge(x)
	}
	// π/4 in three parts, of which the first two multiply exactly (Cody and Waite's method).
	const high, middle, low = 7.85398125648498535156e-1, 3.77489470793079817668e-8, 2.69515142907905952645e-15
	eighths := (int64(x*(4/math.Pi)) + 1) &^ 1
	n := float64(eighths)
	return uint64(eighths >> 1), x - float64(n*high) - float64(n*middle) - float64(n*low)
}

// fourOverPi is 4/π in binary. The point follows the first word.
var fourOverPi = [...]uint64{
	0x0000000000000001, 0x45f306dc9c882a53, 0xf84eafa3ea69bb81, 0xb6c52b3278872083,
	0xfca2c757bd778ac3, 0x6e48dc74849ba5c0, 0x0c925dd413a32439, 0xfc3bd63962534e7d,
	0xd1046bea5d768909, 0xd338e04d68befc82, 0x7323ac7306a673e9, 0x3908bf177bf25076,
	0x3ff12fffbc0b301f, 0xde5e2316b414da3e, 0xda6cfd9e4f96136e, 0x9e8c7ecd3cbfd45a,
	0xea4f758fd7cbe2f6, 0x7a0e73ef14a525d4, 0xd7f6bf623f1aba10, 0xac06608df8f6d757,
}

// reduceLarge multiplies x by only those bits of 4/π that decide the last three bits of the product's
// whole part, and its fraction (Payne and Hanek's method).
func reduceLarge(x float64) (quarters uint64, rest float64) {
	fraction, exponent := math.Frexp(x)
	mantissa, first := uint64(fraction*(1<<53)), uint(exponent+8)
	word := func(i uint) uint64 {
		i += first / 64
		return fourOverPi[i]<<(first%64) | fourOverPi[i+1]>>(64-first%64)
	}
	lowest, _ := bits.Mul64(mantissa, word(2))
	high, low := bits.Mul64(mantissa, word(1))
	low, carry := bits.Add64(low, lowest, 0)
	high += mantissa*word(0) + carry

	eighths := high >> 61
	high, low = high<<3|low>>61, low<<3
	zeros := bits.LeadingZeros64(high)
	top := high<<zeros | low>>(64-zeros)
	rest = math.Ldexp(float64(top>>11), -53-zeros) - float64(eighths&1)
	return (eighths + 1) >> 1, float64(rest * (math.Pi / 4))
}

// sine returns the sine of so many quarter turns and a rest.
func sine(quarters uint64, rest float64) (y float64) {
	square := float64(rest * rest)
	if quarters&1 == 0 {
		y = mulAdd(rest*square, poly5(square, 1.58962301576546568060e-10, -2.50507477628578072866e-8, 2.75573136213857245213e-6,
			-1.98412698295895385996e-4, 8.33333333332211858878e-3, -1.66666666666666307295e-1), rest)
	} else {
		y = mulAdd(square*square, poly5(square, -1.13585365213876817300e-11, 2.08757008419747316778e-9, -2.75573141792967388112e-7,
			2.48015872888517045348e-5, -1.38888888888730564116e-3, 4.16666666666665929218e-2), 1-float64(0.5*square))
	}
	if quarters&2 != 0 {
		return -y
	}
	return y
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// signed returns y, negated if x is negative. It completes an odd function that was given |x|.
func signed(y, x float64) float64 {
	return math.Float64frombits(math.Float64bits(y) ^ math.Float64bits(x)&(1<<63))
}

// Sin takes radians.
func Sin(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	return signed(sine(reduce(math.Abs(x))), x)
}

// Cos takes radians.
func Cos(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	quarters, rest := reduce(math.Abs(x))
	return sine(quarters+1, rest)
}

// Tan takes radians.
func Tan(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	quarters, y := reduce(math.Abs(x))
	if square := float64(y * y); square > 1e-14 {
		p := poly2(square, -1.30936939181383777646e4, 1.15351664838587416140e6, -1.79565251976484877988e7)
		q := poly4(square, 1, 1.36812963470692954678e4, -1.32089234440210967447e6, 2.50083801823357915839e7, -5.38695755929454629881e7)
		y = mulAdd(y, square*p/q, y)
	}
	if quarters&1 != 0 {
		y = -1 / y
	}
	return signed(y, x)
}

// smallAtan is for |x| up to 0.66.
func smallAtan(x float64) float64 {
	square := float64(x * x)
	p := poly4(square, -8.750608600031904122785e-1, -1.615753718733365076637e1, -7.500855792314704667340e1,
		-1.228866684490136173410e2, -6.485021904942025371773e1)
	q := poly5(square, 1, 2.485846490142306297962e1, 1.650270098316988542046e2, 4.328810604912902668951e2,
		4.853903996359136964868e2, 1.945506571482613964425e2)
	return mulAdd(x, square*p/q, x)
}

// Atan returns radians.
func Atan(x float64) float64 {
	const halfPiError = 6.123233995736765886130e-17 // what π/2 loses as a float64
	switch size := math.Abs(x); {
	case size <= 0.66:
		return signed(smallAtan(size), x)
	case size > 1+math.Sqrt2:
		return signed(math.Pi/2-smallAtan(1/size)+halfPiError, x)
	default:
		return signed(math.Pi/4+smallAtan((size-1)/(size+1))+halfPiError/2, x)
	}
}

// Atan2 returns the angle of the point x, y, from -π to π.
func Atan2(y, x float64) float64 {
	if x == 0 || y == 0 || !finite(x) || !finite(y) {
		return math.Atan2(y, x) // a constant
	}
	angle := Atan(y / x)
	if x < 0 {
		angle += math.Copysign(math.Pi, y)
	}
	return angle
}

// Asin returns radians.
func Asin(x float64) float64 {
	size := math.Abs(x)
	if size > 1 {
		return math.NaN()
	}
	cosine := math.Sqrt(1 - float64(x*x))
	if size > 0.7 {
		return signed(math.Pi/2-Atan(cosine/size), x)
	}
	return Atan(x / cosine)
}

// Acos returns radians.
func Acos(x float64) float64 { return math.Pi/2 - Asin(x) }
