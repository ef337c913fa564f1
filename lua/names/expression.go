package names

import "tty8/lua/syntax"

// expressions scans a list of values. Each is stored in the target at its place, if there is one.
func (s *scanner) expressions(targets []*Mention) {
	for i, more := 0, true; more; i, more = i+1, s.accept(syntax.Comma) {
		var target *Mention
		if i < len(targets) {
			target = targets[i]
		}
		s.expression(target)
	}
}

// expression scans a value. Its tables and functions are named after target, unless that is nil.
func (s *scanner) expression(target *Mention) {
	s.depth++
	for s.depth <= 2*syntax.MaxDepth {
		for isUnary(s.tok.Kind) {
			s.advance()
		}
		s.operand(target)
		if !isBinary(s.tok.Kind) {
			break
		}
		s.advance()
	}
	s.depth--
}

func (s *scanner) operand(target *Mention) {
	switch first := s.tok; first.Kind {
	case syntax.Nil, syntax.True, syntax.False, syntax.NumberLit, syntax.Ellipsis, syntax.Illegal:
		s.advance()
	case syntax.StringLit:
		s.stringLiteral()
	case syntax.Function:
		if s.following() != syntax.Ident { // or else a new statement follows an unfinished one
			s.advance()
			s.functionBody(target, first)
		}
	case syntax.LeftBrace:
		s.table(target)
	case syntax.Question:
		s.advance()
		if !s.atLineEnd() {
			s.expressions(nil)
		}
	default:
		s.suffixed(target)
	}
}

func (s *scanner) stringLiteral() {
	s.strings = append(s.strings, s.tok.Value)
	s.advance()
}

// suffixed scans a name or a bracketed value with its fields and calls. If it ends in a name, it returns that.
func (s *scanner) suffixed(target *Mention) (last *Mention) {
	before, earlier := s.last.Kind, s.earlier
	switch {
	case s.accept(syntax.Ident):
		last = s.variable()
	case s.accept(syntax.LeftParen):
		s.expression(target)
		s.accept(syntax.RightParen)
	default:
		return nil
	}
	for {
		switch kind := s.tok.Kind; {
		case s.accept(syntax.Dot), s.accept(syntax.Colon):
			last = s.field(last)
		case s.accept(syntax.LeftBracket):
			last = s.key(last)
		case kind == syntax.LeftParen, kind == syntax.LeftBrace, kind == syntax.StringLit:
			if last != nil {
				last.Role = Called
			}
			s.arguments(target)
			last = nil
		default:
			if last != nil {
				last.Role = s.readRole(earlier, before)
			}
			return last
		}
	}
}

// readRole returns the role of the value that has just been scanned, given the two tokens before it.
func (s *scanner) readRole(earlier, before syntax.Kind) Role {
	switch after := s.tok.Kind; {
	case after == syntax.OpAssign, before == syntax.OpAssign, needsValue(before), needsValue(after):
		return Operand
	case isEquality(before) && !isTruthValue(earlier), isEquality(after) && !isTruthValue(s.following()):
		return Passed
	case isTest(before), isTest(after), before == syntax.LeftParen && after == syntax.RightParen && isTest(earlier):
		return Tested
	}
	return Passed
}

func (s *scanner) variable() *Mention {
	m := s.mention(Operand)
	m.local, m.inEnv = s.visible[m.Name], s.visible[envName] != nil
	return m
}

// field scans the name after a dot or a colon. Its table's last name is owner, unless that is nil.
func (s *scanner) field(owner *Mention) *Mention {
	method := s.last.Kind == syntax.Colon
	if !s.accept(syntax.Ident) {
		return nil
	}
	m := s.mention(Operand)
	m.setOwner(owner)
	m.IsMethod = method
	return m
}

func (m *Mention) setOwner(owner *Mention) {
	const longest = 100 // bounds the cost of a very long a.b.c chain
	m.IsField = true
	if owner == nil || len(owner.Owner) > longest {
		return
	}
	m.Owner = owner.Table()
	if !owner.IsField {
		m.ownerAt = owner
	}
}

// key scans what follows a "[", and returns a mention if that is a name in quotes.
func (s *scanner) key(owner *Mention) (m *Mention) {
	if tok := s.tok; tok.Kind == syntax.StringLit && tok.End-tok.Start == len(tok.Value)+2 && IsName(tok.Value, s.dialect) && s.following() == syntax.RightBracket {
		s.advance()
		m = s.mention(Operand)
		m.Text, m.At.Byte = m.Text[1:len(m.Text)-1], m.At.Byte+1
		m.setOwner(owner)
	} else {
		s.expression(nil)
	}
	s.accept(syntax.RightBracket)
	return m
}

// arguments scans those of a call. A table among them is named after target, as in "cat = class{}".
func (s *scanner) arguments(target *Mention) {
	switch {
	case s.tok.Kind == syntax.StringLit:
		s.stringLiteral()
	case s.tok.Kind == syntax.LeftBrace:
		s.table(target)
	case s.accept(syntax.LeftParen):
		for more := true; more; more = s.accept(syntax.Comma) {
			if s.tok.Kind == syntax.LeftBrace {
				s.expression(target)
			} else {
				s.expression(nil)
			}
		}
		s.accept(syntax.RightParen)
	}
}

// table scans a constructor. One that is not stored under a name takes that of the function that makes it.
func (s *scanner) table(target *Mention) {
	s.advance()
	for more := true; more; more = s.accept(syntax.Comma) || s.accept(syntax.Semicolon) {
		var key *Mention
		switch {
		case s.tok.Kind == syntax.Ident && s.following() == syntax.Assign:
			s.advance()
			key = s.mention(Assigned)
			key.setOwner(target)
		case s.accept(syntax.LeftBracket):
			key = s.key(target)
		}
		if key != nil {
			key.Role, key.TopLevel = Assigned, false
			if target == nil {
				key.Owner = s.function
			}
		}
		s.accept(syntax.Assign)
		s.expression(key)
	}
	s.accept(syntax.RightBrace)
}

// IsName reports whether text can be the name of a variable.
func IsName(text string, dialect syntax.Dialect) bool {
	tok := syntax.NewLexer(text, dialect).Next()
	return tok.Kind == syntax.Ident && tok.Start == 0 && tok.End == len(text)
}

func isUnary(k syntax.Kind) bool {
	switch k {
	case syntax.Not, syntax.Minus, syntax.Hash, syntax.Tilde, syntax.At, syntax.Dollar, syntax.Percent:
		return true
	}
	return false
}

func isBinary(k syntax.Kind) bool {
	return k == syntax.And || k == syntax.Or || k == syntax.Tilde ||
		syntax.Plus <= k && k <= syntax.DotDot || syntax.Equal <= k && k <= syntax.GreaterEqual
}

// isTest reports whether a value beside such a token is compared or taken as a condition.
func isTest(k syntax.Kind) bool {
	switch k {
	case syntax.If, syntax.Elseif, syntax.While, syntax.Until, syntax.Not, syntax.And, syntax.Or, syntax.Equal, syntax.NotEqual:
		return true
	}
	return false
}

func isEquality(k syntax.Kind) bool { return k == syntax.Equal || k == syntax.NotEqual }

func isTruthValue(k syntax.Kind) bool {
	return k == syntax.Nil || k == syntax.True || k == syntax.False
}

func needsValue(k syntax.Kind) bool { return (isUnary(k) || isBinary(k)) && !isTest(k) }
