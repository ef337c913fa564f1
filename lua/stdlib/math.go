package stdlib

import (
	"math"

	"tty8/lua"
)

var mathLibrary = library("Lua maths",
	builtin{"math.floor(x)", "Rounds down.", unary(math.Floor)},
	builtin{"math.ceil(x)", "Rounds up.", unary(math.Ceil)},
	builtin{"math.abs(x)", "Gives x without its sign.", unary(math.Abs)},
	builtin{"math.min(x, ...)", "Gives the least.", extreme(func(a, b float64) bool { return a < b })},
	builtin{"math.max(x, ...)", "Gives the greatest.", extreme(func(a, b float64) bool { return a > b })},
	builtin{"math.sqrt(x)", "Gives the square root.", unary(math.Sqrt)},
	builtin{"math.exp(x)", "Gives e to the power x.", unary(math.Exp)},
	builtin{"math.log(x, [base])", "Gives the logarithm, natural unless a base is given.", logarithm},
	builtin{"math.sin(radians)", "Gives the sine.", unary(math.Sin)},
	builtin{"math.cos(radians)", "Gives the cosine.", unary(math.Cos)},
	builtin{"math.tan(radians)", "Gives the tangent.", unary(math.Tan)},
	builtin{"math.asin(x)", "Gives the arc sine, in radians.", unary(math.Asin)},
	builtin{"math.acos(x)", "Gives the arc cosine, in radians.", unary(math.Acos)},
	builtin{"math.atan(y, [x])", "Gives the angle of the point x, y in radians; x is 1 unless given.", arcTangent},
	builtin{"math.deg(radians)", "Gives an angle in degrees.", unary(func(x float64) float64 { return x * (180 / math.Pi) })},
	builtin{"math.rad(degrees)", "Gives an angle in radians.", unary(func(x float64) float64 { return x * (math.Pi / 180) })},
	builtin{"math.fmod(x, y)", "Gives the remainder of x / y, with the sign of x.", remainder},
	builtin{"math.modf(x)", "Gives the whole part and the fraction.", wholeAndFraction},
	builtin{"math.random([m, n])", "Gives a fraction below 1, a whole number from 1 to m, or one from m to n.", random},
	builtin{"math.randomseed(x)", "Restarts the random numbers from a seed.", randomseed},
	builtin{"math.tointeger(x)", "Gives x if it is whole, else nil.", tointeger},
	builtin{"math.type(x)", `Gives "integer" for a whole number, "float" for any other, else nil.`, numberType},
	builtin{"math.ult(m, n)", "Tells whether m is below n, taking both as unsigned.", unsignedLess},
)

var olderMathLibrary = library("Maths from Lua 5.2",
	builtin{"math.atan2(y, x)", "The same as math.atan.", arcTangent},
	builtin{"math.pow(x, y)", "Gives x ^ y.", func(t *lua.Thread) int { return t.ReturnNumber(math.Pow(t.Number(1), t.Number(2))) }},
	builtin{"math.log10(x)", "Gives the logarithm to base 10.", unary(func(x float64) float64 { return logToBase(x, 10) })},
	builtin{"math.sinh(x)", "Gives the hyperbolic sine.", unary(math.Sinh)},
	builtin{"math.cosh(x)", "Gives the hyperbolic cosine.", unary(math.Cosh)},
	builtin{"math.tanh(x)", "Gives the hyperbolic tangent.", unary(math.Tanh)},
	builtin{"math.frexp(x)", "Gives m from 0.5 up to 1, and e, such that x is m * 2 ^ e.", mantissaAndExponent},
	builtin{"math.ldexp(m, e)", "Gives m * 2 ^ e.", func(t *lua.Thread) int { return t.ReturnNumber(math.Ldexp(t.Number(1), t.Int(2))) }},
)

func unary(f func(float64) float64) lua.Func {
	return func(t *lua.Thread) int { return t.ReturnNumber(f(t.Number(1))) }
}

func extreme(beats func(a, b float64) bool) lua.Func {
	return func(t *lua.Thread) int {
		best := t.Number(1)
		for i := 2; i <= t.ArgCount(); i++ {
			if n := t.Number(i); beats(n, best) {
				best = n
			}
		}
		return t.ReturnNumber(best)
	}
}

func logarithm(t *lua.Thread) int {
	if !t.Has(2) {
		return t.ReturnNumber(math.Log(t.Number(1)))
	}
	return t.ReturnNumber(logToBase(t.Number(1), t.Number(2)))
}

func logToBase(x, base float64) float64 {
	n := math.Log(x) / math.Log(base)
	if whole := math.Round(n); (base == 2 || base == 10) && math.Pow(base, whole) == x {
		n = whole // as in C, or counting digits would be one out at 1000
	}
	return n
}

func mantissaAndExponent(t *lua.Thread) int {
	mantissa, exponent := math.Frexp(t.Number(1))
	return t.ReturnAll(mantissa, lua.Integer(exponent))
}

func arcTangent(t *lua.Thread) int   { return t.ReturnNumber(math.Atan2(t.Number(1), t.OptNumber(2, 1))) }
func remainder(t *lua.Thread) int    { return t.ReturnNumber(math.Mod(t.Number(1), t.Number(2))) }
func unsignedLess(t *lua.Thread) int { return t.Return(uint64(t.Int64(1)) < uint64(t.Int64(2))) }

func wholeAndFraction(t *lua.Thread) int {
	whole, fraction := math.Modf(t.Number(1))
	if math.IsInf(whole, 0) {
		fraction = 0
	}
	return t.ReturnAll(lua.Number(whole), lua.Number(fraction))
}

func random(t *lua.Thread) int {
	low, last := 1, t.ArgCount()
	switch last {
	case 0:
		return t.Return(t.VM().Random().Float64())
	case 1:
	case 2:
		low = t.Int(1)
	default:
		t.Fail("wrong number of arguments")
	}
	high := t.Int(last)
	if low > high {
		t.FailArg(last, "interval is empty")
	}
	return t.Return(lua.Integer(low + t.VM().Random().IntN(high-low+1)))
}

func randomseed(t *lua.Thread) int {
	t.VM().Seed(int64(math.Float64bits(t.Number(1))))
	return 0
}

func tointeger(t *lua.Thread) int {
	if n, ok := lua.ToNumber(t.Required(1)); ok {
		if _, whole := lua.ToInteger(n); whole {
			return t.ReturnNumber(n)
		}
	}
	return t.Return(nil)
}

func numberType(t *lua.Thread) int {
	n, ok := t.Required(1).(float64)
	if !ok {
		return t.Return(nil)
	}
	if _, whole := lua.ToInteger(n); whole {
		return t.Return("integer")
	}
	return t.Return("float")
}
