package lua

// This file is the metatable that go-lua sees on every table and string. Its metamethods do what the
// program's own metatables call for, and reach the entries that go-lua cannot: see package table.

import (
	"tty8/lua/golua"
	"tty8/lua/syntax"
	"tty8/lua/translate"
)

func (vm *VM) hiddenMetamethods() map[Value]Value {
	operator := func(steps ...byte) Func {
		return calculator(translate.Calculation(append([]byte{translate.Operand}, steps...)))
	}
	binary := func(op syntax.Kind) Func { return operator(translate.Operand, byte(op)) }
	metamethods := map[Value]Value{}
	for event, fn := range map[string]Func{
		"__index": hiddenIndex, "__newindex": hiddenNewIndex, "__call": hiddenCall,
		"__len": operator(translate.Unary + byte(syntax.Hash)), "__unm": operator(translate.Unary + byte(syntax.Minus)),
		"__add": binary(syntax.Plus), "__sub": binary(syntax.Minus), "__mul": binary(syntax.Star), "__div": binary(syntax.Slash),
		"__eq": binary(syntax.Equal), "__lt": binary(syntax.Less), "__le": binary(syntax.LessEqual),
	} {
		metamethods[event] = vm.internalClosure(func(t *Thread) int {
			t.s.NestedGoCallCount-- // only the program's own metamethod counts towards the limit
			count := fn(t)
			t.s.NestedGoCallCount++
			return count
		})
	}
	return metamethods
}

func (t *Thread) checkIndexable(event string) {
	if _, isTable := AsTable(t.Arg(1)); !isTable && t.vm.Metamethod(t.Arg(1), event) == nil {
		t.failOperand("index", 1)
	}
}

func hiddenIndex(t *Thread) int {
	t.checkIndexable("__index")
	return t.Return(t.Index(t.Arg(1), t.Arg(2)))
}

func hiddenNewIndex(t *Thread) int {
	t.checkIndexable("__newindex")
	t.SetIndex(t.Arg(1), t.Arg(2), t.Arg(3))
	return 0
}

func hiddenCall(t *Thread) int {
	t.s.NestedGoCallCount++ // go-lua does not count this metamethod
	handler := t.vm.Metamethod(t.Arg(1), "__call")
	if !IsFunction(handler) {
		t.Fail("%s", typeFault("call", t.Arg(1), t.operandName(0)))
	}
	t.Push(handler)
	t.l.Insert(1)
	t.hot.Call(t.ArgCount()-1, golua.AllResults)
	t.s.NestedGoCallCount--
	return t.ArgCount()
}
