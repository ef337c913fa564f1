package run

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/widget"
)

// controls are the parts of a pane that the mouse works, as they were last drawn.
type controls struct {
	all     []control
	down    bool
	grabbed *control // since the button went down
}

type control struct {
	area  image.Rectangle
	click func()
	drag  func(x int) // in place of click
}

func (c *controls) clear() { c.all = c.all[:0] }

func (c *controls) add(canvas widget.Canvas, click func()) {
	c.all = append(c.all, control{area: canvas.Area, click: click})
}

func (c *controls) addSlider(canvas widget.Canvas, drag func(x int)) {
	c.all = append(c.all, control{area: canvas.Area, drag: drag})
}

// handle reports whether an event was for a control.
func (c *controls) handle(event *tcell.EventMouse) bool {
	cell, wasDown := image.Pt(event.Position()), c.down
	if c.down = event.Buttons()&tcell.ButtonPrimary != 0; !c.down {
		c.grabbed = nil
	} else if i := slices.IndexFunc(c.all, func(c control) bool { return cell.In(c.area) }); !wasDown && i >= 0 {
		c.grabbed = new(c.all[i])
	}
	switch grabbed := c.grabbed; {
	case grabbed == nil:
		return false
	case grabbed.drag != nil:
		grabbed.drag(cell.X - grabbed.area.Min.X)
	case !wasDown:
		grabbed.click()
	}
	return true
}

// A choice is a button that shows its key, if it has one.
type choice struct {
	key, label string
	do         func()
}

func (ch choice) line() widget.Line {
	key := ""
	if ch.key != "" {
		key = " " + ch.key
	}
	return widget.Line{{Text: key, Color: widget.Accent}, {Text: " " + ch.label + " ", Color: widget.Text}}
}

func widthOf(choices []choice) int {
	width := len(choices) - 1
	for _, ch := range choices {
		width += ch.line().Width()
	}
	return width
}

// drawChoices draws the first button, and as many more as fit, from the left of a row.
func (c *controls) drawChoices(row widget.Canvas, choices []choice) {
	x := 0
	for i, ch := range choices {
		line := ch.line()
		if i > 0 && x+line.Width() > row.Size().X {
			return
		}
		button := row.Part(x, 0, line.Width(), 1)
		button.Print(line, widget.Selection)
		c.add(button, ch.do)
		x += line.Width() + 1
	}
}
