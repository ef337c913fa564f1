package assist

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"tty8/lua"
	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
)

// An Outline lists the names and functions in some code. It is built from tokens, so it works on code
// with syntax errors.
type Outline struct {
	Functions []Function // in the code's order
	entries   []Entry
}

// A Function is one that the cart defines. Its help is the comment on the line above.
type Function struct {
	lua.Doc
	At index.Pos // of its name
}

// Scan builds an outline from tokens. It omits a name that touches the cursor, which may be half typed.
func Scan(tokens iter.Seq[index.Token], cursor index.Pos) *Outline {
	s := scanner{names: map[symbol]bool{}}
	for t := range tokens {
		if t.Kind == syntax.Comment {
			if s.last.Kind == syntax.EOF || s.last.At.Line < t.At.Line {
				s.comment = t
			}
			continue
		}
		s.scanName(t, cursor)
		s.scanFunction(t)
		s.beforeLast, s.last = s.last, t
	}
	s.finish()

	entries := map[symbol]Entry{}
	for u := range s.names {
		entries[u] = newEntry(u, Variable, lua.Doc{Signature: u.name})
	}
	for _, f := range s.functions {
		owner, name := splitName(f.Name())
		u := symbol{name: name, member: owner != ""}
		entries[u] = newEntry(u, OwnFunction, f.Doc)
	}
	return &Outline{s.functions, slices.SortedFunc(maps.Values(entries), func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.Kind, b.Kind))
	})}
}

type scanner struct {
	names            map[symbol]bool
	functions        []Function
	last, beforeLast index.Token
	comment          index.Token // the latest with a line to itself

	path       path     // the latest name, with those before its dots
	header     *path    // the name of the function whose header is being read
	parameters []string // not nil once its bracket has opened
}

// A path is a name such as player.draw.
type path struct {
	text string
	at   index.Pos
}

func isAccess(kind syntax.Kind) bool { return kind == syntax.Dot || kind == syntax.Colon }

func (s *scanner) scanName(t index.Token, cursor index.Pos) {
	const longest = 100 // bounds the cost of a very long a.b.c chain
	switch {
	case t.Kind == syntax.Ident:
		member := isAccess(s.last.Kind)
		if member && s.beforeLast.Kind == syntax.Ident && len(s.path.text) < longest {
			s.path.text += s.last.Text + t.Text
		} else {
			s.path = path{t.Text, t.At}
		}
		if len(t.Text) < longest && (cursor.Compare(t.At) < 0 || cursor.Compare(t.End()) > 0) {
			s.names[symbol{t.Text, member}] = true
		}
	case t.Kind == syntax.Assign && s.last.Kind == syntax.Ident:
		if s.beforeLast.Kind == syntax.LeftBrace || s.beforeLast.Kind == syntax.Comma { // likely a table's key
			s.names[symbol{s.last.Text, true}] = true
		}
	}
}

// scanFunction reads "function name(a, b)" and "name = function(a, b)".
func (s *scanner) scanFunction(t index.Token) {
	inBrackets := s.parameters != nil
	switch {
	case t.Kind == syntax.Function:
		s.finish()
		s.header = &path{}
		if s.last.Kind == syntax.Assign && s.beforeLast.Kind == syntax.Ident {
			*s.header = s.path
		}
	case s.header == nil:
	case !inBrackets && t.Kind == syntax.Ident && (s.last.Kind == syntax.Function || isAccess(s.last.Kind)):
		*s.header = s.path
	case !inBrackets && t.Kind == syntax.LeftParen:
		s.parameters = []string{}
	case inBrackets && (t.Kind == syntax.Ident || t.Kind == syntax.Ellipsis) && s.last.Kind != syntax.Ident:
		s.parameters = append(s.parameters, t.Text)
	case inBrackets && t.Kind == syntax.Comma, !inBrackets && isAccess(t.Kind):
	default:
		s.finish()
	}
}

func (s *scanner) finish() {
	if s.header != nil && s.header.text != "" {
		doc := lua.Doc{Signature: s.header.text + "(" + strings.Join(s.parameters, ", ") + ")"}
		if s.comment.At.Line == s.header.at.Line-1 {
			doc.Help = strings.Trim(s.comment.Text, "-[]= \t")
		}
		s.functions = append(s.functions, Function{doc, s.header.at})
	}
	s.header, s.parameters = nil, nil
}

// splitName splits "a.b:c" into "a.b" and "c".
func splitName(path string) (owner, name string) {
	i := strings.LastIndexAny(path, ".:")
	return path[:max(i, 0)], path[i+1:]
}
