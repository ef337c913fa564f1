package pico8

import (
	"encoding/binary"
	"math"
	"math/bits"
	"sync"

	"tty8/lua"
	"tty8/lua/fixed"
	"tty8/lua/portable"
)

type num = fixed.Num

func unary(f func(num) num) call {
	return calculation(&lua.Pure{Args: 1, Fixed: func(a, _ num) num { return f(a) }})
}

func binaryOp(f func(a, b num) num) call { return calculation(&lua.Pure{Args: 2, Fixed: f}) }

func calculation(pure *lua.Pure) call {
	return func(_ *machine, t *lua.Thread) int {
		t.DeclarePure(pure)
		return t.ReturnFixed(pure.Fixed(numArg(t, 1), numArg(t, 2)))
	}
}

func mid(t *lua.Thread) int {
	a, b, c := numArg(t, 1), numArg(t, 2), numArg(t, 3)
	return t.ReturnFixed(max(min(a, b), min(max(a, b), c)))
}

func ceil(n num) num { return -(-n).Floor() }

func magnitude(n num) num {
	if n == math.MinInt32 {
		return fixed.Max
	}
	return max(n, -n)
}

func sgn(n num) num {
	if n < 0 {
		return -fixed.One
	}
	return fixed.One
}

func sqrt(n num) num { return num(math.Sqrt(float64(max(n, 0)) * float64(fixed.One))) }

// quarterSteps is how many distinct angles PICO-8's sine has in a quarter turn.
const quarterSteps = 4096

var quarterSine = sync.OnceValue(func() (table *[quarterSteps + 1]num) {
	table = new([quarterSteps + 1]num)
	for i := range table {
		table[i] = num(math.Round(portable.Sin(float64(i)*math.Pi/2/quarterSteps) * float64(fixed.One)))
	}
	return table
})

func sin(turns num) num {
	step := int(turns+2) >> 2
	within := step & (2*quarterSteps - 1)
	n := quarterSine()[min(within, 2*quarterSteps-within)]
	if step&(2*quarterSteps) == 0 {
		return -n // the screen's y runs down
	}
	return n
}

func cos(turns num) num { return sin(turns - fixed.One/4) }

func atan2(dx, dy num) num {
	const slopes = 2048 // that PICO-8 tells apart in an eighth of a turn
	x, y := int64(abs(int(dx))), int64(abs(int(dy)))
	angle := fixed.One / 4
	if x != 0 {
		slope := float64(min(x, y)*slopes/max(x, y)) / slopes
		angle = num(math.Round(portable.Atan(slope) / (2 * math.Pi) * float64(fixed.One)))
		if y > x {
			angle = fixed.One/4 - angle
		}
	}
	if dx < 0 {
		angle = fixed.One/2 - angle
	}
	if dy > 0 || dy == math.MinInt32 { // which negating leaves as it is
		angle = -angle
	}
	return angle & (fixed.One - 1)
}

// random steps the generator, whose state is two 32-bit words of memory.
func (r *memory) random() uint32 {
	state := r[randomState:]
	a, b := binary.LittleEndian.Uint32(state), binary.LittleEndian.Uint32(state[4:])
	a = bits.RotateLeft32(a, 16) + b
	binary.LittleEndian.PutUint32(state, a)
	binary.LittleEndian.PutUint32(state[4:], a+b)
	return a
}

func (r *memory) seed(seed uint32) {
	seed &= math.MaxInt32
	if seed == 0 {
		seed = 0xdeadbeef
	}
	binary.LittleEndian.PutUint32(r[randomState:], seed^0xbead29ba)
	binary.LittleEndian.PutUint32(r[randomState+4:], seed)
	for range 32 {
		r.random()
	}
}

func (m *machine) srand(t *lua.Thread) int {
	m.ram.seed(uint32(numArg(t, 1)))
	return 0
}

func (m *machine) rnd(t *lua.Thread) int {
	random := m.ram.random()
	if list, ok := lua.AsTable(t.Arg(1)); ok {
		if list.Len() == 0 {
			return t.Return(nil)
		}
		return t.Return(list.At(int(random>>8)%list.Len() + 1))
	}
	limit := uint32(fixed.One)
	if t.ArgCount() > 0 {
		limit = uint32(numArg(t, 1))
	}
	return t.ReturnFixed(num(random % max(limit, 1)))
}
