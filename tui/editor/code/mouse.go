package code

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/editor/document"
)

const (
	multiClickGap = 400 * time.Millisecond // the longest gap within a double or triple click
	wheelLines    = 3
	// breakpointColumns are those at the left of the gutter, where a click sets a breakpoint.
	breakpointColumns = 1
)

// pointer is the state of the mouse's left button.
type pointer struct {
	drag   func(image.Point) // follows the left button while it is held
	at     image.Point       // of the last press
	when   time.Time
	clicks int
}

func (e *editor) handleMouse(event *tcell.EventMouse) {
	at, buttons := image.Pt(event.Position()), event.Buttons()
	shift := event.Modifiers()&tcell.ModShift != 0
	switch p := &e.pointer; {
	case buttons&tcell.WheelLeft != 0, buttons&tcell.WheelUp != 0 && shift:
		e.pan(-2 * wheelLines)
	case buttons&tcell.WheelRight != 0, buttons&tcell.WheelDown != 0 && shift:
		e.pan(2 * wheelLines)
	case buttons&tcell.WheelUp != 0:
		e.wheel(at, -1)
	case buttons&tcell.WheelDown != 0:
		e.wheel(at, 1)
	case buttons&tcell.ButtonPrimary == 0:
		p.drag = nil
	case p.drag != nil:
		p.drag(at)
	default:
		if at != p.at || event.When().Sub(p.when) > multiClickGap {
			p.clicks = 0
		}
		p.at, p.when, p.clicks, p.drag = at, event.When(), p.clicks%3+1, func(image.Point) {}
		e.click(at, shift)
		if event.Modifiers()&tcell.ModCtrl != 0 && at.In(e.view.text) {
			p.drag = func(image.Point) {}
			e.goToDefinition()
		}
	}
}

func (e *editor) wheel(at image.Point, direction int) {
	if e.popup.isOpen() && at.In(e.popup.list) {
		e.popup.move(direction)
		return
	}
	e.popup.close()
	if at.Y < e.view.area.Min.Y { // over the files and tabs
		e.stepPart(direction)
		return
	}
	e.scroll(direction * wheelLines)
}

func (e *editor) click(at image.Point, extend bool) {
	if e.popup.pick(at) {
		e.acceptCompletion()
		return
	}
	e.popup.close()
	switch v := &e.view; {
	case e.finder.click(at):
		e.scrollToCursor()
	case e.bar.pointer.Press(at):
	case at.In(v.diagnosticRows):
		e.goToDiagnostic()
	case at.In(v.scrollbar):
		e.pointer.drag = func(at image.Point) {
			e.scroll((at.Y-v.scrollbar.Min.Y)*e.maxTop()/max(v.scrollbar.Dy()-1, 1) - v.top)
		}
		e.pointer.drag(at)
	case at.Y < v.text.Max.Y && at.X < v.area.Min.X+breakpointColumns:
		if line := v.top + at.Y - v.text.Min.Y; 0 <= line && line < len(e.source.Lines()) {
			e.env.Breakpoints.Toggle(e.source, line)
		}
	case at.Y < v.text.Max.Y:
		e.finder.close()
		e.startSelecting(at, extend)
	}
}

// startSelecting selects by characters, words or lines, as the number of clicks says.
func (e *editor) startSelecting(at image.Point, extend bool) {
	b := e.buffer
	unit := func(at document.Pos) (from, to document.Pos) { return at, at }
	switch {
	case e.pointer.clicks == 3 || at.X < e.view.text.Min.X:
		unit = b.LineAt
	case e.pointer.clicks == 2:
		unit = b.WordAt
	}
	start, end := unit(e.posAt(at))
	e.pointer.drag = func(at image.Point) {
		switch from, to := unit(e.posAt(at)); {
		case extend:
			b.MoveTo(e.posAt(at), true)
		case from.Compare(start) < 0:
			b.Select(end, from)
		default:
			b.Select(start, to)
		}
		// Only a drag past an edge scrolls, or the text would slide from under the pointer.
		if text := e.view.text; at.Y < text.Min.Y || at.Y >= text.Max.Y {
			e.scroll(at.Y - min(max(at.Y, text.Min.Y), text.Max.Y-1))
		} else if at.X < text.Min.X || at.X >= text.Max.X {
			e.pan(at.X - min(max(at.X, text.Min.X), text.Max.X-1))
		}
	}
	extend = extend || b.Marking()
	b.SetMarking(false)
	e.pointer.drag(at)
}

// posAt returns the position in the code that is nearest to a cell of the screen.
func (e *editor) posAt(at image.Point) document.Pos {
	at = at.Sub(e.view.text.Min).Add(image.Pt(e.view.left, e.view.top))
	if at.Y < 0 || at.Y > e.buffer.End().Line {
		return e.source.Clamp(document.Pos{Line: at.Y})
	}
	return e.buffer.Index.At(at.Y, at.X)
}
