package lua

import (
	"math"
	"slices"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/translate"
)

// helpers are the functions that translated code calls in place of operators.
var helpers = [translate.HelperCount]Func{
	translate.Concat:      concat,
	translate.Modulo:      arithmeticHelper("__mod", modulo),
	translate.FloorDivide: arithmeticHelper("__idiv", func(a, b float64) float64 { return math.Floor(a / b) }),
	translate.BitAnd:      bitHelper("__band", func(a, b int64) int64 { return a & b }),
	translate.BitOr:       bitHelper("__bor", func(a, b int64) int64 { return a | b }),
	translate.BitXor:      bitHelper("__bxor", func(a, b int64) int64 { return a ^ b }),
	translate.ShiftLeft:   bitHelper("__shl", shiftLeft),
	translate.ShiftRight:  bitHelper("__shr", func(a, b int64) int64 { return shiftLeft(a, -b) }),
	translate.BitNot:      bitHelper("__bnot", func(a, _ int64) int64 { return ^a }),
	translate.Equal:       func(t *Thread) int { return t.Return(t.Equal(t.Arg(1), t.Arg(2))) },
	translate.Length:      lengthHelper,
	translate.Store:       store,
	translate.Build:       build,
	translate.Calculate:   calculate,
	translate.Charge:      charge,
	translate.Bind:        bind,
	translate.Keep:        keepLocals,
	translate.Pass:        (*Thread).ArgCount,
	translate.Drop:        func(t *Thread) int { return max(t.ArgCount()-1-t.Int(1), 0) },
}

const arithmetic = "perform arithmetic on"

// failOperand raises the error for a helper's argument i being of the wrong type.
func (t *Thread) failOperand(action string, i int) {
	t.Fail("%s", typeFault(action, t.Arg(i), t.operandName(i)))
}

func arithmeticHelper(event string, op func(a, b float64) float64) Func {
	return func(t *Thread) int {
		a, aOK := ToNumber(t.Arg(1))
		if b, bOK := ToNumber(t.Arg(2)); aOK && bOK {
			return t.ReturnNumber(op(a, b))
		}
		return t.Return(t.overloaded(event, arithmetic))
	}
}

// bitHelper serves the unary operator too: its one operand is also its last.
func bitHelper(event string, op func(a, b int64) int64) Func {
	return func(t *Thread) int {
		x, xOK := ToNumber(t.Arg(1))
		y, yOK := ToNumber(t.Arg(t.ArgCount()))
		if !xOK || !yOK {
			return t.Return(t.overloaded(event, "perform bitwise operation on"))
		}
		a, aOK := t.vm.wide.bits(x)
		b, bOK := t.vm.wide.bits(y)
		if !aOK || !bOK {
			t.Fail("number%s has no integer representation", t.operandName(firstBad(aOK)).suffix())
		}
		return t.ReturnNumber(t.vm.wide.number(op(a, b)))
	}
}

func firstBad(firstIsGood bool) int {
	if firstIsGood {
		return 2
	}
	return 1
}

// overloaded applies an operator to a helper's arguments when one is not a number.
func (t *Thread) overloaded(event, action string) Value {
	result, ok := t.callBinary(event, t.Arg(1), t.Arg(t.ArgCount()))
	if !ok {
		_, isNumber := ToNumber(t.Arg(1))
		t.failOperand(action, firstBad(isNumber))
	}
	return result
}

// modulo takes the sign of b.
func modulo(a, b float64) float64 {
	// The first two ways are as exact as math.Mod, and many times faster.
	var m float64
	if i, j := int32(a), int32(b); float64(i) == a && float64(j) == b && j > 0 {
		m = float64(i % j)
	} else if q := math.Trunc(a / b); math.Abs(q) < MaxInteger/2 && !math.IsInf(b, 0) {
		m = math.FMA(-q, b, a)
		if m != 0 && (m < 0) != (a < 0) { // the quotient was rounded away from 0
			m += math.Copysign(b, a)
		}
	} else {
		m = math.Mod(a, b)
	}
	if m != 0 && (m < 0) != (b < 0) {
		m += b
	}
	return m
}

