package stdlib

import (
	"math"

	"tty8/lua"
	"tty8/lua/number"
	"tty8/lua/portable"
)

func random(t *lua.Thread) int {
	if t.ArgCount() == 0 {
		return t.ReturnNumber(t.VM().Random().Float64())
	}
	low, span := intervalArgs(t)
	return t.ReturnExact(number.Int(low + int64(t.VM().Random().Uint64N(uint64(span)+1))))
}

func randomseed(t *lua.Thread) int {
	t.VM().Seed(int64(portable.Bits(t.Number(1))))
	return 0
}

// intervalArgs returns the least number that math.random may give, and how far above it the greatest is.
func intervalArgs(t *lua.Thread) (low, span int64) {
	low, last := 1, t.ArgCount()
	if last > 2 {
		t.Fail("wrong number of arguments")
	}
	if last == 2 {
		low = t.Int64(1)
	}
	high := t.Int64(last)
	if !t.VM().Dialect().Integers {
		low, high = min(max(low, -lua.MaxInteger), lua.MaxInteger), min(max(high, -lua.MaxInteger), lua.MaxInteger)
	}
	if low > high {
		t.FailArg(last, "interval is empty")
	}
	if high-low < 0 {
		t.FailArg(last, "interval too large")
	}
	return low, high - low
}

// openSeededRandom makes a seed give the numbers that it gives in Lua 5.3 on Linux, since carts build
// their levels from fixed seeds. Until a cart sets one, its numbers follow from the VM's seed.
func openSeededRandom(vm *lua.VM) {
	var seeded *glibcRandom
	vm.Define("math.randomseed", vm.Closure(func(t *lua.Thread) int {
		seed, fits := number.FloatToInt(math.Trunc(t.Number(1)))
		if !fits {
			seed = 0 // the low half of what x86 converts it to
		}
		if seeded == nil {
			seeded = new(glibcRandom)
		}
		seeded.seed(uint32(seed))
		seeded.next() // Lua discards the first
		t.Work(glibcWarmUp)
		return 0
	}))
	vm.Define("math.random", vm.Closure(func(t *lua.Thread) int {
		if seeded == nil {
			return random(t)
		}
		fraction := float64(seeded.next()) / (1 << 31)
		if t.ArgCount() == 0 {
			return t.ReturnNumber(fraction)
		}
		low, span := intervalArgs(t)
		return t.ReturnExact(number.Int(low + int64(fraction*(float64(span)+1))))
	}))
}

// A glibcRandom is the generator behind the GNU C library's rand: each word is the sum of those 3 and
// 31 before it.
type glibcRandom struct {
	words       [31]uint32
	front, rear int
}

// glibcWarmUp is how many results are discarded after seeding.
const glibcWarmUp = 310

func (g *glibcRandom) seed(seed uint32) {
	const multiplier, modulus = 16807, math.MaxInt32
	g.words[0], g.front, g.rear = max(seed, 1), 3, 0
	for i := 1; i < len(g.words); i++ {
		word := multiplier * int64(int32(g.words[i-1])) % modulus
		if word < 0 {
			word += modulus
		}
		g.words[i] = uint32(word)
	}
	for range glibcWarmUp {
		g.next()
	}
}

// next returns 31 bits.
func (g *glibcRandom) next() uint32 {
	g.words[g.front] += g.words[g.rear]
	word := g.words[g.front]
	g.front, g.rear = (g.front+1)%len(g.words), (g.rear+1)%len(g.words)
	return word >> 1
}
