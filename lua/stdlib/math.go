package stdlib

import (
	"math"

	"tty8/lua"
	"tty8/lua/number"
	"tty8/lua/portable"
)

var mathLibrary = library("Lua maths",
	builtin{"math.floor(x)", "Rounds down.", rounding(math.Floor)},
	builtin{"math.ceil(x)", "Rounds up.", rounding(math.Ceil)},
	builtin{"math.abs(x)", "Gives x without its sign.", exactUnary(abs)},
	builtin{"math.min(x, ...)", "Gives the least.", extreme(false)},
	builtin{"math.max(x, ...)", "Gives the greatest.", extreme(true)},
	builtin{"math.sqrt(x)", "Gives the square root.", unary(math.Sqrt)},
	builtin{"math.exp(x)", "Gives e to the power x.", unary(portable.Exp)},
	builtin{"math.log(x, [base])", "Gives the logarithm, natural unless a base is given.", logarithm},
	builtin{"math.sin(radians)", "Gives the sine.", unary(portable.Sin)},
	builtin{"math.cos(radians)", "Gives the cosine.", unary(portable.Cos)},
	builtin{"math.tan(radians)", "Gives the tangent.", unary(portable.Tan)},
	builtin{"math.asin(x)", "Gives the arc sine, in radians.", unary(portable.Asin)},
	builtin{"math.acos(x)", "Gives the arc cosine, in radians.", unary(portable.Acos)},
	builtin{"math.atan(y, [x])", "Gives the angle of the point x, y in radians; x is 1 unless given.", arcTangent()},
	builtin{"math.deg(radians)", "Gives an angle in degrees.", unary(func(x float64) float64 { return x * (180 / math.Pi) })},
	builtin{"math.rad(degrees)", "Gives an angle in radians.", unary(func(x float64) float64 { return x * (math.Pi / 180) })},
	builtin{"math.fmod(x, y)", "Gives the remainder of x / y, with the sign of x.", remainder},
	builtin{"math.modf(x)", "Gives the whole part and the fraction.", wholeAndFraction},
	builtin{"math.random([m, n])", "Gives a fraction below 1, a whole number from 1 to m, or one from m to n.", random},
	builtin{"math.randomseed(x)", "Restarts the random numbers from a seed.", randomseed},
	builtin{"math.tointeger(x)", "Gives x if it is whole, else nil.", tointeger},
	builtin{"math.type(x)", `Gives "integer", "float" or nil. On O8, O16 and O32 every whole number is an "integer".`, numberType},
	builtin{"math.ult(m, n)", "Tells whether m is below n, taking both as unsigned.", unsignedLess},
)

var olderMathLibrary = library("Maths from Lua 5.2",
	builtin{"math.atan2(y, x)", "The same as math.atan.", arcTangent()},
	builtin{"math.pow(x, y)", "Gives x ^ y.", func(t *lua.Thread) int { return t.ReturnNumber(number.Pow(t.Number(1), t.Number(2))) }},
	builtin{"math.log10(x)", "Gives the logarithm to base 10.", unary(func(x float64) float64 { return logToBase(x, 10) })},
	builtin{"math.sinh(x)", "Gives the hyperbolic sine.", unary(portable.Sinh)},
	builtin{"math.cosh(x)", "Gives the hyperbolic cosine.", unary(portable.Cosh)},
	builtin{"math.tanh(x)", "Gives the hyperbolic tangent.", unary(portable.Tanh)},
	builtin{"math.frexp(x)", "Gives m from 0.5 up to 1, and e, such that x is m * 2 ^ e.", mantissaAndExponent},
	builtin{"math.ldexp(m, e)", "Gives m * 2 ^ e.", func(t *lua.Thread) int { return t.ReturnNumber(math.Ldexp(t.Number(1), t.Int(2))) }},
)

func unary(f func(float64) float64) lua.Func {
	pure := lua.PureUnary(f)
	return func(t *lua.Thread) int {
		t.DeclarePure(pure)
		return t.ReturnNumber(f(t.Number(1)))
	}
}

// exactUnary makes a function that treats integers and floats differently.
func exactUnary(f func(n, _ number.Number) number.Number) lua.Func {
	pure := &lua.Pure{Args: 1, Number: f}
	return func(t *lua.Thread) int {
		t.DeclarePure(pure)
		return t.ReturnExact(f(numberArg(t, 1), number.Number{}))
	}
}

