package hostscreen

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/widget"
)

const dialogWidth = 68

// A dialog asks for a tool's argument, and takes the keys until it has it.
type dialog interface {
	press(term.Key)
	paste(text string)
	draw(widget.Canvas)
}

// A prompt asks for a line of text.
type prompt struct {
	title string
	input widget.Input
	use   func(string)
}

func (p *prompt) press(key term.Key) {
	if key.Code == tcell.KeyEnter {
		p.use(strings.TrimSpace(p.input.Text()))
	} else {
		p.input.Press(key)
	}
}

func (p *prompt) paste(text string) { p.input.Insert(text) }

func (p *prompt) draw(c widget.Canvas) {
	box := c.Centre(dialogWidth, 5)
	box.Box(p.title, widget.Accent)
	p.input.Draw(box.Part(2, 2, box.Size().X-4, 1), widget.Backdrop, true)
}

// A picker asks for one of a list.
type picker struct {
	title string
	list  *widget.List
	use   func(label string)
}

func (p *picker) press(key term.Key) {
	item, picked := p.list.Press(key)
	if picked {
		p.use(item.Label)
	}
}

func (p *picker) paste(text string) { p.list.Insert(text) }

func (p *picker) draw(c widget.Canvas) {
	box := c.Centre(dialogWidth, min(c.Size().Y-2, 18))
	box.Box(p.title, widget.Accent)
	p.list.Draw(box.Part(1, 1, box.Size().X-2, box.Size().Y-2))
}

// A confirmation asks whether to go on.
type confirmation struct {
	title string
	menu  widget.Menu
}

func (d *confirmation) press(key term.Key) { d.menu.Press(key) }
func (d *confirmation) paste(string)       {}

func (d *confirmation) draw(c widget.Canvas) {
	panel := widget.Panel{Title: d.title, Color: widget.Warning, Menu: &d.menu}
	panel.Draw(c)
}