func shiftLeft(a, by int64) int64 {
	if by < 0 {
		return int64(uint64(a) >> uint64(-by))
	}
	return a << by
}

func lengthHelper(t *Thread) int {
	n, ok := t.Length(t.Arg(1))
	if !ok {
		t.failOperand("get length of", 1)
	}
	return t.Return(n)
}

func store(t *Thread) int {
	table, ok := AsTable(t.Arg(1))
	if !ok {
		t.failOperand("index", 1)
	}
	key, v := t.Arg(2), t.Arg(3)
	if i, ok := position(key); ok && i <= len(table.Array) && (table.Metatable() == nil || table.Array[i-1] != nil) {
		table.Array[i-1] = v
	} else {
		t.SetIndex(t.Arg(1), key, v)
	}
	return 0
}

func bind(t *Thread) int {
	object, name := t.Arg(1), t.String(2)
	if t.vm.Metatable(object) == nil && !isObject(object) {
		t.failOperand("index", 1)
	}
	method := t.Index(object, name)
	if method == nil {
		t.Fail("%s", typeFault("call", nil, variable{"method", name}))
	}
	return t.Return(t.vm.Closure(func(t *Thread) int {
		args := slices.Clone(t.Args(1))
		t.l.SetTop(0)
		t.l.Call(t.ReturnAll(method, object)+t.ReturnAll(args...)-1, golua.AllResults)
		return t.ArgCount()
	}, object, method))
}

func build(t *Thread) int {
	shape, items := t.String(1), t.Table(2).Array
	t.Work(len(items))
	var list, keyed []Value
	for _, field := range []byte(shape) {
		switch {
		case field == translate.Keyed:
			keyed, items = append(keyed, items[:2]...), items[2:]
		case len(items) > 0: // a call in the last place may have given nothing
			list, items = append(list, items[0]), items[1:]
		}
	}
	for len(items) > 0 && items[len(items)-1] == nil { // go-lua rounds an array's size up
		items = items[:len(items)-1]
	}
	list = append(list, items...)
	table, positional := NewList(list), len(list)
	for pair := range slices.Chunk(keyed, 2) {
		if i, ok := position(pair[0]); !ok || i > positional {
			t.RawSet(table, pair[0], pair[1])
		}
	}
	return t.Return(table.Value())
}

func concat(t *Thread) int {
	if text, ok := t.join(t.Args(1)); ok {
		return t.Return(text)
	}
	right := t.Arg(t.ArgCount())
	for i := t.ArgCount() - 1; i > 0; i-- {
		left := t.Arg(i)
		if text, ok := t.join([]Value{left, right}); ok {
			right = text
		} else if result, ok := t.callBinary("__concat", left, right); ok {
			right = result
		} else if _, ok := t.vm.ToText(left); !ok {
			t.failOperand("concatenate", i)
		} else {
			t.Fail("%s", typeFault("concatenate", right, t.operandName(i+1)))
		}
	}
	return t.Return(right)
}

// join concatenates pieces, if each is a string or a number.
func (t *Thread) join(pieces []Value) (string, bool) {
	const usualNumber = 6 // digits
	size := 0
	for _, piece := range pieces {
		switch piece := piece.(type) {
		case string:
			size += len(piece)
		case float64:
			size += usualNumber
		default:
			return "", false
		}
	}
	t.CheckLength(size)
	t.Work(size)
	var text strings.Builder
	text.Grow(size)
	for _, piece := range pieces {
		if n, ok := piece.(float64); ok {
			var digits [32]byte
			text.Write(t.vm.appendNumber(digits[:0], n))
		} else {
			text.WriteString(piece.(string))
		}
	}
	return text.String(), true
}
