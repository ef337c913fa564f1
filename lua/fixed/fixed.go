// Package fixed implements 16.16 fixed-point arithmetic that matches PICO-8's bit for bit.
//
// The Lua runtime holds these numbers as float64s, which represent every Num exactly.
package fixed

import (
	"math"
	"math/bits"

	"tty8/lua/portable"
)

// A Num is a number in units of 1/65536. Go's + and - on it wrap as PICO-8's do.
type Num int32

// One is 1.0, and Max is the largest Num.
const (
	One Num = 1 << 16
	Max Num = math.MaxInt32
)

// FromInt wraps i into range.
func FromInt(i int) Num { return Num(i << 16) }

// FromFloat rounds towards zero, and wraps into range.
func FromFloat(f float64) Num { return Num(int64(f * float64(One))) }

// Float returns n exactly.
func (n Num) Float() float64 { return float64(n) * (1.0 / float64(One)) }

// Int rounds down.
func (n Num) Int() int { return int(n >> 16) }

// Floor rounds down.
func (n Num) Floor() Num { return n &^ (One - 1) }

// Mul rounds down and wraps.
func (n Num) Mul(m Num) Num { return Num(int64(n) * int64(m) >> 16) }

// Div rounds towards zero. Overflow and division by zero give ±Max.
func (n Num) Div(m Num) Num {
	if m == 0 {
		if n < 0 {
			return -Max
		}
		return Max
	}
	if m == One {
		return n
	}
	return Num(min(max(int64(n)<<16/int64(m), -int64(Max)), int64(Max)))
}

// Mod is never negative, whatever the signs. Anything modulo zero is zero.
func (n Num) Mod(m Num) Num {
	if m == 0 {
		return 0
	}
	size := max(int64(m), -int64(m))
	rest := int64(n) % size
	if rest < 0 {
		rest += size
	}
	return Num(rest)
}

// Pow computes an integer power by repeated multiplication, so it wraps as Mul does.
func (n Num) Pow(m Num) Num {
	if m != m.Floor() {
		if n <= 0 {
			return 0
		}
		return FromFloat(min(portable.Pow(n.Float(), m.Float()), 1<<46))
	}
	power := m.Int()
	if power < 0 {
		n, power = One.Div(n), -power
	}
	result := One
	for ; power > 0; power >>= 1 {
		if power&1 != 0 {
			result = result.Mul(n)
		}
		n = n.Mul(n)
	}
	return result
}

// ShiftLeft shifts left. A negative m gives a logical right shift.
func (n Num) ShiftLeft(m Num) Num {
	if m < 0 {
		return Num(uint32(n) >> -m.Int())
	}
	return n << m.Int()
}

// ShiftRight is an arithmetic right shift. A negative m shifts left.
func (n Num) ShiftRight(m Num) Num {
	if m < 0 {
		return n << -m.Int()
	}
	return n >> m.Int()
}

// LogicalRight is a logical right shift. A negative m shifts left.
func (n Num) LogicalRight(m Num) Num {
	if m < 0 {
		return n << -m.Int()
	}
	return Num(uint32(n) >> m.Int())
}

// RotateLeft rotates all 32 bits.
func (n Num) RotateLeft(m Num) Num { return Num(bits.RotateLeft32(uint32(n), m.Int())) }

// RotateRight rotates all 32 bits.
func (n Num) RotateRight(m Num) Num { return Num(bits.RotateLeft32(uint32(n), -m.Int())) }
