package code

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/lua/syntax"
	"tty8/tui/editor/code/assist"
	"tty8/tui/editor/code/index"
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

// A checker parses and outlines the code on another goroutine whenever typing pauses.
type checker struct {
	env        pane.Env
	editor     *editor
	timer      *time.Timer
	revision   int  // of the code that the timer was last set for
	delayed    bool // midWordDelay has been spent on that revision
	diagnostic *diagnostic
	tokens     int // as of the last check, if the machine limits them
}

func newChecker(e *editor) *checker {
	env := e.env
	c := &checker{env: env, editor: e, revision: env.Doc.CodeRevision()}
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

func (c *checker) restartTimer() {
	if revision := c.env.Doc.CodeRevision(); revision != c.revision {
		c.revision, c.delayed = revision, false
		c.timer.Reset(checkDelay)
	}
}

func (c *checker) check() {
	doc, file := c.env.Doc, c.editor.file
	lines, dialect, revision := slices.Clone(file.source.Lines()), doc.Machine().Dialect, doc.CodeRevision()
	counted, callbacks := doc.Machine().MaxTokens > 0, doc.Machine().Callbacks
	halfTyped, end := document.Pos{Line: -1}, c.editor.buffer.End()
	if c.editor.buffer.Typing() {
		halfTyped = c.editor.buffer.Cursor()
	}
	c.env.Go(func(context.Context) {
		code := index.New(func() []string { return lines }, dialect)
		code.LexAll()
		outline, found := assist.Scan(code.Between(document.Pos{}, end), halfTyped), diagnose(lines, dialect, callbacks)
		tokens := 0
		if counted {
			tokens = syntax.CountTokens(strings.Join(lines, "\n"), dialect)
		}
		c.env.Post(func() {
			if revision == doc.CodeRevision() {
				file.assistant.Outline, c.tokens = outline, tokens
				if found != nil {
					found.source = file.source
				}
				c.report(found)
			}
		})
	})
}

func (c *checker) report(found *diagnostic) {
	if found != nil && c.editor.buffer.MidWord() && !c.delayed {
		c.delayed = true
		c.timer.Reset(midWordDelay)
		return
	}
	c.diagnostic = found
}

func diagnose(lines []string, dialect syntax.Dialect, callbacks []string) *diagnostic {
	source := strings.Join(lines, "\n")
	chunk, err := syntax.Parse(source, dialect)
	if err == nil {
		found := chunk.Redefinitions(callbacks)
		if len(found) == 0 {
			return nil
		}
		message := fmt.Sprintf("this %s never runs, as it is defined again on line %d", found[0].Name, found[0].Next)
		return lineDiagnostic(lines, found[0].Line, message, widget.Warning)
	}
	bad, ok := errors.AsType[*syntax.Error](err)
	if !ok {
		return nil
	}
	at := document.Pos{}.After(source[:bad.Offset])
	if tok := syntax.NewLexer(lines[at.Line][at.Byte:], dialect).Next(); tok.Kind != syntax.EOF && at.Line == bad.Line-1 {
		return &diagnostic{nil, at, document.Pos{Line: at.Line, Byte: at.Byte + tok.End}, bad.Message, widget.Danger}
	}
	// There is no token to mark, as when the code ends too soon.
	return lineDiagnostic(lines, bad.Line, bad.Message, widget.Danger)
}

// lineDiagnostic marks all the text of a line, counted from 1.
func lineDiagnostic(lines []string, line int, message string, color tcell.Color) *diagnostic {
	n := min(max(line, 1), len(lines)) - 1
	indent := len(lines[n]) - len(strings.TrimLeft(lines[n], " \t"))
	return &diagnostic{nil, document.Pos{Line: n, Byte: indent}, document.Pos{Line: n, Byte: len(lines[n])}, message, color}
}
