package translate

import (
	"slices"
	"strconv"

	"tty8/lua/syntax"
)

func (t *translator) block(block syntax.Block) {
	for _, stmt := range block {
		t.stmt(stmt)
		t.write(";")
	}
}

// body writes a block between two keywords.
func (t *translator) body(open string, block syntax.Block, close string) {
	t.write(" ", open, " ")
	t.block(block)
	t.write(close)
}

func (t *translator) stmt(stmt syntax.Stmt) {
	switch s := stmt.(type) {
	case *syntax.LocalStmt:
		t.at(s.Line)
		t.write("local ")
		t.locals(s.Names)
		if len(s.Values) > 0 {
			t.write("=")
			t.exprs(s.Values)
		}
	case *syntax.LocalFuncStmt:
		t.at(s.Func.Line)
		t.write("local function ", localName(s.Func.Name))
		t.funcBody(s.Func)
	case *syntax.AssignStmt:
		t.assign(s)
	case *syntax.OpAssignStmt:
		t.opAssign(s)
	case *syntax.CallStmt:
		t.expr(s.Call)
	case *syntax.DoStmt:
		t.body("do", s.Body, "end")
	case *syntax.WhileStmt:
		t.at(s.Line)
		t.write("while ")
		t.expr(s.Cond)
		t.body("do", s.Body, "end")
	case *syntax.RepeatStmt:
		t.body("repeat", s.Body, "until ")
		t.expr(s.Cond)
	case *syntax.IfStmt:
		t.ifStmt(s)
	case *syntax.ForStmt:
		t.forStmt([]string{s.Name}, "=", s.Range, s.Body, s.Line)
	case *syntax.ForInStmt:
		t.forStmt(s.Names, " in ", s.Values, s.Body, s.Line)
	case *syntax.ReturnStmt:
		t.returnStmt(s)
	case *syntax.BreakStmt:
		t.at(s.Line)
		t.write("break")
	case *syntax.GotoStmt:
		t.at(s.Line)
		t.write(";goto ", localName(s.Label)) // go-lua gives the jump the line of the token before it
	case *syntax.LabelStmt:
		t.write("::", localName(s.Name), "::")
	case *syntax.ChargeStmt:
		t.expr(helperCall(Charge, s.Line, &syntax.NumberExpr{Value: float64(s.Tokens)}))
	}
}

func (t *translator) forStmt(names []string, link string, values []syntax.Expr, body syntax.Block, line int) {
	t.at(line)
	t.write("for ")
	t.locals(names)
	t.write(link)
	t.exprs(values)
	t.body("do", body, "end")
}

func (t *translator) returnStmt(s *syntax.ReturnStmt) {
	t.at(s.Line)
	t.write("return ")
	if len(s.Values) == 1 && t.function.Vararg {
		// go-lua panics on a tail call from a vararg function to a Lua one.
		if call, ok := s.Values[0].(*syntax.CallExpr); ok {
			t.expr(helperCall(Pass, s.Line, call))
			return
		}
	}
	t.exprs(s.Values)
}

func (t *translator) ifStmt(s *syntax.IfStmt) {
	if len(s.Clauses) > maxJumps {
		t.stmt(splitIf(s))
		return
	}
	keyword := "if "
	for _, clause := range s.Clauses {
		t.write(keyword)
		t.expr(clause.Cond)
		t.body("then", clause.Body, "")
		keyword = "elseif "
	}
	if len(s.Else) > 0 {
		t.body("else", s.Else, "")
	}
	t.write("end")
}

// splitIf turns a long "if" into a row of short ones, each tried unless an earlier one matched.
func splitIf(s *syntax.IfStmt) syntax.Stmt {
	unmatched := temp("unmatched", 0)
	set := func(value syntax.Kind) syntax.Stmt {
		return &syntax.AssignStmt{Targets: []syntax.Expr{unmatched}, Values: []syntax.Expr{&syntax.KeywordExpr{Kind: value}}}
	}
	ifUnmatched := func(body ...syntax.Stmt) syntax.Stmt {
		return &syntax.IfStmt{Clauses: []syntax.Clause{{Cond: unmatched, Body: body}}}
	}
	block := syntax.Block{&syntax.LocalStmt{Names: []string{unmatched.Name}}, set(syntax.True)}
	for group := range slices.Chunk(s.Clauses, maxJumps) {
		block = append(block, ifUnmatched(set(syntax.False), &syntax.IfStmt{Clauses: group, Else: syntax.Block{set(syntax.True)}}))
	}
	return &syntax.DoStmt{Body: append(block, ifUnmatched(s.Else...))}
}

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
		t.exprs(s.Targets)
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
	block, pinned := pin(nil, target, "", callsNothing(target.Key) && callsNothing(value))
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

// callsNothing is true of a short expression with no call in it.
func callsNothing(expr syntax.Expr) bool {
	pending := []syntax.Expr{expr}
	for i := 0; i < len(pending) && i < 32; i++ {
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
	return len(pending) <= 32
}

func (t *translator) opAssign(s *syntax.OpAssignStmt) {
	block, target := pin(nil, s.Target, "", callsNothing(s.Target) && callsNothing(s.Value))
	value := syntax.Operation(s.Op, target, s.Value, s.Line)
	t.stmt(&syntax.DoStmt{Body: append(block, &syntax.AssignStmt{Targets: []syntax.Expr{target}, Values: []syntax.Expr{value}, Line: s.Line})})
}
