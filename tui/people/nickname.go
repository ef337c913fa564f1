package people

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/widget"
)

// maxTyped is more than any nickname has, so that a long one is refused and not silently cut.
const maxTyped = 32

// A nicknameForm asks for a nickname until it has one that is accepted.
type nicknameForm struct {
	input   widget.Input
	menu    widget.Menu
	refusal error
	done    func()
}

func newNicknameForm(rename func(string) error, done func()) *nicknameForm {
	f := &nicknameForm{done: done}
	save := func() {
		f.refusal = rename(strings.TrimSpace(f.input.Text()))
		if f.refusal == nil {
			done()
		}
	}
	f.menu.Items = []widget.MenuItem{{Label: "Use it", Do: save}, {Label: "Cancel", Do: done}}
	return f
}

func (f *nicknameForm) press(key term.Key) {
	switch key.Code {
	case tcell.KeyEscape:
		f.done()
	case tcell.KeyEnter, tcell.KeyUp, tcell.KeyDown:
		f.menu.Press(key)
	case tcell.KeyLeft, tcell.KeyHome: // The cursor is always drawn at the end.
	default:
		if key.Code != tcell.KeyRune || len(f.input.Text()) < maxTyped {
			f.input.Press(key)
		}
		f.refusal = nil
	}
}

func (f *nicknameForm) panel(width int) *widget.Panel {
	body := widget.Paragraph("", "Everyone here sees it, in games and on score boards.", widget.Faint, width)
	body = append(body, nil, widget.Line{{Text: " > ", Color: widget.Accent}, {Text: f.input.Text(), Color: widget.Text}, {Text: "█", Color: widget.Accent}})
	if f.refusal != nil {
		body = append(append(body, nil), widget.Paragraph("", f.refusal.Error(), widget.Danger, widget.Widest(body))...)
	}
	return &widget.Panel{Title: "Your nickname", Color: widget.Accent, Body: body, Menu: &f.menu}
}
