package lua

import (
	"slices"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/number"
	"tty8/lua/translate"
)

// helpers are the functions that translated code calls for what go-lua cannot do itself.
var helpers = [translate.HelperCount]Func{
	translate.Concat: concat,
	translate.Charge: charge,
	translate.Bind:   bind,
	translate.Keep:   keepLocals,
	translate.Range:  numericRange,
	translate.Pass:   (*Thread).ArgCount,
	translate.Drop:   func(t *Thread) int { return max(t.ArgCount()-1-t.Int(1), 0) },
}

// constantValue returns the value for a string among a function's constants. Equal strings give the
// same value, so that a reload can tell that a function has not changed.
func (vm *VM) constantValue(text string) Value {
	if v, ok := vm.constants[text]; ok {
		return v
	}
	constant := translate.Decode(text)
	var fn Func
	switch c := constant.(type) {
	case nil:
		vm.heap.AddName(text)
		return text
	case translate.String:
		return string(c)
	case translate.Integer:
		return int64(c)
	case translate.Helper:
		fn = helpers[c]
	case translate.Calculation:
		fn = calculator(c)
	case translate.Constructor:
		vm.heap.Shape(c.Names())
		fn = constructor(c)
	}
	v := vm.internalClosure(fn)
	asNative(v).helper, vm.constants[text] = constant, v
	return v
}

func helperOf(v Value) translate.Constant {
	if n := asNative(v); n != nil {
		return n.helper
	}
	return nil
}

// failOperand raises the error for a helper's argument i being of the wrong type.
func (t *Thread) failOperand(action string, i int) { t.failTerm(action, term{t.Arg(i), i}) }

func numericRange(t *Thread) int {
	arg := func(i int, what string) number.Number {
		n, ok := t.vm.ToExact(t.Arg(i))
		if !ok {
			t.Fail("'for' %s must be a number", what)
		}
		if _, isString := t.Arg(i).(string); isString && i != 2 {
			return number.Float(n.ToFloat())
		}
		return n
	}
	limit, step := arg(2, "limit"), number.Int(1)
	if t.ArgCount() > 2 {
		step = arg(3, "step")
	}
	loop, before := number.NewLoop(arg(1, "initial value"), limit, step)
	return t.ReturnAll(t.vm.runtime.NextNumber, &loop, before.Value())
}

func nextNumber(t *Thread) int {
	loop := t.Arg(1).(*number.Loop)
	var next Value
	var more bool
	if i, ok := t.Arg(2).(int64); ok {
		next, more = loop.NextInt(i)
	} else {
		next, more = loop.NextFloat(t.Number(2))
	}
	if !more {
		return 0
	}
	return t.Return(next)
}

func bind(t *Thread) int {
	object, name := t.Arg(1), t.String(2)
	t.checkIndexable("__index")
	method := t.Index(object, name)
	if method == nil {
		t.Fail("%s", typeFault("call", nil, variable{"method", name}))
	}
	return t.Return(t.vm.Closure(func(t *Thread) int {
		args := slices.Clone(t.Args(1))
		t.l.SetTop(0)
		t.hot.Call(t.ReturnAll(method, object)+t.ReturnAll(args...)-1, golua.AllResults)
		return t.ArgCount()
	}, object, method))
}

func concat(t *Thread) int {
	if text, ok := t.join(t.s.Stack[t.s.CallInfo.Function+1 : t.s.Top]); ok {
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
func (t *Thread) join(pieces []Value) (Value, bool) {
	var buffer [128]byte
	text := buffer[:0]
	for _, piece := range pieces {
		if s, ok := piece.(string); ok && len(s) <= cap(text)-len(text) {
			text = append(text, s...)
		} else if ok {
			return t.joinLong(pieces)
		} else if n, ok := number.From(piece); ok {
			text = t.vm.AppendNumber(text, n)
		} else {
			return nil, false
		}
	}
	return golua.NewString(text), true
}

// joinLong copies each piece only once.
func (t *Thread) joinLong(pieces []Value) (Value, bool) {
	texts, size := make([]string, 0, 8), 0
	for _, piece := range pieces {
		text, ok := t.vm.ToText(piece)
		if !ok {
			return nil, false
		}
		texts, size = append(texts, text), size+len(text)
	}
	t.CheckLength(size)
	t.Work(size)
	return strings.Join(texts, ""), true
}
