package assist

import (
	"slices"
	"strings"

	"tty8/lua/names"
	"tty8/lua/syntax"
)

// A Cursor is a position in a project's code, with the text around it.
type Cursor struct {
	Index *names.Index // nil if there is none yet
	Stale bool         // the index has not seen the latest edits, so Before is searched for names too
	File  string
	At    names.Pos

	Before string // a few hundred tokens, from a place outside any string or comment
	After  string // the rest of the line, or the start of it
}

// A token is a kind and its text.
type token struct {
	kind       syntax.Kind
	text       string
	start, end int // in Before
}

// A context is a cursor with the tokens before it.
type context struct {
	Cursor
	dialect syntax.Dialect
	tokens  []token // without comments
	inText  bool    // the cursor is in a string or a comment
}

func (a *Assistant) contextOf(cursor Cursor) *context {
	c := &context{Cursor: cursor, dialect: a.dialect}
	lexer := syntax.NewLexer(c.Before+" ", a.dialect) // a token that takes in the space is unfinished
	for tok := lexer.Next(); tok.Kind != syntax.EOF; tok = lexer.Next() {
		if tok.End > len(c.Before) {
			c.inText = true
		} else if tok.Kind != syntax.Comment {
			c.tokens = append(c.tokens, token{tok.Kind, c.Before[tok.Start:tok.End], tok.Start, tok.End})
		}
	}
	return c
}

func isAccess(kind syntax.Kind) bool { return kind == syntax.Dot || kind == syntax.Colon }

// endingPath returns the dotted name that some tokens end with, and the kind of token before it. If the
// expression does not begin with a name, as in f().x, the path starts with a dot.
func endingPath(tokens []token) (path string, before syntax.Kind) {
	const longest = 16
	wantName := true
	for _, t := range slices.Backward(tokens[max(len(tokens)-longest, 0):]) {
		switch {
		case isAccess(t.kind) && (path == "" || !wantName):
			wantName = true
		case t.kind == syntax.Ident && wantName:
			wantName = false
		default:
			return path, t.kind
		}
		path = t.text + path
	}
	return path, syntax.EOF
}

// A scope is the names that a cursor can see.
type scope struct {
	indexes []*names.Index   // the most up to date first
	locals  []*names.Mention // the innermost first
}

// scopeAt returns the names that are known at an offset in Before.
func (c *context) scopeAt(offset int) (s scope) {
	if c.Stale || c.Index == nil {
		text := c.Before[:offset]
		recent := names.New(c.dialect, nil, names.Chunk{{Text: text}})
		end := names.Pos{Line: strings.Count(text, "\n"), Byte: len(text) - strings.LastIndexByte(text, '\n') - 1}
		s = scope{[]*names.Index{recent}, recent.Locals(recent.Files[0], end)}
	}
	if c.Index != nil {
		s = scope{append(s.indexes, c.Index), append(s.locals, c.Index.Locals(c.Index.File(c.File), c.At)...)}
	}
	return s
}

func (s scope) local(name string) *names.Mention {
	if i := slices.IndexFunc(s.locals, func(m *names.Mention) bool { return m.Text == name }); i >= 0 {
		return s.locals[i]
	}
	return nil
}

// table returns the name under which the index knows a table, which differs if its path begins with self.
func (s scope) table(path string) string {
	first, _, _ := strings.Cut(path, ".")
	if l := s.local(first); l != nil {
		return l.Table() + path[len(first):]
	}
	return path
}
