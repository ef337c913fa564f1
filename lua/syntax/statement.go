package syntax

func (p *parser) functionBody(params []string, vararg bool) Block {
	p.function = &function{outer: p.function, vararg: vararg}
	body := p.block(params...)
	p.function = p.function.outer
	return body
}

// block parses statements in a new scope that starts with the given locals.
func (p *parser) block(locals ...string) Block {
	p.openScope()
	p.declare(locals...)
	body := p.statements()
	p.closeScope()
	return body
}

func (p *parser) statements() Block {
	var block Block
	for !p.atBlockEnd() {
		if p.accept(Semicolon) {
			continue
		}
		if p.tok.Kind == Return {
			return append(block, p.returnStmt())
		}
		p.nest()
		block = append(block, p.statement())
		p.depth--
	}
	if p.tok.Kind != Until { // whose condition can see the block's locals
		p.function.scope.freeTrailingLabels(block)
	}
	return block
}

func (p *parser) atBlockEnd() bool {
	switch p.tok.Kind {
	case EOF, End, Else, Elseif, Until:
		return true
	}
	return p.function.scope.oneLine && p.atLineEnd()
}

func (p *parser) atLineEnd() bool { return p.tok.Kind == EOF || p.tok.Line > p.last.EndLine }

func (p *parser) statement() Stmt {
	first := p.tok
	switch {
	case p.accept(If):
		return p.ifStmt(first)
	case p.accept(While):
		return p.whileStmt(first)
	case p.accept(For):
		return p.forStmt(first)
	case p.accept(Repeat):
		return p.repeatStmt(first)
	case p.accept(Do):
		body := p.block()
		p.expectClosing(End, first)
		return &DoStmt{body}
	case p.accept(Function):
		return p.functionStmt(first)
	case p.accept(Local):
		return p.localStmt(first)
	case p.accept(Break):
		p.addJump(first, breakLabel)
		return &BreakStmt{first.Line}
	case p.accept(Goto):
		label := p.name()
		p.addJump(first, label)
		return p.chargedGoto(&GotoStmt{label, first.Line})
	case p.accept(ColonColon):
		name := p.name()
		p.declareLabel(name)
		p.expect(ColonColon)
		return &LabelStmt{name}
	}
	return p.exprStmt()
}

func (p *parser) functionStmt(first Token) Stmt {
	target := p.variable()
	for p.accept(Dot) {
		target = p.field(target)
	}
	var params []string
	if p.accept(Colon) {
		target, params = p.field(target), []string{"self"}
	}
	p.recordUse(target, Assigned)
	return &AssignStmt{[]Expr{target}, []Expr{p.funcExpr(first, nameOf(target), params)}, first.Line}
}

func (p *parser) localStmt(first Token) Stmt {
	if opener := p.tok; p.accept(Function) {
		name := p.name()
		p.declare(name)
		return &LocalFuncStmt{p.funcExpr(opener, name, nil)}
	}
	stmt := &LocalStmt{Names: p.names(), Line: first.Line}
	if p.accept(Assign) {
		stmt.Values = p.exprs()
		nameFunc(stmt.Values[0], stmt.Names[0])
	} else if op := p.tok; p.dialect.Pico && len(stmt.Names) == 1 && p.accept(OpAssign) { // local a += 1
		stmt.Values = []Expr{Operation(op.Op, p.reference(stmt.Names[0]), p.expr(), op.Line)}
	}
	p.declare(stmt.Names...)
	return stmt
}

func (p *parser) returnStmt() Stmt {
	stmt := &ReturnStmt{Line: p.tok.Line}
	p.advance()
	if !p.atBlockEnd() && p.tok.Kind != Semicolon {
		stmt.Values = p.exprs()
	}
	p.accept(Semicolon)
	return stmt
}

// exprStmt parses a call or an assignment.
func (p *parser) exprStmt() Stmt {
	if p.tok.Kind == Question {
		return &CallStmt{p.shortPrint()}
	}
	e := p.suffixedExpr()
	if op := p.tok; op.Kind == OpAssign {
		p.checkTarget(e)
		p.advance()
		return &OpAssignStmt{e, op.Op, p.expr(), op.Line}
	}
	if call, ok := e.(*CallExpr); ok && p.tok.Kind != Assign && p.tok.Kind != Comma {
		return &CallStmt{call}
	}
	stmt := &AssignStmt{}
	for {
		p.checkTarget(e)
		p.recordUse(e, Assigned)
		stmt.Targets = append(stmt.Targets, e)
		if !p.accept(Comma) {
			break
		}
		e = p.suffixedExpr()
	}
	if p.tok.Kind != Assign && p.atLineEnd() {
		failAt(p.last, "this statement is unfinished: '=' or '(' expected")
	}
	p.expect(Assign)
	stmt.Line = p.last.Line
	stmt.Values = p.exprs()
	nameFunc(stmt.Values[0], nameOf(stmt.Targets[0]))
	return stmt
}

func (p *parser) checkTarget(e Expr) {
	switch e.(type) {
	case *NameExpr, *IndexExpr:
	default:
		p.failNear("syntax error")
	}
}

// nameOf gives "f" or "t.f" for those targets, and "" for any that a traceback cannot name.
func nameOf(target Expr) string {
	switch e := target.(type) {
	case *NameExpr:
		return e.Name
	case *IndexExpr:
		key, named := e.Key.(*StringExpr)
		if !named {
			return ""
		}
		if object, ok := e.Object.(*NameExpr); ok {
			return object.Name + "." + key.Value
		}
		return key.Value
	}
	return ""
}

// nameFunc names a function after the variable that it is first stored in.
func nameFunc(value Expr, name string) {
	if f, ok := value.(*FuncExpr); ok {
		f.Name = name
	}
}
