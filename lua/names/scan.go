package names

// This file and expression.go follow the grammar of package syntax, but build no tree and never fail.

import (
	"math"
	"strings"

	"tty8/lua/syntax"
)

const (
	envName  = "_ENV"
	selfName = "self"
)

type scanner struct {
	*File
	lexer     *syntax.Lexer
	dialect   syntax.Dialect
	tok, last syntax.Token // the next token, and the one before it
	earlier   syntax.Kind  // of the token before last

	inScope  []*local
	visible  map[string]*local
	blocks   int    // open
	depth    int    // of recursion
	oneLine  bool   // in the body of a short if or while
	function string // the name of the innermost function that has one
	spare    []Mention

	mayNest  bool // a comment has "[[" twice
	unclosed bool // a block has no end
	// byIndent ends every block at an unindented definition, so that a missing end spoils only its own function.
	byIndent bool
}

func scan(name, text string, dialect syntax.Dialect, byIndent bool) *scanner {
	f := &File{Name: name, Text: text, comments: map[int]string{}, lineStarts: lineStarts(text)}
	s := &scanner{File: f, lexer: syntax.NewLexer(text, dialect), dialect: dialect, visible: map[string]*local{}, byIndent: byIndent}
	s.advance()
	for s.tok.Kind != syntax.EOF {
		first := s.tok.Line
		s.statement()
		if s.last.EndLine > first {
			f.statements = append(f.statements, lineRange{first - 1, s.last.EndLine})
		}
	}
	return s
}

func (s *scanner) advance() {
	s.earlier, s.last, s.tok = s.last.Kind, s.tok, s.lexer.Next()
	for s.tok.Kind == syntax.Comment {
		text := s.Text[s.tok.Start:s.tok.End]
		s.mayNest = s.mayNest || strings.Count(text, "[[") > 1
		if s.tok.Line > s.last.EndLine && text[0] != '#' && text != "-->8" {
			s.comments[s.tok.EndLine-1] = text
		}
		s.tok = s.lexer.Next()
	}
}

