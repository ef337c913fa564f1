package hot

// This file makes a call of a function such as sin or flr part of an expression tree.

import (
	"slices"

	"tty8/lua/fixed"
	"tty8/lua/golua"
	"tty8/lua/number"
	"tty8/lua/syntax"
)

// A Pure is what a Go function returns for one or two numbers, where that has no effect and cannot fail.
// With one argument, b is zero.
type Pure struct {
	Args   int
	Number func(a, b number.Number) number.Number
	Fixed  func(a, b fixed.Num) fixed.Num // in place of Number, in a dialect with fixed-point numbers
}

// A pureCall is the value of an expression whose operands are a function and its arguments.
type pureCall struct {
	*Pure
	function Value  // that the expression is compiled for
	giveUp   func() // has the call compiled again, as an ordinary one
}

// pureCall returns the tree for a call that has one result, if the function seems to be pure; or nil.
func (c *compiler) pureCall(i golua.Instruction) *expr {
	f, pc, first := c.Function, c.pc, c.first
	if c.oneInstruction || f.facts[pc].callsOthers {
		return nil
	}
	function := c.guessValue(i.A())
	pure := c.runtime.Pure(function)
	if pure == nil || pure.Args != i.B()-1 {
		return nil
	}
	e := tree(arithmetic, syntax.Function, c.operands([]int{i.A(), i.A() + 1, i.A() + 2}[:i.B()]...)...)
	e.value = pureCall{pure, function, func() {
		f.facts[pc].callsOthers = true
		f.compileWhenRun(f.at(first), first, false)
	}}
	return e
}

// guessValue returns what a register will probably hold at the instruction being compiled.
func (c *compiler) guessValue(r int) Value {
	e := &expr{kind: register, index: uint8(r)}
	for _, a := range slices.Backward(c.held) {
		if a.register == r {
			e = a.value
			break
		}
	}
	// A register may be stale, as the statements before have not run, so nothing is read through one.
	root := e
	for root.kind == entry && root.operands[1].isStringConstant() {
		root = root.operands[0]
	}
	if e.kind != register && root.kind != upValue {
		return nil
	}
	v := c.valueExpr(e)(c.thread)
	c.thread.failed = false
	return v
}

// calls reports whether the function is the one that a call was compiled for, and otherwise fails the statement.
func (t *Thread) calls(call *pureCall, function Value) bool {
	if golua.Identical(function, call.function) {
		return true
	}
	t.failed = true
	call.giveUp()
	return false
}

func (c *compiler) mixedCall(e *expr) func(*Thread) number.Number {
	call, function, a := e.value.(pureCall), c.valueExpr(e.operands[0]), c.mixedExpr(e.operands[1])
	b, apply := optionalOperand(e, c.mixedExpr), call.Number
	return func(t *Thread) (y number.Number) {
		if !t.calls(&call, function(t)) {
			return y
		}
		if b != nil {
			y = b(t)
		}
		return apply(a(t), y)
	}
}

func (c *compiler) doubleCall(e *expr) func(*Thread) float64 {
	call, function, a := e.value.(pureCall), c.valueExpr(e.operands[0]), c.doubleExpr(e.operands[1])
	b, apply := optionalOperand(e, c.doubleExpr), call.Number
	return func(t *Thread) (y float64) {
		if !t.calls(&call, function(t)) {
			return y
		}
		if b != nil {
			y = b(t)
		}
		return apply(number.Float(a(t)), number.Float(y)).ToFloat() + 0 // no function gives -0 in this dialect
	}
}

func (c *compiler) fixedCall(e *expr) func(*Thread) fixed.Num {
	call, function, a := e.value.(pureCall), c.valueExpr(e.operands[0]), c.fixedExpr(e.operands[1])
	b, apply := optionalOperand(e, c.fixedExpr), call.Fixed
	return func(t *Thread) (y fixed.Num) {
		if !t.calls(&call, function(t)) {
			return y
		}
		if b != nil {
			y = b(t)
		}
		return apply(a(t), y)
	}
}

// optionalOperand compiles a call's second argument, or returns nil if it has none.
func optionalOperand[N any](call *expr, compile func(*expr) func(*Thread) N) func(*Thread) N {
	if len(call.operands) < 3 {
		return nil
	}
	return compile(call.operands[2])
}
