package lua

// This file is the arithmetic of a dialect with fixed-point numbers.

import (
	"tty8/lua/fixed"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// SetPeek gives the peek operators their memory. It is asked for 1, 2 or 4 bytes.
func (vm *VM) SetPeek(peek func(address fixed.Num, bytes int) fixed.Num) { vm.peek = peek }

// ToFixed returns a number, or the number that a string spells, in a dialect with fixed-point ones.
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

// Fixed returns n as a Value.
func Fixed(n fixed.Num) Value {
	if i := n.Int(); n == n.Floor() && leastBoxed <= i && i <= mostBoxed {
		return boxed[i-leastBoxed]
	}
	return n.Float()
}

// calculate is the Calculate helper, for when every operand is a number.
func calculate(t *Thread) int {
	args := t.Args(1)
	var stack [translate.MaxOperands]fixed.Num
	top, next := -1, 1
	for _, step := range []byte(args[0].(string)) {
		switch {
		case step == translate.Operand:
			n, ok := args[next].(float64)
			if !ok {
				return t.Return(t.calculateGeneric())
			}
			top, next = top+1, next+1
			stack[top] = fixed.FromFloat(n)
		case step >= translate.Unary:
			stack[top] = t.vm.unary(syntax.Kind(step-translate.Unary), stack[top])
		default:
			top--
			stack[top] = binary(syntax.Kind(step), stack[top], stack[top+1])
		}
	}
	return t.Return(Fixed(stack[0]))
}

// calculateGeneric starts again, with strings, metamethods and errors.
func (t *Thread) calculateGeneric() Value {
	type term struct {
		value Value
		arg   int // that it is; 0 for a result
	}
	var stack []term
	next := 2
	for _, step := range []byte(t.String(1)) {
		if step == translate.Operand {
			stack, next = append(stack, term{t.Arg(next), next}), next+1
			continue
		}
		right := stack[len(stack)-1]
		if step < translate.Unary {
			stack = stack[:len(stack)-1]
		}
		left := &stack[len(stack)-1]
		a, aOK := t.ToFixed(left.value)
		b, bOK := t.ToFixed(right.value)
		var result Value
		switch {
		case aOK && step >= translate.Unary:
			result = Fixed(t.vm.unary(syntax.Kind(step-translate.Unary), a))
		case aOK && bOK:
			result = Fixed(binary(syntax.Kind(step), a, b))
		default:
			var found bool
			result, found = t.callBinary(fixedEvents[step], left.value, right.value)
			if !found {
				if !aOK {
					right = *left
				}
				var from variable
				if right.arg > 0 {
					from = t.operandName(right.arg)
				}
				t.Fail("%s", typeFault(arithmetic, right.value, from))
			}
		}
		*left = term{value: result}
	}
	return stack[0].value
}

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

func (vm *VM) unary(op syntax.Kind, a fixed.Num) fixed.Num {
	switch op {
	case syntax.Minus:
		return -a
	case syntax.Tilde:
		return ^a
	case syntax.At:
		return vm.peek(a, 1)
	case syntax.Percent:
		return vm.peek(a, 2)
	}
	return vm.peek(a, 4)
}

func binary(op syntax.Kind, a, b fixed.Num) fixed.Num {
	switch op {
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
