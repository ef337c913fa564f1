package code

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"tty8/carts/include"
	"tty8/console"
	"tty8/lua/names"
	"tty8/lua/syntax"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
)

const (
	keyDefinition = "F12"
	keyBack       = "F9"
)

// mentionAtCursor returns the name that the cursor is in or just after, or nil.
func (e *editor) mentionAtCursor(a *console.Analysis) *names.Mention {
	name, at := indexPosition(a, e.location())
	if f := a.File(name); f != nil {
		return f.MentionAt(at)
	}
	return nil
}

// choicesOf lists mentions, each as the function that it defines or else as the text of its line.
// It leaves out those in files that the document does not hold.
func (e *editor) choicesOf(a *console.Analysis, mentions []*names.Mention) (choices []pane.Choice) {
	const maxLabel = 200
	locate := e.locator(a)
	for _, m := range mentions {
		to, ok := locate(m.File, m.At)
		if !ok {
			continue
		}
		label := console.Shorten(strings.TrimSpace(m.File.Line(m.At.Line)), maxLabel)
		if m.Function != nil {
			label = m.Function.Doc().Signature
		}
		detail := fmt.Sprint("line ", to.at.Line+1)
		if len(a.Files) > 1 {
			detail = fmt.Sprintf("%s:%d", path.Base(nameOf(to.source)), to.at.Line+1)
		}
		choices = append(choices, pane.Choice{Label: label, Detail: detail, Do: func() { e.jump(to) }})
	}
	return choices
}

// goToFunction lists every function, after the definitions of the name at the cursor.
func (e *editor) goToFunction() {
	a := e.checker.current()
	var mentions []*names.Mention
	if m := e.mentionAtCursor(a); m != nil && !m.Role.Sets() {
		mentions = a.Definitions(m, a.Builtins)
	}
	first := len(mentions)
	for _, f := range a.Functions() {
		if !slices.Contains(mentions[:first], f.Mention) {
			mentions = append(mentions, f.Mention)
		}
	}
	if choices := e.choicesOf(a, mentions); len(choices) > 0 {
		e.env.Choose("Go to function", choices)
	} else {
		e.env.Say("The code has no functions yet")
	}
}

func (e *editor) goToDefinition() {
	if source := e.sourceNamedAtCursor(); source != nil {
		e.jump(location{source, e.fileOf(source).buffer.Cursor()})
		return
	}
	a := e.checker.current()
	m := e.mentionAtCursor(a)
	if m == nil {
		e.env.Say(noName)
		return
	}
	switch choices := e.choicesOf(a, a.Definitions(m, a.Builtins)); {
	case len(choices) == 1:
		choices[0].Do()
	case len(choices) > 1:
		e.env.Choose("Definitions of "+m.Text, choices)
	case a.IsBuiltin(m, a.Builtins):
		e.env.Say(m.Path() + ` is built in. Ctrl+\ searches the API reference`)
	default:
		e.env.Say("The code does not define " + m.Path())
	}
}

const noName = "The cursor is not on a name"

func (e *editor) findReferences() {
	a := e.checker.current()
	if m := e.mentionAtCursor(a); m != nil {
		e.env.Choose("References to "+m.Text, e.choicesOf(a, a.References(m, a.Builtins)))
	} else {
		e.env.Say(noName)
	}
}

// sourceNamedAtCursor returns the file that the cursor's line includes, or that a string at the cursor
// names as a module. It returns nil if there is none.
func (e *editor) sourceNamedAtCursor() *document.Source {
	at := e.buffer.Cursor()
	line := e.source.Lines()[at.Line]
	var endings []string
	if name, ok := include.Named(line); ok {
		endings = []string{path.Join(path.Dir(e.source.Path()), name)}
	}
	for t := range e.buffer.Index.Between(at, at.After(" ")) {
		if t.Kind == syntax.StringLit {
			module := strings.ReplaceAll(strings.Trim(t.Text, `"'[]`), ".", "/")
			endings = append(endings, module+".lua", module+"/init.lua")
		}
	}
	var found *document.Source
	for _, source := range e.env.Doc.Included() {
		named := slices.ContainsFunc(endings, func(ending string) bool {
			return strings.HasSuffix(strings.ToLower("/"+source.Path()), strings.ToLower("/"+ending))
		})
		if named && (found == nil || len(source.Path()) < len(found.Path())) {
			found = source
		}
	}
	return found
}
