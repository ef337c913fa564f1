package paint

import (
	"fmt"
	"image"

	"tty8/console"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

// A toolName is how a tool is shown: in the menu, on the toolbar, and beside Enter in the hints.
type toolName struct{ key, name, label, verb string }

func tools() []toolName {
	return []toolName{
		Pencil:     {"p", "Pencil", "pencil", "draw"},
		Eraser:     {"e", "Eraser", "eraser", "erase"},
		Fill:       {"f", "Fill", "fill", "fill"},
		Line:       {"l", "Line", "line", "start"},
		Rect:       {"r", "Rectangle", "rect", "start"},
		FilledRect: {"R", "Filled rectangle", "rectfill", "start"},
		Oval:       {"o", "Oval", "oval", "start"},
		FilledOval: {"O", "Filled oval", "ovalfill", "start"},
		Pick:       {"i", "Pick", "pick", "pick"},
		Select:     {"s", "Select and move", "select", "start"},
		Stamp:      {"t", "Stamp", "stamp", "stamp"},
	}
}

// Actions returns the actions that the Sprites and Map panes share.
func (d *Editor) Actions() []pane.Action {
	var actions []pane.Action
	for tool, t := range tools() {
		actions = append(actions, pane.NewAction(t.name, d.use(Tool(tool)), t.key))
	}
	b := d.Board
	step := func(by int) func() { return func() { d.Picker.Choose(d.Picker.From + by) } }
	return append(actions,
		pane.NewAction("Pen down or up", d.togglePen, "d"),
		pane.NewAction("Cancel or deselect", d.cancel, "q", "Esc"),
		pane.NewAction("Select all", b.SelectAll, "Ctrl+A"),
		pane.NewAction("Copy", d.copy, "Ctrl+C"),
		pane.NewAction("Cut", d.cut, "Ctrl+X"),
		pane.NewAction("Paste as a stamp", d.paste, "Ctrl+V"),
		pane.NewAction("Clear", b.Clear, "Delete", "Backspace"),
		pane.NewAction("See-through stamps and moves", d.toggleSeeThrough, "x"),
		pane.NewAction("Flip horizontally", d.apply(FlipHorizontally), "h"),
		pane.NewAction("Flip vertically", d.apply(FlipVertically), "v"),
		pane.NewAction("Rotate clockwise", d.apply(Rotate), "u"),
		pane.NewAction("Shift left", d.apply(Shift(image.Pt(-1, 0))), "H", "Shift+Left"),
		pane.NewAction("Shift down", d.apply(Shift(image.Pt(0, 1))), "J", "Shift+Down"),
		pane.NewAction("Shift up", d.apply(Shift(image.Pt(0, -1))), "K", "Shift+Up"),
		pane.NewAction("Shift right", d.apply(Shift(image.Pt(1, 0))), "L", "Shift+Right"),
		pane.NewAction("Choose a "+d.noun+" on the sheet", func() { d.setBrowsing(!d.Browsing) }, "Tab"),
		pane.NewAction("Choose a "+d.noun+" by number", func() {
			d.AskNumber("Number of the "+d.noun, d.Picker.From, d.Art.Count(), d.Picker.Choose)
		}, "n"),
		pane.NewAction("Previous "+d.noun, step(-1), "["),
		pane.NewAction("Next "+d.noun, step(1), "]"),
		pane.NewAction("Previous row of "+d.noun+"s", step(-d.Art.Grid().Dx()), "{"),
		pane.NewAction("Next row of "+d.noun+"s", step(d.Art.Grid().Dx()), "}"),
	)
}

// ZoomActions returns the keys that zoom the picker while it has them, and otherwise call zoom with
// 1 for closer or -1 for further.
func (d *Editor) ZoomActions(zoom func(by int)) []pane.Action {
	do := func(by, pickerSide int) func() {
		return func() {
			if d.Browsing {
				d.Picker.side = pickerSide
			} else {
				zoom(by)
			}
		}
	}
	return []pane.Action{pane.NewAction("Zoom in", do(1, console.SpriteSize), "+", "="), pane.NewAction("Zoom out", do(-1, console.SpriteSize/2), "-")}
}

// SheetButton returns the button that gives the picker the keys.
func (d *Editor) SheetButton() widget.Button {
	return widget.Button{Key: "Tab", Label: "sheet", On: d.Browsing, Do: func() { d.setBrowsing(!d.Browsing) }}
}

// AskNumber asks for a number from 0 to count-1.
func (d *Editor) AskNumber(label string, now, count int, answered func(int)) {
	d.env.Ask(pane.NumberQuestion(fmt.Sprintf("%s (0-%d)", label, count-1), now, 0, count-1, answered))
}

func (d *Editor) toolButtons() (buttons []widget.Button) {
	for tool, t := range tools() {
		buttons = append(buttons, widget.Button{Key: t.key, Label: t.label, On: d.Board.Tool == Tool(tool), Do: d.use(Tool(tool))})
	}
	return buttons
}

func (d *Editor) editButtons() []widget.Button {
	return []widget.Button{
		{Key: "h", Label: "flip ↔", Do: d.apply(FlipHorizontally)},
		{Key: "v", Label: "flip ↕", Do: d.apply(FlipVertically)},
		{Key: "u", Label: "rotate", Do: d.apply(Rotate)},
		{Key: "Ctrl+C", Label: "copy", Do: d.copy},
		{Key: "Ctrl+X", Label: "cut", Do: d.cut},
		{Key: "Del", Label: "clear", Do: d.Board.Clear},
		{Key: "x", Label: "see-through", On: d.Board.SeeThrough, Do: d.toggleSeeThrough},
	}
}

func (d *Editor) use(tool Tool) func() {
	return func() {
		d.setBrowsing(false)
		if tool != Stamp {
			d.Board.Use(tool)
		} else {
			d.env.Warn(d.Board.Paste())
		}
	}
}

func (d *Editor) apply(transform Transform) func() {
	return func() { d.env.Warn(d.Board.Apply(transform)) }
}

// togglePen is for drawing strokes with the arrows, since few terminals say when a key is held.
func (d *Editor) togglePen() {
	d.setBrowsing(false)
	if d.Board.Busy() {
		d.Board.Release()
	} else {
		d.Board.Press()
	}
}

func (d *Editor) cancel() {
	if d.Browsing {
		d.setBrowsing(false)
	} else {
		d.Board.Cancel()
	}
}

func (d *Editor) toggleSeeThrough() {
	d.Board.SeeThrough = !d.Board.SeeThrough
	if d.Board.SeeThrough {
		d.env.Say("Empty parts of a stamp or a move leave what is under them.")
	} else {
		d.env.Say("A stamp or a move replaces all that is under it.")
	}
}
