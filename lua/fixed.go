package lua

// This file is the arithmetic of a dialect with fixed-point numbers. Lua holds them as float64s.

import (
	"tty8/lua/fixed"
	"tty8/lua/number"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// SetPeek gives the peek operators their memory. It is asked for 1, 2 or 4 bytes, and must change nothing.
func (vm *VM) SetPeek(peek func(address fixed.Num, bytes int) fixed.Num) { vm.runtime.Peek = peek }

// ToFixed returns a number, or the number that a string spells.
func (t *Thread) ToFixed(v Value) (fixed.Num, bool) {
	switch v := v.(type) {
	case float64:
		return fixed.FromFloat(v), true
	case string:
		t.Work(len(v))
		return fixed.Parse(v)
	}
	return 0, false
}

// FixedArg returns argument i as [Thread.ToFixed] does, or 0 if it is not a number.
func (t *Thread) FixedArg(i int) fixed.Num {
	if x, ok := t.peekArg(i).(float64); ok {
		return fixed.FromFloat(x)
	}
	n, _ := t.ToFixed(t.peekArg(i))
	return n
}

// ReturnFixed pushes n as the only result.
func (t *Thread) ReturnFixed(n fixed.Num) int {
	return t.Return(t.hot.BoxFor(t.s.Top).Float(n.Float()))
}

// Fixed returns n as a Value.
func Fixed(n fixed.Num) Value { return number.BoxDouble(n.Float()) }

// fixedEvents names each step's metamethod.
var fixedEvents = [256]string{
	syntax.Plus: "__add", syntax.Minus: "__sub", syntax.Star: "__mul", syntax.Slash: "__div",
	syntax.Percent: "__mod", syntax.Caret: "__pow", syntax.Backslash: "__idiv",
	syntax.Ampersand: "__and", syntax.Pipe: "__or", syntax.Tilde: "__xor", syntax.CaretCaret: "__xor",
	syntax.ShiftLeft: "__shl", syntax.ShiftRight: "__shr", syntax.LogicalRight: "__lshr",
	syntax.RotateLeft: "__rotl", syntax.RotateRight: "__rotr",

	translate.Unary + syntax.Minus: "__unm", translate.Unary + syntax.Tilde: "__not",
	translate.Unary + syntax.At: "__peek", translate.Unary + syntax.Percent: "__peek2", translate.Unary + syntax.Dollar: "__peek4",
}

func (vm *VM) fixedOperation(step byte, a, b fixed.Num) fixed.Num {
	switch syntax.Kind(step) {
	case translate.Unary + syntax.Minus:
		return -a
	case translate.Unary + syntax.Tilde:
		return ^a
	case translate.Unary + syntax.At:
		return vm.runtime.Peek(a, 1)
	case translate.Unary + syntax.Percent:
		return vm.runtime.Peek(a, 2)
	case translate.Unary + syntax.Dollar:
		return vm.runtime.Peek(a, 4)
	case syntax.Plus:
		return a + b
	case syntax.Minus:
		return a - b
	case syntax.Star:
		return a.Mul(b)
	case syntax.Slash:
		return a.Div(b)
	case syntax.Backslash:
		return a.Div(b).Floor()
	case syntax.Percent:
		return a.Mod(b)
	case syntax.Caret:
		return a.Pow(b)
	case syntax.Ampersand:
		return a & b
	case syntax.Pipe:
		return a | b
	case syntax.ShiftLeft:
		return a.ShiftLeft(b)
	case syntax.ShiftRight:
		return a.ShiftRight(b)
	case syntax.LogicalRight:
		return a.LogicalRight(b)
	case syntax.RotateLeft:
		return a.RotateLeft(b)
	case syntax.RotateRight:
		return a.RotateRight(b)
	}
	return a ^ b
}
