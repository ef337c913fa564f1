// Package code is the editor's Code pane.
//
// This package draws the code and handles input. Package buffer has the cursor and the edits, package
// index the columns and tokens, and package assist the completions and signatures.
package code

import (
	"tty8/tui/editor/code/assist"
	"tty8/tui/editor/code/buffer"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
	"tty8/tui/term"
	"tty8/tui/widget"
)

type editor struct {
	env       pane.Env
	buffer    *buffer.Buffer
	assistant *assist.Assistant
	checker   *checker
	actions   []pane.Action

	view    view
	popup   popup
	finder  finder
	pointer pointer

	lastKey      term.KeyEvent
	inSentIndent bool          // lastKey was a tab that indents a line of text which a program is sending
	copiedLine   string        // the last copy, if nothing was selected: it is pasted as a whole line
	highlighted  *document.Pos // the target of the last jump, whose line is highlighted until the cursor moves
	justEdited   *document.Pos // where the last change ended, until that has been drawn
}

// New returns the Code pane.
func New(env pane.Env) pane.Pane {
	e := &editor{env: env, buffer: buffer.New(env.Doc)}
	e.assistant = assist.New(e.buffer.Index, env.Doc.Machine().API)
	e.checker = newChecker(env, e.buffer, e.assistant)
	e.finder = newFinder(env.Host, e.buffer)
	e.actions = e.listActions()
	env.Doc.WatchText(e.onTextChange)
	return e
}

func (e *editor) onTextChange(c document.TextChange) {
	e.popup.close()
	e.highlighted, e.justEdited = nil, &c.NewEnd
	e.view.top = c.Move(document.Pos{Line: e.view.top}).Line
}

func (e *editor) Title() string { return "Code" }

func (e *editor) Actions() []pane.Action { return e.actions }

func (e *editor) Reveal(place document.Place) bool {
	if place.Part != document.Code {
		return false
	}
	undone := e.justEdited != nil && *e.justEdited == place.Pos
	e.jump(place.Pos)
	if undone {
		e.highlighted = nil
	}
	return true
}

// jump moves the cursor, and scrolls to its line and highlights it.
func (e *editor) jump(to document.Pos) {
	e.popup.close()
	e.finder.close()
	e.buffer.Place(to)
	e.highlighted, e.view.scrollMode = new(e.buffer.Cursor()), scrollCentred
}

func (e *editor) Hints() []widget.StatusItem {
	hint := widget.KeyHint
	switch {
	case e.finder.open:
		return e.finder.hints()
	case e.popup.isOpen():
		return []widget.StatusItem{hint("Tab", "complete", 3), hint("↑↓", "choose", 2), hint("Esc", "close", 1)}
	case e.buffer.Marking():
		return []widget.StatusItem{
			hint("Arrows", "select", 4), hint("Ctrl+C", "copy", 3), hint("Ctrl+X", "cut", 2), hint("Ctrl+^", "stop", 5),
		}
	case e.buffer.HasSelection():
		return []widget.StatusItem{
			hint("Ctrl+C", "copy", 6), hint("Ctrl+X", "cut", 5), hint("Ctrl+/", "comment", 4),
			hint("Tab", "indent", 3), hint("Shift+Tab", "dedent", 2), hint("Ctrl+↑↓", "move", 1),
		}
	}
	return []widget.StatusItem{
		hint("Ctrl+F", "find", 9), hint("Ctrl+G", "go to line", 8), hint("Ctrl+]", "function", 6),
		hint(`Ctrl+\`, "API", 7), hint("Ctrl+/", "comment", 4), hint("Ctrl+Space", "complete", 3),
		hint("Ctrl+^", "select", 5), hint("Ctrl+D", "duplicate", 2), hint("Ctrl+K", "delete line", 1),
	}
}
