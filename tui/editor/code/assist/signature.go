package assist

import (
	"slices"
	"strings"

	"tty8/lua"
	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
)

// A Signature documents the function whose name or argument list holds the cursor.
type Signature struct {
	lua.Doc
	From, To int // the bytes of Doc.Signature that name the current argument, if any do
}

// Signature finds the function named at the cursor, or else the innermost known call around it.
func (a *Assistant) Signature(cursor index.Pos) (Signature, bool) {
	for t := range a.code.Between(cursor, index.Pos{Line: cursor.Line, Byte: cursor.Byte + 1}) {
		if path, _ := a.pathBefore(t.End()); t.Kind == syntax.Ident && a.IsBuiltin(path) && a.isCalled(t) {
			return Signature{Doc: a.builtins[path]}, true
		}
	}
	const reach = 500
	depth, argument := 0, 0
	for t := range a.code.Before(cursor, reach) {
		switch t.Kind {
		case syntax.End:
			depth++
		case syntax.Function, syntax.Then, syntax.Do, syntax.Local, syntax.Return:
			if depth == 0 {
				return Signature{}, false // a statement starts here
			} else if t.Kind != syntax.Local && t.Kind != syntax.Return {
				depth--
			}
		case syntax.Elseif:
			depth++
		case syntax.Comma:
			if depth == 0 {
				argument++
			}
		}
		depth -= index.Bracket(t.Kind)
		if depth >= 0 {
			continue
		}
		if t.Kind == syntax.LeftParen {
			if signature, ok := a.call(t.At, argument); ok {
				return signature, true
			}
		}
		depth, argument = 0, 0
	}
	return Signature{}, false
}

func (a *Assistant) isCalled(name index.Token) bool {
	for next := range a.code.After(name.End(), 1) {
		return next.Kind == syntax.LeftParen
	}
	return false
}

// call describes the call whose bracket opens at a position.
func (a *Assistant) call(bracket index.Pos, argument int) (Signature, bool) {
	path, before := a.pathBefore(bracket)
	if path == "" || before == syntax.Function {
		return Signature{}, false
	}
	doc, ok := a.lookUp(path, bracket)
	// A colon passes, or takes, a first argument that is not written.
	argument += strings.Count(path, ":") - strings.Count(doc.Name(), ":")
	from, to := parameter(doc.Signature, argument)
	return Signature{doc, from, to}, ok
}

func (a *Assistant) lookUp(path string, at index.Pos) (lua.Doc, bool) {
	outlines := []*Outline{a.nearby(at), a.Outline}
	own := func(matches func(signature string) bool) (lua.Doc, bool) {
		for _, outline := range outlines {
			if i := slices.IndexFunc(outline.Functions, func(f Function) bool { return matches(f.Signature) }); i >= 0 {
				return outline.Functions[i].Doc, true
			}
		}
		return lua.Doc{}, false
	}
	opening := path + "("
	if doc, ok := own(func(s string) bool { return strings.HasPrefix(s, opening) }); ok {
		return doc, true
	}
	_, name := splitName(path)
	if doc, ok := a.builtins[path]; ok || name == path {
		return doc, ok
	}
	// The owner's type is unknown, so accept any function with that name.
	if doc, ok := own(func(s string) bool { _, last := splitName(lua.Doc{Signature: s}.Name()); return last == name }); ok {
		return doc, true
	}
	doc, ok := a.builtins["string."+name]
	return doc, ok && strings.HasSuffix(path, ":"+name)
}

// parameter returns where a signature names its nth parameter. A final "..." takes all the rest.
func parameter(signature string, n int) (from, to int) {
	name, list, _ := strings.Cut(signature, "(")
	at := len(name) + 1
	for i, item := range strings.Split(list, ",") {
		if word := strings.Trim(item, " [])"); word != "" && (i == n || i < n && word == "...") {
			from = at + strings.Index(item, word)
			return from, from + len(word)
		}
		at += len(item) + 1
	}
	return 0, 0
}
