package translate

import (
	"slices"

	"tty8/lua/syntax"
)

func (t *translator) assign(s *syntax.AssignStmt) {
	t.exprs(s.Targets)
	t.at(s.Line)
	t.write("=")
	if function, ok := s.Values[0].(*syntax.FuncExpr); ok && len(s.Values) == 1 && isField(s.Targets[0]) {
		// go-lua gives the store the line of the token before it, which would be the function's last.
		t.write("(")
		t.funcExpr(function)
		t.at(s.Line)
		t.write(")")
		return
	}
	t.exprs(s.Values)
}

func isField(target syntax.Expr) bool {
	_, ok := target.(*syntax.IndexExpr)
	return ok
}

func (t *translator) opAssign(s *syntax.OpAssignStmt) {
	block, target := pin(s.Target, callsNothing(s.Target, s.Value))
	value := syntax.Operation(s.Op, target, s.Value, s.Line)
	t.stmt(&syntax.DoStmt{Body: append(block, &syntax.AssignStmt{Targets: []syntax.Expr{target}, Values: []syntax.Expr{value}, Line: s.Line})})
}

// pin returns statements that evaluate a target's table and key once, and a target made of the
// results. Locals serve as they are if they are steady: nothing can change them before the store.
func pin(target syntax.Expr, steady bool) (block syntax.Block, pinned syntax.Expr) {
	index, ok := target.(*syntax.IndexExpr)
	if !ok {
		return nil, target
	}
	hold := func(name string, e syntax.Expr) syntax.Expr {
		if name, ok := e.(*syntax.NameExpr); isLiteral(e) || ok && !name.Global && steady {
			return e
		}
		held := temp(name, index.Line)
		block = append(block, &syntax.LocalStmt{Names: []string{held.Name}, Values: []syntax.Expr{e}})
		return held
	}
	pinned = &syntax.IndexExpr{Object: hold("table", index.Object), Key: hold("key", index.Key), Line: index.Line}
	return block, pinned
}

// callsNothing is true of short expressions with no call in them.
func callsNothing(exprs ...syntax.Expr) bool {
	longest, pending := 32*len(exprs), slices.Clone(exprs)
	for i := 0; i < len(pending) && i < longest; i++ {
		switch e := pending[i].(type) {
		case *syntax.ParenExpr:
			pending = append(pending, e.X)
		case *syntax.UnaryExpr:
			pending = append(pending, e.X)
		case *syntax.BinaryExpr:
			pending = append(pending, e.X, e.Y)
		case *syntax.IndexExpr:
			pending = append(pending, e.Object, e.Key)
		case *syntax.CallExpr, *syntax.TableExpr, *syntax.ChainExpr:
			return false
		}
	}
	return len(pending) <= longest
}
