package syntax

import "strings"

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

func (p *parser) ifStmt(first Token) Stmt {
	cond, short := p.condition(p.dialect.ShortIf)
	if short {
		return p.shortIf(cond)
	}
	stmt := &IfStmt{}
	for {
		if !p.dialect.Pico || !p.accept(Do) {
			p.expect(Then)
		}
		stmt.Clauses = append(stmt.Clauses, Clause{cond, p.block()})
		if !p.accept(Elseif) {
			break
		}
		cond = p.expr()
	}
	if p.accept(Else) {
		stmt.Else = p.block()
	}
	p.expectClosing(End, first)
	return stmt
}

// condition parses that of an if or a while, and reports whether the statement is in short form.
func (p *parser) condition(mayBeShort bool) (cond Expr, short bool) {
	const maxRewinds = 1000 // they nest, so without a limit they could take for ever
	lexer, tok, last := *p.lexer, p.tok, p.last
	cond = p.expr()
	if !mayBeShort || tok.Kind != LeftParen || p.tok.Kind == Then || p.tok.Kind == Do && p.dialect.Pico {
		return cond, false
	}
	_, isParen := cond.(*ParenExpr)
	if !isParen && (p.atLineEnd() || p.tok.Kind == Assign || p.tok.Kind == OpAssign) && p.rewinds < maxRewinds {
		// In "if (a) (f or g)()" the condition has swallowed the statement.
		p.rewinds++
		ahead, at, before := *p.lexer, p.tok, p.last
		*p.lexer, p.tok, p.last = lexer, tok, last
		if paren := p.primaryExpr(); p.tok.Kind == LeftParen {
			return paren, true
		}
		*p.lexer, p.tok, p.last = ahead, at, before
	}
	if gap := strings.Trim(p.lexer.src[p.last.End:p.tok.Start], " \t"); p.dialect.Pico && strings.HasPrefix(gap, "--[[") && strings.HasSuffix(gap, "]]") {
		p.last.EndLine = p.tok.Line // a comment's own line ends do not part it from its statement
	}
	return cond, p.last.Kind == RightParen && !p.atLineEnd()
}

func (p *parser) restOfLine() Block {
	p.openScope().oneLine = true
	body := p.statements()
	p.closeScope()
	return body
}

func (p *parser) shortIf(cond Expr) Stmt {
	stmt := &IfStmt{Clauses: []Clause{{cond, p.restOfLine()}}}
	if !p.atLineEnd() && p.accept(Else) {
		stmt.Else = p.restOfLine()
	}
	return stmt
}

func (p *parser) whileStmt(first Token) Stmt {
	stmt := &WhileStmt{Line: first.Line}
	stmt.Body = p.charged(first, 0, func() Block {
		var short bool
		if stmt.Cond, short = p.condition(p.dialect.Pico); !short {
			return p.loopBody(first)
		}
		p.openLoop()
		body := p.restOfLine()
		p.closeScope()
		return body
	})
	return stmt
}

// openLoop opens the scope that a break jumps to the end of.
func (p *parser) openLoop() {
	p.openScope()
	p.declareLabel(breakLabel)
}

func (p *parser) loopBody(first Token, locals ...string) Block {
	p.expect(Do)
	p.openLoop()
	body := p.block(locals...)
	p.closeScope()
	p.expectClosing(End, first)
	return body
}

func (p *parser) forStmt(first Token) Stmt {
	names := p.names()
	body := func() Block { return p.charged(first, 0, func() Block { return p.loopBody(first, names...) }) }
	if len(names) == 1 && p.accept(Assign) {
		bounds := []Expr{p.expr()}
		p.expect(Comma)
		bounds = append(bounds, p.expr())
		if p.accept(Comma) {
			bounds = append(bounds, p.expr())
		}
		return &ForStmt{names[0], bounds, body(), first.Line}
	}
	if !p.accept(In) {
		p.failNear("'=' or 'in' expected")
	}
	values := p.exprs()
	return &ForInStmt{names, values, body(), first.Line}
}

func (p *parser) repeatStmt(first Token) Stmt {
	stmt := &RepeatStmt{}
	p.openLoop()
	p.openScope()
	stmt.Body = p.charged(first, 0, func() Block {
		body := p.statements()
		p.expectClosing(Until, first)
		stmt.Cond = p.expr()
		return body
	})
	p.closeScope()
	p.closeScope()
	return stmt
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
	p.noteUse(target, Assigned)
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
		p.noteUse(e, Assigned)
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
