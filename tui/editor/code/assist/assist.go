// Package assist provides completions and function signatures for the Code pane, from the machine's
// API, Lua's library and the names in the cart.
package assist

import (
	"slices"
	"strings"

	"tty8/lua"
	"tty8/lua/stdlib"
	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
)

// A Kind is a kind of name.
type Kind uint8

// The kinds.
const (
	Variable Kind = iota
	OwnFunction
	Builtin
	Keyword
)

// A symbol is a name, and whether it follows a dot or a colon.
type symbol struct {
	name   string
	member bool
}

// An Entry is a name that can be completed.
type Entry struct {
	lua.Doc
	Kind Kind
	symbol
	lower string // the name in lower case
}

func newEntry(u symbol, kind Kind, doc lua.Doc) Entry {
	return Entry{doc, kind, u, strings.ToLower(u.name)}
}

// Word returns the text that accepting the entry inserts.
func (e Entry) Word() string { return e.name }

// An Assistant finds completions and signatures for the code in one index.
type Assistant struct {
	// Outline covers all the code. It may be out of date, so the code near the cursor is scanned again for
	// each query.
	Outline *Outline

	code      *index.Index
	reference []lua.Section
	builtins  map[string]lua.Doc // by full name
	libraries map[string][]Entry // members by library name; "" holds the globals and keywords
}

// New returns an assistant for a machine's API.
func New(code *index.Index, api []lua.Section) *Assistant {
	a := &Assistant{
		Outline: &Outline{}, code: code, reference: slices.Concat(api, stdlib.Sections()),
		builtins: map[string]lua.Doc{}, libraries: map[string][]Entry{},
	}
	for _, section := range a.reference {
		for _, doc := range section.Docs {
			if library, _ := splitName(doc.Name()); library != "" {
				a.declare(lua.Doc{Signature: library, Help: "The " + library + " library."})
			}
			a.declare(doc)
		}
	}
	for kind := syntax.And; kind.IsKeyword(); kind++ {
		word := kind.String()
		a.libraries[""] = append(a.libraries[""], newEntry(symbol{name: word}, Keyword, lua.Doc{Signature: word}))
	}
	return a
}

// declare adds a builtin unless its name is taken, so a machine's function hides Lua's.
func (a *Assistant) declare(doc lua.Doc) {
	if !a.IsBuiltin(doc.Name()) {
		library, name := splitName(doc.Name())
		a.builtins[doc.Name()] = doc
		a.libraries[library] = append(a.libraries[library], newEntry(symbol{name, library != ""}, Builtin, doc))
	}
}

// Reference returns the documentation of the machine's functions, and then of Lua's.
func (a *Assistant) Reference() []lua.Section { return a.reference }

// IsBuiltin reports whether the machine or Lua defines a name, such as "spr" or "math.pi".
func (a *Assistant) IsBuiltin(name string) bool {
	_, ok := a.builtins[name]
	return ok
}

// nearby outlines the code that leads up to the cursor, which is what was typed last.
func (a *Assistant) nearby(cursor index.Pos) *Outline {
	const tokens = 300
	from := cursor
	for t := range a.code.Before(cursor, tokens) {
		from = t.At
	}
	return Scan(a.code.Between(from, cursor), cursor)
}

// pathBefore returns the dotted name that ends at a position, and the kind of token before it. If the
// expression does not begin with a name, as in f().x, the path starts with a dot.
func (a *Assistant) pathBefore(end index.Pos) (path string, before syntax.Kind) {
	const longest = 16
	wantName := true
	for t := range a.code.Before(end, longest) {
		switch {
		case isAccess(t.Kind) && (path == "" || !wantName):
			wantName = true
		case t.Kind == syntax.Ident && wantName:
			wantName = false
		default:
			return path, t.Kind
		}
		path = t.Text + path
	}
	return path, syntax.EOF
}
