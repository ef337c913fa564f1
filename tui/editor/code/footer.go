package code

import (
	"fmt"
	"image"
	"path"

	"tty8/console/assist"
	"tty8/tui/widget"
)

// A footer is the rows below the text: the status line or the find bar, and any notes above that.
// Notes cover the last rows of text, so that the text does not move when they appear.
type footer struct {
	fixed        int // rows
	signature    widget.Line
	path         string // of an included file, where there is no signature
	position     string
	overLimit    bool // of tokens
	notes        []widget.Line
	isDiagnostic bool // the notes show a syntax error or a warning
}

func (e *editor) footer(size, cursor image.Point) footer {
	if e.finder.open {
		return footer{fixed: e.finder.rows()}
	}
	f := footer{fixed: 1, position: fmt.Sprintf(" %d:%d ", cursor.Y+1, cursor.X+1)}
	if limit := e.env.Doc.Machine().MaxTokens; limit > 0 && e.checker.tokens >= 0 {
		f.position, f.overLimit = fmt.Sprintf(" %d/%d tokens %s", e.checker.tokens, limit, f.position), e.checker.tokens > limit
	}
	if e.buffer.Marking() {
		f.position = " selecting " + f.position
	}
	note := func(mark widget.Span, text string) {
		lines := widget.Wrap(text, size.X-4)
		for _, line := range lines[:min(len(lines), size.Y/4, 3)] {
			f.notes = append(f.notes, widget.Line{mark, {Text: line, Color: mark.Color}})
			mark.Text = "   "
		}
	}
	if d := e.visibleDiagnostic(); d != nil {
		f.isDiagnostic = true
		note(widget.Span{Text: " ● ", Color: d.color}, e.describe(location{d.source, d.from})+": "+d.message)
	}
	if s, ok := e.assistant.Signature(e.assistCursor()); ok {
		room := size.X - len(f.position)
		f.signature = signatureLine(s, room)
		if fits := f.signature.Width()+2+widget.Width(s.Help) <= room; !fits && e.buffer.Typing() && !f.isDiagnostic && s.Help != "" {
			note(widget.Span{Text: "   ", Color: widget.Faint}, s.Help)
		} else if s.Help != "" {
			f.signature = append(f.signature, widget.Span{Text: "  " + s.Help, Color: widget.Faint})
		}
	} else if !e.source.IsOwn() {
		f.path = " " + e.source.Path()
		if isMissing(e.source) {
			f.path += " is not on disk"
		}
	}
	return f
}

// describe returns "line 4" for a location in the file that is shown, and otherwise "hud.lua:4".
func (e *editor) describe(l location) string {
	if l.source == e.source {
		return fmt.Sprint("line ", l.at.Line+1)
	}
	return fmt.Sprintf("%s:%d", path.Base(nameOf(l.source)), l.at.Line+1)
}

// signatureLine marks the current argument, and drops those before it if they would push it out.
func signatureLine(s assist.Signature, room int) widget.Line {
	name := s.Name()
	from, to := max(s.From, len(name)), max(s.To, len(name))
	before := s.Signature[len(name):from]
	if excess := to + 3 - room; excess > 0 && before != "" {
		before = "(…" + before[min(excess+2, len(before)):]
	}
	return widget.Line{
		{Text: " " + name, Color: builtinColor}, {Text: before, Color: detailColor},
		{Text: s.Signature[from:to], Color: widget.Warning}, {Text: s.Signature[to:], Color: detailColor},
	}
}

func (e *editor) drawFooter(c widget.Canvas, f footer, focused bool) {
	size := c.Size()
	e.view.diagnosticRows = image.Rectangle{}
	if f.isDiagnostic {
		e.view.diagnosticRows = c.Part(0, 0, size.X, len(f.notes)).Area
	}
	if e.finder.open {
		e.finder.draw(c, focused)
		return
	}
	c.PrintLines(f.notes, widget.Surface)
	status, room := c.Row(len(f.notes)), size.X-len(f.position)
	left := status.Part(0, 0, room, 1)
	if len(f.signature) == 0 {
		left.Print(widget.Plain(f.path, widget.Faint), widget.Surface)
	} else {
		left.Print(f.signature, widget.Surface)
		argument := f.signature[2]
		left.Part(f.signature[:2].Width(), 0, widget.Width(argument.Text), 1).Print(widget.Line{argument}, widget.Selection)
	}
	color := widget.Faint
	if f.overLimit {
		color = widget.Warning
	}
	status.Part(room, 0, len(f.position), 1).Print(widget.Line{{Text: f.position, Color: color}}, widget.Surface)
}
