package translate

import (
	"slices"
	"strconv"

	"tty8/lua/syntax"
)

// needsStore reports whether an assignment to target must go through the Store helper. go-lua
// scans the whole table for each new integer key, and gives keys that are objects no order.
func (t *translator) needsStore(target syntax.Expr) bool {
	if t.cell(target) != "" {
		return false
	}
	guarded := t.guards&GuardNewIndex != 0
	if index, ok := target.(*syntax.IndexExpr); ok {
		return guarded || !isString(index.Key)
	}
	return guarded && target.(*syntax.NameExpr).Global
}

func isString(e syntax.Expr) bool {
	_, ok := e.(*syntax.StringExpr)
	return ok
}

func (t *translator) assign(s *syntax.AssignStmt) {
	switch {
	case !slices.ContainsFunc(s.Targets, t.needsStore):
		targets := slices.Clone(s.Targets)
		if !callsNothing(s.Targets...) || !callsNothing(s.Values...) {
			for i, target := range targets {
				if index, ok := target.(*syntax.IndexExpr); ok {
					targets[i] = t.tableFirst(index)
				}
			}
		}
		t.exprs(targets)
		t.at(s.Line)
		t.write("=")
		t.exprs(s.Values)
	case len(s.Targets) == 1 && len(s.Values) == 1 && t.guards&(GuardIndex|GuardNewIndex) == 0:
		t.replaceOrStore(s.Targets[0].(*syntax.IndexExpr), s.Values[0], s.Line)
	case len(s.Targets) == 1:
		target := asIndex(s.Targets[0])
		args := append([]syntax.Expr{target.Object, target.Key}, s.Values...)
		args[len(args)-1] = single(args[len(args)-1])
		t.expr(helperCall(Store, s.Line, args...))
	default:
		t.stmt(splitAssign(s))
	}
}

// replaceOrStore leaves a key that is in the table already to go-lua, which is faster than a helper.
func (t *translator) replaceOrStore(target *syntax.IndexExpr, value syntax.Expr, line int) {
	block, pinned := pin(nil, target, "", callsNothing(target.Key, value))
	slot, held := pinned.(*syntax.IndexExpr), temp("stored", line)
	t.write("do ")
	t.block(append(block, &syntax.LocalStmt{Names: []string{held.Name}, Values: []syntax.Expr{value}}))
	t.at(line)
	t.write("if ")
	t.expr(slot)
	t.write(" then ")
	t.expr(slot)
	t.write("=")
	t.expr(held)
	t.body("else", syntax.Block{&syntax.CallStmt{Call: helperCall(Store, line, slot.Object, slot.Key, held)}}, "end end")
}

// asIndex spells out a global as a field of _ENV.
func asIndex(e syntax.Expr) *syntax.IndexExpr {
	if name, ok := e.(*syntax.NameExpr); ok {
		table := &syntax.NameExpr{Name: env, Line: name.Line}
		if name.Pinned {
			table = temp(globals, name.Line)
		}
		return &syntax.IndexExpr{
			Object: table,
			Key:    &syntax.StringExpr{Value: name.Name, Line: name.Line},
			Line:   name.Line,
		}
	}
	return e.(*syntax.IndexExpr)
}

// splitAssign evaluates everything into temporaries, then assigns one at a time from the right.
func splitAssign(s *syntax.AssignStmt) syntax.Stmt {
	var block, stores syntax.Block
	values := &syntax.LocalStmt{Values: s.Values, Line: s.Line}
	for i, target := range s.Targets {
		suffix := strconv.Itoa(i)
		block, target = pin(block, target, suffix, false)
		value := temp("value"+suffix, s.Line)
		values.Names = append(values.Names, value.Name)
		stores = append(stores, &syntax.AssignStmt{Targets: []syntax.Expr{target}, Values: []syntax.Expr{value}, Line: s.Line})
	}
	slices.Reverse(stores)
	return &syntax.DoStmt{Body: slices.Concat(block, syntax.Block{values}, stores)}
}

// pin adds to block what evaluates a target's table and key once, and returns a target made of
// the results. Locals serve as they are if they are steady: nothing can change them before the store.
func pin(block syntax.Block, target syntax.Expr, suffix string, steady bool) (syntax.Block, syntax.Expr) {
	index, ok := target.(*syntax.IndexExpr)
	if !ok {
		return block, target
	}
	hold := func(name string, e syntax.Expr) syntax.Expr {
		if name, ok := e.(*syntax.NameExpr); isString(e) || ok && !name.Global && steady {
			return e
		}
		held := temp(name+suffix, index.Line)
		block = append(block, &syntax.LocalStmt{Names: []string{held.Name}, Values: []syntax.Expr{e}})
		return held
	}
	pinned := &syntax.IndexExpr{Object: hold("table", index.Object), Key: hold("key", index.Key), Line: index.Line}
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

func (t *translator) opAssign(s *syntax.OpAssignStmt) {
	block, target := pin(nil, s.Target, "", callsNothing(s.Target, s.Value))
	value := syntax.Operation(s.Op, target, s.Value, s.Line)
	t.stmt(&syntax.DoStmt{Body: append(block, &syntax.AssignStmt{Targets: []syntax.Expr{target}, Values: []syntax.Expr{value}, Line: s.Line})})
}
