package lua

// This file applies the operators that go-lua lacks or would get wrong: see [translate.Calculation].

import (
	"math"

	"tty8/lua/fixed"
	"tty8/lua/number"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

// A term is a value in a calculation.
type term struct {
	value Value
	arg   int // the argument that it is, for an error's sake; 0 for a result
}

func calculator(program translate.Calculation) Func {
	return func(t *Thread) int {
		stack, arg := make([]term, 0, 8), 0
		for _, step := range []byte(program) {
			switch top := len(stack) - 1; {
			case step == translate.Operand:
				arg++
				stack = append(stack, term{t.Arg(arg), arg})
			case step >= translate.Unary:
				stack[top] = term{value: t.operate(step, stack[top], stack[top])}
			default:
				stack = append(stack[:top-1], term{value: t.operate(step, stack[top-1], stack[top])})
			}
		}
		return t.Return(stack[0].value)
	}
}

// operate applies a step's operator. A unary one is given its operand twice, as its metamethod is.
func (t *Thread) operate(step byte, a, b term) Value {
	switch step {
	case byte(syntax.Equal):
		return t.Equal(a.value, b.value)
	case byte(syntax.Less):
		return t.Less(a.value, b.value)
	case byte(syntax.Greater):
		return t.Less(b.value, a.value)
	case byte(syntax.LessEqual):
		return t.lessEqual(a.value, b.value)
	case byte(syntax.GreaterEqual):
		return t.lessEqual(b.value, a.value)
	case translate.Unary + byte(syntax.Hash):
		length, ok := t.Length(a.value)
		if !ok {
			t.failTerm("get length of", a)
		}
		return length
	}
	x, aIsNumber := t.toOperand(a.value)
	y, bIsNumber := t.toOperand(b.value)
	events, action := &luaEvents, arithmetic
	switch {
	case t.vm.dialect.Fixed && aIsNumber && bIsNumber:
		return Fixed(t.vm.fixedOperation(step, fixed.FromFloat(x.Float), fixed.FromFloat(y.Float)))
	case t.vm.dialect.Fixed:
		events = &fixedEvents
	case isBitwise(step) && aIsNumber && bIsNumber:
		return t.bitOperation(step, t.toBits(x, a), t.toBits(y, b))
	case isBitwise(step):
		action = "perform bitwise operation on"
	case aIsNumber && bIsNumber:
		if _, ok := a.value.(string); ok {
			x = number.Float(x.ToFloat())
		} else if _, ok := b.value.(string); ok {
			y = number.Float(y.ToFloat())
		}
		return t.arithmeticOperation(step, x, y)
	}
	result, found := t.callBinary(events[step], a.value, b.value)
	if !found && aIsNumber {
		t.failTerm(action, b)
	} else if !found {
		t.failTerm(action, a)
	}
	return result
}

const arithmetic = "perform arithmetic on"

func (t *Thread) failTerm(action string, culprit term) {
	t.Fail("%s", typeFault(action, culprit.value, t.termName(culprit)))
}

func (t *Thread) termName(x term) variable {
	if x.arg == 0 {
		return variable{}
	}
	return t.operandName(x.arg)
}

// toOperand returns a number, or the number that a string spells, in the dialect's form.
func (t *Thread) toOperand(v Value) (number.Number, bool) {
	if t.vm.dialect.Fixed {
		n, ok := t.ToFixed(v)
		return number.Float(n.Float()), ok
	}
	if text, ok := v.(string); ok {
		t.Work(len(text))
	}
	return t.vm.ToExact(v)
}

var luaEvents = [256]string{
	syntax.Plus: "__add", syntax.Minus: "__sub", syntax.Star: "__mul", syntax.Slash: "__div",
	syntax.Percent: "__mod", syntax.Caret: "__pow", syntax.SlashSlash: "__idiv",
	syntax.Ampersand: "__band", syntax.Pipe: "__bor", syntax.Tilde: "__bxor", syntax.ShiftLeft: "__shl", syntax.ShiftRight: "__shr",
	translate.Unary + syntax.Minus: "__unm", translate.Unary + syntax.Tilde: "__bnot",
}

func (t *Thread) arithmeticOperation(step byte, a, b number.Number) Value {
	var result number.Number
	ok := true
	switch syntax.Kind(step) {
	case syntax.Plus:
		result = a.Add(b)
	case syntax.Minus:
		result = a.Sub(b)
	case syntax.Star:
		result = a.Mul(b)
	case syntax.Slash:
		result = number.Float(a.ToFloat() / b.ToFloat())
	case syntax.Caret:
		result = number.Float(number.Pow(a.ToFloat(), b.ToFloat()))
	case syntax.Percent:
		if result, ok = a.Mod(b); !ok {
			t.Fail("attempt to perform 'n%%0'")
		}
	case syntax.SlashSlash:
		if result, ok = a.FloorDiv(b); !ok {
			t.Fail("attempt to divide by zero")
		}
	default:
		result = a.Negate()
	}
	if op := syntax.Kind(step); op == syntax.Percent || op == syntax.SlashSlash {
		return t.vm.ExactValue(result) // which in a dialect of doubles is never -0, as no integer is
	}
	return result.Value()
}

func isBitwise(step byte) bool {
	op := syntax.Kind(step &^ translate.Unary)
	return op == syntax.Tilde || syntax.Ampersand <= op && op <= syntax.ShiftRight
}

func (t *Thread) toBits(n number.Number, from term) int64 {
	bits, ok := n.ToInt()
	if !t.vm.dialect.Integers {
		bits, ok = t.vm.wide.bits(n.Float)
	}
	if !ok {
		t.Fail("number%s has no integer representation", t.termName(from).suffix())
	}
	return bits
}

func (t *Thread) bitOperation(step byte, a, b int64) Value {
	result := ^a
	switch syntax.Kind(step) {
	case syntax.Ampersand:
		result = a & b
	case syntax.Pipe:
		result = a | b
	case syntax.Tilde:
		result = a ^ b
	case syntax.ShiftLeft:
		result = number.ShiftLeft(a, b)
	case syntax.ShiftRight:
		result = number.ShiftRight(a, b)
	}
	if !t.vm.dialect.Integers && math.Abs(float64(result)) >= MaxInteger {
		t.vm.wide.remember(result)
	}
	return t.vm.heap.Integer(result)
}
