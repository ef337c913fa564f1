package code

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/console"
	"tty8/lua/names"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

const (
	checkDelay   = 400 * time.Millisecond  // from the last edit to the syntax check
	midWordDelay = 1200 * time.Millisecond // a further wait before an error is shown while a word is half typed
)

// A diagnostic is a syntax error or a warning, on one line.
type diagnostic struct {
	source   *document.Source
	from, to document.Pos
	message  string
	color    tcell.Color
}

// A checker analyzes the code on another goroutine whenever typing pauses.
type checker struct {
	env        pane.Env
	editor     *editor
	timer      *time.Timer
	revision   int               // of the code that the timer was last set for
	delayed    bool              // midWordDelay has been spent on that revision
	analysis   *console.Analysis // as of the last check; nil before the first
	diagnostic *diagnostic
	tokens     int // as of the last check, if the machine limits them; -1 before the first
}

func newChecker(e *editor) *checker {
	env := e.env
	c := &checker{env: env, editor: e, tokens: -1, revision: env.Doc.CodeRevision()}
	c.timer = time.AfterFunc(checkDelay, func() { env.Post(c.check) })
	env.Doc.WatchSources(c.trackEdit)
	env.AfterChange(c.restartTimer)
	return c
}

// trackEdit moves the diagnostic with its text, and drops it when its line is edited.
func (c *checker) trackEdit(change document.TextChange) {
	switch f := c.diagnostic; {
	case f == nil || f.source != change.Source:
	case change.From.Line <= f.from.Line && f.from.Line <= change.OldEnd.Line:
		c.diagnostic = nil
	default:
		f.from, f.to = change.Move(f.from), change.Move(f.to)
	}
}

// recheck checks again for another file that is shown, whose own problems come first.
func (c *checker) recheck(from, to *document.Source) {
	switch {
	case from.Main() != to.Main():
		c.timer.Reset(0)
	case c.diagnostic != nil:
		c.timer.Reset(checkDelay)
	}
}

func (c *checker) restartTimer() {
	if revision := c.env.Doc.CodeRevision(); revision != c.revision {
		c.revision, c.delayed = revision, false
		c.timer.Reset(checkDelay)
	}
}

func (c *checker) check() {
	doc, main := c.env.Doc, c.editor.source.Main()
	machine, cart, previous, revision := doc.Machine(), codeOf(main), c.analysis, doc.CodeRevision()
	c.env.Go(func(context.Context) {
		analysis := console.Analyze(machine, cart, previous)
		problems, tokens := analysis.Problems(), 0
		if machine.MaxTokens > 0 {
			tokens = analysis.CountTokens()
		}
		c.env.Post(func() {
			if revision == doc.CodeRevision() && main == c.editor.source.Main() {
				c.analysis, c.tokens = analysis, tokens
				c.report(c.editor.diagnosticOf(analysis, problems))
			}
		})
	})
}

// current returns an analysis of the code as it is, without waiting for a pause.
func (c *checker) current() *console.Analysis {
	c.analysis = console.Analyze(c.env.Doc.Machine(), codeOf(c.editor.source), c.analysis)
	return c.analysis
}

// codeOf returns a source's cart, whose lines count from the first of its code, as the pane shows them.
func codeOf(source *document.Source) *carts.Cart {
	cart := source.Program()
	cart.LinesBefore = 0
	return cart
}

func (c *checker) report(found *diagnostic) {
	if found != nil && c.editor.buffer.MidWord() && !c.delayed {
		c.delayed = true
		c.timer.Reset(midWordDelay)
		return
	}
	c.diagnostic = found
}

// diagnosticOf picks one of some problems: an error before a warning, and then one in the file that is shown.
func (e *editor) diagnosticOf(analysis *console.Analysis, problems []names.Problem) (found *diagnostic) {
	locate := e.locator(analysis)
	for _, p := range problems {
		at, ok := locate(p.File, p.From)
		if !ok || found != nil && (found.source == e.source || at.source != e.source || p.Warning != problems[0].Warning) {
			continue
		}
		to := at.source.Clamp(document.Pos{Line: at.at.Line, Byte: p.To.Byte})
		if to == at.at { // an #include line is blank in the index
			to.Byte = len(at.source.Lines()[to.Line])
		}
		found = &diagnostic{at.source, at.at, to, p.Message, widget.Danger}
		if p.Warning {
			found.color = widget.Warning
		}
	}
	return found
}
