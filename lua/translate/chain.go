package translate

import (
	"slices"

	"tty8/lua/syntax"
)

const (
	// maxJumps bounds the jumps to one place, as go-lua's time to compile them is cubic.
	maxJumps = 50
	// maxPieces bounds the registers that one concatenation takes.
	maxPieces = 32
)

func (t *translator) chain(e *syntax.ChainExpr) {
	if e.Op == syntax.DotDot {
		t.expr(concatenation(e.Operands, e.Line))
		return
	}
	operands := e.Operands
	for totalJumps(operands) > maxJumps {
		operands = regroup(e.Op, operands)
	}
	for i, operand := range operands {
		if i > 0 {
			t.write(" ", e.Op.String(), " ")
		}
		t.expr(operand)
	}
}

// concatenation avoids go-lua's "..", after which a metamethod call overwrites live locals.
func concatenation(pieces []syntax.Expr, line int) syntax.Expr {
	if len(pieces) <= maxPieces {
		return helperValue(Concat, line, pieces...)
	}
	var groups []syntax.Expr
	for group := range slices.Chunk(pieces, maxPieces) {
		groups = append(groups, concatenation(group, line))
	}
	return concatenation(groups, line)
}

// regroup wraps runs of operands in calls, which is what ends a list of jumps.
func regroup(op syntax.Kind, operands []syntax.Expr) []syntax.Expr {
	var groups []syntax.Expr
	for len(operands) > 0 {
		n, total := 0, 0
		for ; n < len(operands) && total+jumps(operands[n]) <= maxJumps; n++ {
			total += jumps(operands[n])
		}
		groups = append(groups, helperValue(Pass, 0, &syntax.ChainExpr{Op: op, Operands: operands[:n]}))
		operands = operands[n:]
	}
	return groups
}

// jumps is the most that e, once translated, adds to the list of the chain around it.
func jumps(expr syntax.Expr) int {
	switch e := expr.(type) {
	case *syntax.ParenExpr:
		return jumps(e.X)
	case *syntax.UnaryExpr:
		return jumps(e.X)
	case *syntax.ChainExpr:
		return min(totalJumps(e.Operands), maxJumps)
	}
	return 1
}

// totalJumps stops counting once there are too many.
func totalJumps(operands []syntax.Expr) int {
	total := 0
	for _, operand := range operands {
		total += jumps(operand)
		if total > maxJumps {
			break
		}
	}
	return total
}
