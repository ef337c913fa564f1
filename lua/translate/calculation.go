package translate

import (
	"tty8/lua/fixed"
	"tty8/lua/number"
	"tty8/lua/syntax"
)

// maxOperands bounds those of one [Calculation].
func (t *translator) maxOperands() int {
	if t.options.FewRegisters {
		return 4
	}
	return 64
}

// needsHelper reports whether an expression is an operation that go-lua lacks or would get wrong.
func (t *translator) needsHelper(e syntax.Expr) bool {
	ownNumbers := t.options.Fixed || t.options.Integers
	switch e := e.(type) {
	case *syntax.UnaryExpr:
		switch e.Op {
		case syntax.Not:
			return false
		case syntax.Hash:
			return t.options.Integers
		}
		return ownNumbers || e.Op != syntax.Minus
	case *syntax.BinaryExpr:
		switch e.Op {
		case syntax.Plus, syntax.Minus, syntax.Star, syntax.Slash:
			return ownNumbers
		case syntax.Equal, syntax.NotEqual:
			return t.options.Integers && mayBeNumber(e.X) && mayBeNumber(e.Y)
		}
		return !isComparison(e) || t.options.Integers
	}
	return false
}

func isComparison(e syntax.Expr) bool {
	binary, ok := e.(*syntax.BinaryExpr)
	return ok && binary.Op >= syntax.Equal
}

func mayBeNumber(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.KeywordExpr, *syntax.StringExpr:
		return false
	}
	return true
}

// A calculation is as much of an expression as one call of a helper can do.
type calculation struct {
	program  []byte
	operands []syntax.Expr
	line     int  // of its operators
	calls    bool // an operand may run code
}

func operand(e syntax.Expr, calls bool) calculation {
	return calculation{program: []byte{Operand}, operands: []syntax.Expr{e}, calls: calls}
}

// expr returns a call of the helper, or the one operand if there is nothing to do to it.
func (c calculation) expr() syntax.Expr {
	if len(c.program) == 1 {
		return c.operands[0]
	}
	return helperValue(Calculation(c.program), c.line, c.operands...)
}

// settled returns c as the single operand of a later calculation.
func (c calculation) settled() calculation { return operand(c.expr(), c.calls) }

// plan returns the calculation for an operation that needs a helper.
func (t *translator) plan(expr syntax.Expr) calculation {
	t.descend()
	defer func() { t.depth-- }()
	if e, ok := expr.(*syntax.UnaryExpr); ok {
		if n, ok := e.X.(*syntax.NumberExpr); ok && e.Op == syntax.Minus && n.Value != number.Float(0) {
			return operand(&syntax.NumberExpr{Value: t.negate(n.Value), Line: n.Line}, false)
		}
		c := t.planOperand(e.X, e.Line)
		c.program, c.line = append(c.program, Unary+byte(e.Op)), e.Line
		return c
	}
	e := expr.(*syntax.BinaryExpr)
	if e.Op == syntax.NotEqual {
		return operand(&syntax.UnaryExpr{Op: syntax.Not, X: &syntax.BinaryExpr{Op: syntax.Equal, X: e.X, Y: e.Y, Line: e.Line}}, true)
	}
	left, right := t.planOperand(e.X, e.Line), t.planOperand(e.Y, e.Line)
	// Operands are all evaluated first, so what a call could change must be worked out before it.
	if right.calls || len(left.operands)+len(right.operands) > t.maxOperands() {
		left = left.settled()
	}
	if len(right.operands) == t.maxOperands() {
		right = right.settled()
	}
	return calculation{
		append(append(left.program, right.program...), byte(e.Op)),
		append(left.operands, right.operands...),
		e.Line, left.calls || right.calls,
	}
}

// planOperand returns the calculation for an operand of an operator on a line.
func (t *translator) planOperand(e syntax.Expr, line int) calculation {
	inner := unparenthesised(e)
	if !t.needsHelper(inner) || isComparison(inner) {
		return operand(e, mayCall(e))
	}
	c := t.plan(inner)
	if c.line != line { // an error must give its own operator's line
		return c.settled()
	}
	return c
}

func (t *translator) negate(n number.Number) number.Number {
	if t.options.Fixed {
		return number.Float((-fixed.FromFloat(n.Float)).Float())
	}
	return n.Negate()
}

func unparenthesised(e syntax.Expr) syntax.Expr {
	for {
		paren, ok := e.(*syntax.ParenExpr)
		if !ok {
			return e
		}
		e = paren.X
	}
}

// mayCall is false for variables, literals, and fields of them by such keys.
func mayCall(expr syntax.Expr) bool {
	for {
		switch e := unparenthesised(expr).(type) {
		case *syntax.IndexExpr:
			if _, named := e.Key.(*syntax.NameExpr); !named && !isLiteral(e.Key) {
				return true
			}
			expr = e.Object
		case *syntax.NameExpr:
			return false
		default:
			return !isLiteral(e)
		}
	}
}