// numberArg reads a string as a float, whatever it spells, as Lua's math library does.
func numberArg(t *lua.Thread, i int) number.Number {
	n := t.Exact(i)
	if !n.IsFloat && t.IsString(i) {
		return number.Float(n.ToFloat())
	}
	return n
}

func integerIfFits(x float64) number.Number {
	if i, fits := number.FloatToInt(x); fits {
		return number.Int(i)
	}
	return number.Float(x)
}

func rounding(round func(float64) float64) lua.Func {
	return exactUnary(func(n, _ number.Number) number.Number {
		if n.IsFloat {
			return integerIfFits(round(n.Float))
		}
		return n
	})
}

func abs(n, _ number.Number) number.Number {
	n.Int, n.Float = max(n.Int, -n.Int), math.Abs(n.Float)
	return n
}

func extreme(greatest bool) lua.Func {
	pure := &lua.Pure{Args: 2, Number: func(best, n number.Number) number.Number {
		if greatest && best.Less(n) || !greatest && n.Less(best) {
			return n
		}
		return best
	}}
	return func(t *lua.Thread) int {
		t.DeclarePure(pure)
		if t.VM().Dialect().Integers && !allNumbers(t) {
			return extremeValue(t, greatest)
		}
		best := t.Exact(1)
		for i := 2; i <= t.ArgCount(); i++ {
			best = pure.Number(best, t.Exact(i))
		}
		return t.ReturnExact(best)
	}
}

// allNumbers reports whether there are arguments, and all are numbers.
func allNumbers(t *lua.Thread) bool {
	for i := range max(t.ArgCount(), 1) {
		if !t.IsNumber(i + 1) {
			return false
		}
	}
	return true
}

// extremeValue compares with <, and so takes strings, and tables that have __lt.
func extremeValue(t *lua.Thread, greatest bool) int {
	best := t.Required(1)
	for i := 2; i <= t.ArgCount(); i++ {
		if v := t.Arg(i); greatest && t.Less(best, v) || !greatest && t.Less(v, best) {
			best = v
		}
	}
	return t.Return(best)
}

func logarithm(t *lua.Thread) int {
	if !t.Has(2) {
		return t.ReturnNumber(portable.Log(t.Number(1)))
	}
	return t.ReturnNumber(logToBase(t.Number(1), t.Number(2)))
}

func logToBase(x, base float64) float64 {
	n := portable.Log(x) / portable.Log(base)
	if whole := math.Round(n); (base == 2 || base == 10) && portable.Pow(base, whole) == x {
		n = whole // as in C, or counting digits would be one out at 1000
	}
	return n
}

func mantissaAndExponent(t *lua.Thread) int {
	mantissa, exponent := math.Frexp(t.Number(1))
	return t.ReturnAll(mantissa, t.VM().Integer(exponent))
}

func arcTangent() lua.Func {
	pure := lua.PureBinary(portable.Atan2)
	return func(t *lua.Thread) int {
		t.DeclarePure(pure)
		return t.ReturnNumber(portable.Atan2(t.Number(1), t.OptNumber(2, 1)))
	}
}

func unsignedLess(t *lua.Thread) int { return t.Return(uint64(t.Int64(1)) < uint64(t.Int64(2))) }

func remainder(t *lua.Thread) int {
	x, y := numberArg(t, 1), numberArg(t, 2)
	if x.IsFloat || y.IsFloat {
		return t.ReturnNumber(math.Mod(x.ToFloat(), y.ToFloat()))
	}
	if y.Int == 0 {
		t.FailArg(2, "zero")
	}
	return t.ReturnExact(number.Int(x.Int % y.Int))
}

func wholeAndFraction(t *lua.Thread) int {
	n := numberArg(t, 1)
	whole, fraction := n, 0.0
	if n.IsFloat {
		whole = integerIfFits(math.Trunc(n.Float))
	}
	if whole.ToFloat() != n.ToFloat() {
		fraction = n.Float - whole.ToFloat()
	}
	return t.ReturnExact(whole) + t.ReturnNumber(fraction)
}

func tointeger(t *lua.Thread) int {
	n, isNumber := t.VM().ToExact(t.Required(1))
	if i, whole := n.ToInt(); isNumber && whole {
		return t.ReturnExact(number.Int(i))
	}
	return t.Return(nil)
}

func numberType(t *lua.Thread) int {
	n, ok := number.From(t.Required(1))
	if !ok {
		return t.Return(nil)
	}
	if _, whole := n.ToInt(); !n.IsFloat || whole && !t.VM().Dialect().Integers {
		return t.Return("integer")
	}
	return t.Return("float")
}