func (s *scanner) accept(kind syntax.Kind) bool {
	if s.tok.Kind != kind {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) following() syntax.Kind {
	ahead := *s.lexer
	for {
		if kind := ahead.Next().Kind; kind != syntax.Comment {
			return kind
		}
	}
}

func (s *scanner) atLineEnd() bool { return s.tok.Kind == syntax.EOF || s.tok.Line > s.last.EndLine }

func (s *scanner) atBlockEnd() bool {
	switch s.tok.Kind {
	case syntax.EOF, syntax.End, syntax.Else, syntax.Elseif, syntax.Until:
		return true
	case syntax.Function, syntax.Local:
		if s.byIndent && strings.HasSuffix(s.Text[:s.tok.Start], "\n") {
			return true
		}
	}
	return s.oneLine && s.atLineEnd()
}

// mention records the name that has just been accepted.
func (s *scanner) mention(role Role) *Mention {
	const batch = 64 // mentions are allocated together, which is quicker
	if len(s.spare) == 0 {
		s.spare = make([]Mention, batch)
	}
	m := &s.spare[0]
	s.spare = s.spare[1:]
	*m = Mention{
		Name: s.last.Value, Text: s.Text[s.last.Start:s.last.End], File: s.File, At: s.pos(s.last.Start),
		Role: role, TopLevel: s.blocks == 0,
	}
	s.Mentions = append(s.Mentions, m)
	return m
}

// declare begins the scope of some locals.
func (s *scanner) declare(declarations ...*Mention) {
	for _, m := range declarations {
		m.local = &local{declaration: m, from: s.pos(s.last.End), to: Pos{Line: math.MaxInt}, shadowed: s.visible[m.Name]}
		m.TopLevel = s.blocks == 0
		s.visible[m.Name] = m.local
		s.inScope, s.locals = append(s.inScope, m.local), append(s.locals, m.local)
	}
}

// scoped calls scan in a new scope.
func (s *scanner) scoped(oneLine bool, scan func()) {
	outer, wasOneLine := len(s.inScope), s.oneLine
	s.blocks, s.oneLine = s.blocks+1, oneLine
	scan()
	end := s.pos(s.tok.Start)
	if oneLine && s.atLineEnd() {
		end = Pos{s.pos(s.last.End).Line, math.MaxInt}
	}
	for i := len(s.inScope) - 1; i >= outer; i-- {
		l := s.inScope[i]
		l.to, s.visible[l.declaration.Name] = end, l.shadowed
	}
	s.blocks, s.oneLine, s.inScope = s.blocks-1, wasOneLine, s.inScope[:outer]
}

func (s *scanner) statements() {
	for !s.atBlockEnd() {
		s.statement()
	}
}

// block scans statements in a new scope that starts with some locals, and the end after them.
func (s *scanner) block(declarations ...*Mention) {
	s.scoped(false, func() {
		s.declare(declarations...)
		s.statements()
	})
	s.end()
}

func (s *scanner) end() {
	closed := s.accept(syntax.End)
	s.unclosed = s.unclosed || !closed
}

// statement scans a statement, or else skips one token.
func (s *scanner) statement() {
	s.depth++
	first := s.tok
	switch {
	case s.depth > 2*syntax.MaxDepth:
		s.advance()
	case first.Kind == syntax.Ident, first.Kind == syntax.LeftParen:
		s.assignmentOrCall()
	case first.Kind == syntax.Question, first.Kind == syntax.LeftBrace:
		s.expression(nil)
	case s.accept(syntax.If):
		s.ifStatement()
	case s.accept(syntax.While):
		s.whileStatement()
	case s.accept(syntax.For):
		s.forStatement()
	case s.accept(syntax.Repeat):
		s.scoped(false, func() {
			s.statements()
			if s.accept(syntax.Until) {
				s.expression(nil)
			}
		})
	case s.accept(syntax.Do):
		s.block()
	case s.accept(syntax.Function):
		s.functionStatement(first)
	case s.accept(syntax.Local):
		s.localStatement(first)
	case s.accept(syntax.Return):
		s.returns = s.returns || s.blocks == 0
		if !s.atBlockEnd() {
			s.expressions(nil)
		}
	case s.accept(syntax.Goto):
		s.accept(syntax.Ident)
	case s.accept(syntax.ColonColon):
		s.accept(syntax.Ident)
		s.accept(syntax.ColonColon)
	default:
		s.advance()
	}
	s.depth--
}

// condition scans that of an if or a while, and reports whether the statement is in short form.
func (s *scanner) condition(mayBeShort bool) (short bool) {
	bracketed := s.tok.Kind == syntax.LeftParen
	s.expression(nil)
	long := s.accept(syntax.Then) || (s.dialect.Pico || !mayBeShort) && s.accept(syntax.Do)
	return !long && mayBeShort && bracketed && (!s.atLineEnd() || s.earlier == syntax.LeftParen)
}

func (s *scanner) ifStatement() {
	if s.condition(s.dialect.ShortIf) {
		s.scoped(true, s.statements)
		if !s.atLineEnd() && s.accept(syntax.Else) {
			s.scoped(true, s.statements)
		}
		return
	}
	s.scoped(false, s.statements)
	for s.accept(syntax.Elseif) {
		s.condition(false)
		s.scoped(false, s.statements)
	}
	s.accept(syntax.Else)
	s.block()
}

func (s *scanner) whileStatement() {
	if s.condition(s.dialect.Pico) {
		s.scoped(true, s.statements)
	} else {
		s.block()
	}
}

func (s *scanner) forStatement() {
	variables := s.declarations()
	if s.accept(syntax.Assign) || s.accept(syntax.In) {
		s.expressions(nil)
	}
	s.accept(syntax.Do)
	s.block(variables...)
}

func (s *scanner) declarations() (list []*Mention) {
	for s.accept(syntax.Ident) {
		m := s.mention(Declared)
		list, m.TopLevel = append(list, m), false // until it is declared
		if !s.accept(syntax.Comma) {
			break
		}
	}
	return list
}

func (s *scanner) functionStatement(first syntax.Token) {
	var name *Mention
	if s.accept(syntax.Ident) {
		name = s.variable()
		for s.accept(syntax.Dot) || s.accept(syntax.Colon) {
			name = s.field(name)
		}
	}
	if name != nil {
		name.Role = Assigned
	}
	s.functionBody(name, first)
}

func (s *scanner) localStatement(first syntax.Token) {
	if s.accept(syntax.Function) {
		var name *Mention
		if s.accept(syntax.Ident) {
			name = s.mention(Declared)
			s.declare(name)
		}
		s.functionBody(name, first)
		return
	}
	variables := s.declarations()
	if s.accept(syntax.Assign) || s.accept(syntax.OpAssign) {
		s.expressions(variables)
	}
	s.declare(variables...)
}

func (s *scanner) assignmentOrCall() {
	targets := []*Mention{s.suffixed(nil)}
	for s.accept(syntax.Comma) {
		targets = append(targets, s.suffixed(nil))
	}
	if s.accept(syntax.OpAssign) {
		s.expression(nil)
	} else if s.accept(syntax.Assign) {
		for _, target := range targets {
			if target != nil {
				target.Role = Assigned
			}
		}
		s.expressions(targets)
	}
}

// functionBody scans from the parameters to the end. The name is nil if the function has none.
func (s *scanner) functionBody(name *Mention, first syntax.Token) {
	f, outer := &Function{Mention: name, From: s.pos(first.Start)}, s.function
	if name != nil {
		if name.At.Compare(f.From) < 0 {
			f.From = name.At
		}
		name.Function, s.function, s.Functions = f, name.Path(), append(s.Functions, f)
	}
	var params []*Mention
	if s.accept(syntax.LeftParen) {
		params = s.declarations()
	}
	for _, m := range params {
		f.Params = append(f.Params, m.Text)
	}
	if s.accept(syntax.Ellipsis) {
		f.Params = append(f.Params, "...")
	}
	s.accept(syntax.RightParen)
	s.scoped(false, func() {
		if name != nil && name.IsMethod {
			s.declare(&Mention{Name: selfName, Text: selfName, File: s.File, At: name.At, Role: Declared})
			s.visible[selfName].implicit, s.visible[selfName].owner = true, name.Owner
		}
		s.declare(params...)
		if name != nil && len(params) > 0 && (params[0].Name == selfName || params[0].Name == "this") {
			params[0].local.owner = name.Owner
		}
		s.statements()
	})
	s.end()
	f.To, s.function = s.pos(s.last.End), outer
}
