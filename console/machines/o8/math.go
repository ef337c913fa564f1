package o8

import (
	"math"

	"tty8/lua"
	"tty8/lua/portable"
)

// Here, as on PICO-8, a number that is missing or nil is 0.

func unary(f func(float64) float64) call {
	pure := lua.PureUnary(f)
	return func(_ *machine, t *lua.Thread) int {
		t.DeclarePure(pure)
		return t.ReturnNumber(f(t.OptNumber(1, 0)))
	}
}

// fold applies f to the first two arguments, and then to that result and each further one.
func fold(f func(a, b float64) float64) call {
	pure := lua.PureBinary(f)
	return func(_ *machine, t *lua.Thread) int {
		t.DeclarePure(pure)
		result := f(t.OptNumber(1, 0), t.OptNumber(2, 0))
		for i := 3; i <= t.ArgCount(); i++ {
			result = f(result, t.OptNumber(i, 0))
		}
		return t.ReturnNumber(result)
	}
}

func mid(t *lua.Thread) int {
	a, b, c := t.OptNumber(1, 0), t.OptNumber(2, 0), t.OptNumber(3, 0)
	return t.ReturnNumber(max(min(a, b), min(max(a, b), c)))
}

func sgn(x float64) float64 {
	if x < 0 {
		return -1
	}
	return 1
}

func sqrt(x float64) float64 { return math.Sqrt(max(x, 0)) }

// wrap is Lua's x % period, for a positive period.
func wrap(x, period float64) float64 { return x - float64(period*math.Floor(x/period)) }

// cos takes its angle in turns. Folding that into one quarter makes the quarter turns exact.
func cos(turns float64) float64 {
	return portable.Sin(2 * math.Pi * (math.Abs(wrap(turns, 1)-0.5) - 0.25))
}

// sin is negated, because y grows down the screen.
func sin(turns float64) float64 { return cos(turns + 0.25) }

func atan2(t *lua.Thread) int {
	dx, dy := t.OptNumber(1, 0), t.OptNumber(2, 0)
	if dx == 0 && dy == 0 {
		return t.ReturnNumber(0.25)
	}
	return t.ReturnNumber(wrap(portable.Atan2(-dy, dx)/(2*math.Pi), 1))
}

func (m *machine) rnd(t *lua.Thread) int {
	random := m.host.Lua.Random()
	if list, ok := lua.AsTable(t.Arg(1)); ok {
		return t.Return(list.At(1 + random.IntN(max(list.Len(), 1))))
	}
	return t.ReturnNumber(t.OptNumber(1, 1) * random.Float64())
}

func (m *machine) srand(t *lua.Thread) int {
	m.host.Lua.Seed(int64(portable.Bits(t.OptNumber(1, 0))))
	return 0
}
