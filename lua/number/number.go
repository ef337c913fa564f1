// Package number is Lua 5.3's arithmetic, on 64-bit integers and on floats.
package number

import (
	"math"

	"tty8/lua/portable"
)

// A Number is an integer or a float. The field for the other kind is zero.
type Number struct {
	Int     int64
	Float   float64
	IsFloat bool
}

// Int returns an integer.
func Int(i int64) Number { return Number{Int: i} }

// Float returns a float.
func Float(x float64) Number { return Number{Float: x, IsFloat: true} }

// From returns a Lua value as a number, if it is an int64 or a float64.
func From(v any) (n Number, ok bool) {
	if i, ok := v.(int64); ok {
		return Number{Int: i}, true
	}
	x, ok := v.(float64)
	return Number{Float: x, IsFloat: true}, ok
}

// Value returns the number as a Lua value.
func (a Number) Value() any {
	if a.IsFloat {
		return a.Float
	}
	return a.Int
}

// ToFloat returns the nearest float.
func (a Number) ToFloat() float64 {
	if a.IsFloat {
		return a.Float
	}
	return float64(a.Int)
}

// ToInt returns the integer that is exactly equal, if there is one.
func (a Number) ToInt() (int64, bool) {
	if a.IsFloat {
		return FloatToInt(a.Float)
	}
	return a.Int, true
}

// FloatToInt returns the integer that is exactly x, if there is one.
func FloatToInt(x float64) (int64, bool) {
	i := int64(x)
	return i, float64(i) == x && x < 1<<63 // which some processors convert to the largest integer
}

// Add returns a + b.
func (a Number) Add(b Number) Number {
	if a.IsFloat || b.IsFloat {
		return Number{Float: a.ToFloat() + b.ToFloat(), IsFloat: true}
	}
	return Number{Int: a.Int + b.Int}
}

// Sub returns a - b.
func (a Number) Sub(b Number) Number {
	if a.IsFloat || b.IsFloat {
		return Number{Float: a.ToFloat() - b.ToFloat(), IsFloat: true}
	}
	return Number{Int: a.Int - b.Int}
}

// Mul returns a * b.
func (a Number) Mul(b Number) Number {
	if a.IsFloat || b.IsFloat {
		return Number{Float: a.ToFloat() * b.ToFloat(), IsFloat: true}
	}
	return Number{Int: a.Int * b.Int}
}

// Negate returns -a.
func (a Number) Negate() Number {
	if a.IsFloat {
		return Float(-a.Float)
	}
	return Int(-a.Int)
}

// Mod returns a % b, unless that divides an integer by zero.
func (a Number) Mod(b Number) (n Number, ok bool) {
	if a.IsFloat || b.IsFloat {
		return Float(FloatMod(a.ToFloat(), b.ToFloat())), true
	}
	if b.Int == 0 {
		return n, false
	}
	m := a.Int % b.Int
	if m != 0 && m^b.Int < 0 {
		m += b.Int
	}
	return Int(m), true
}

// FloorDiv returns a // b, unless that divides an integer by zero.
func (a Number) FloorDiv(b Number) (n Number, ok bool) {
	if a.IsFloat || b.IsFloat {
		return Float(math.Floor(a.ToFloat() / b.ToFloat())), true
	}
	if b.Int == 0 {
		return n, false
	}
	q := a.Int / b.Int
	if a.Int^b.Int < 0 && q*b.Int != a.Int {
		q--
	}
	return Int(q), true
}

// FloatMod returns a % b, which takes the sign of b.
func FloatMod(a, b float64) float64 {
	// The first two ways are as exact as math.Mod, and many times faster.
	if i, j := uint32(a), uint32(b); float64(i) == a && float64(j) == b && i != 0 && j != 0 {
		return float64(i % j)
	}
	var m float64
	if q := math.Trunc(a / b); math.Abs(q) < 1<<52 && !math.IsInf(b, 0) {
		const lowHalf = 1<<27 - 1
		if math.Abs(q) < 1<<26 && math.Float64bits(b)&lowHalf == 0 && math.Abs(a) < 0x1p1000 {
			m = a - float64(q*b) // the product is exact, and a browser has no quick FMA
		} else {
			m = math.FMA(-q, b, a)
		}
		if m != 0 && (m < 0) != (a < 0) { // the quotient was rounded away from 0
			m += math.Copysign(b, a)
		}
		m = math.Copysign(m, a)
	} else {
		m = math.Mod(a, b)
	}
	if m != 0 && (m < 0) != (b < 0) {
		m += b
	}
	return m
}

// Pow returns a ^ b.
func Pow(a, b float64) float64 {
	if b == 2 {
		return a * a
	}
	if e := int32(b); a == 2 && float64(e) == b && -1022 <= e && e <= 1023 { // how carts shift floats
		return math.Float64frombits(uint64(e+1023) << 52)
	}
	return portable.Pow(a, b)
}

// ShiftLeft returns a << by. A negative count shifts right, with zeros coming in.
func ShiftLeft(a, by int64) int64 {
	if by < 0 {
		return int64(uint64(a) >> uint64(-by))
	}
	return a << by
}

// ShiftRight returns a >> by.
func ShiftRight(a, by int64) int64 {
	if by < 0 {
		return a << uint64(-by)
	}
	return int64(uint64(a) >> by)
}
