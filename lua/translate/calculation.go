package translate

import (
	"tty8/lua/fixed"
	"tty8/lua/syntax"
)

// Fixed-point arithmetic is all done by the Calculate helper, a whole expression to a call, which
// is faster than go-lua's own operators one by one. Its program is in postfix, a byte to a step:
// Operand, a binary operator's [syntax.Kind], or Unary plus that of a unary one.
const (
	Operand = 0 // push the next operand
	Unary   = 0x80

	// MaxOperands bounds those of one call.
	MaxOperands = 16
)

func isArithmetic(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.UnaryExpr:
		return e.Op != syntax.Not && e.Op != syntax.Hash
	case *syntax.BinaryExpr:
		return e.Op < syntax.Equal
	}
	return false
}

// A calculation is a program and its operands.
type calculation struct {
	program  []byte
	operands []syntax.Expr
	calls    bool // an operand may run code
}

func (t *translator) calculation(e syntax.Expr, line int) syntax.Expr {
	return t.plan(e).expr(line)
}

// expr returns a call of the helper, or the one operand if there is nothing to do to it.
func (c calculation) expr(line int) syntax.Expr {
	if len(c.program) == 1 {
		return c.operands[0]
	}
	return helperValue(Calculate, line, append([]syntax.Expr{&syntax.StringExpr{Value: string(c.program)}}, c.operands...)...)
}

// settled returns c as the single operand of a later calculation.
func (c calculation) settled(line int) calculation {
	return calculation{[]byte{Operand}, []syntax.Expr{c.expr(line)}, c.calls}
}

func (t *translator) plan(expr syntax.Expr) calculation {
	t.descend()
	defer func() { t.depth-- }()
	if paren, ok := expr.(*syntax.ParenExpr); ok && isArithmetic(unparenthesised(paren)) {
		return t.plan(paren.X)
	}
	if !isArithmetic(expr) {
		return calculation{[]byte{Operand}, []syntax.Expr{expr}, mayCall(expr)}
	}
	if e, ok := expr.(*syntax.UnaryExpr); ok {
		if n, ok := e.X.(*syntax.NumberExpr); ok && e.Op == syntax.Minus {
			return t.plan(&syntax.NumberExpr{Value: (-fixed.FromFloat(n.Value)).Float(), Line: n.Line})
		}
		c := t.plan(e.X)
		c.program = append(c.program, Unary+byte(e.Op))
		return c
	}
	e := expr.(*syntax.BinaryExpr)
	left, right := t.plan(e.X), t.plan(e.Y)
	// Operands are all evaluated first, so what a call could change must be worked out before it.
	if right.calls || len(left.operands)+len(right.operands) > MaxOperands {
		left = left.settled(e.Line)
	}
	if len(right.operands) == MaxOperands {
		right = right.settled(e.Line)
	}
	return calculation{
		append(append(left.program, right.program...), byte(e.Op)),
		append(left.operands, right.operands...),
		left.calls || right.calls,
	}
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
