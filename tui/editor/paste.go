package editor

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/carts/format"
	"tty8/tui/editor/pane"
	"tty8/tui/term"
)

// A paste gathers the keys between the brackets of a bracketed paste.
type paste struct{ chars strings.Builder }

func (p *paste) add(key term.KeyEvent) {
	switch code := key.Code; {
	case key.Action == term.Release, p.chars.Len() > 2*format.MaxSize: // too large even after CRs are removed
	case code == tcell.KeyRune:
		p.chars.WriteRune(key.Rune)
	case tcell.KeyCtrlSpace <= code && code <= tcell.KeyCtrlUnderscore:
		p.chars.WriteByte(byte(code - tcell.KeyCtrlSpace))
	case code < ' ':
		p.chars.WriteByte(byte(code))
	}
}

// text leaves out NUL, which no cart file can hold.
func (p *paste) text() string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(p.chars.String())
}

func (e *Editor) paste(text string) {
	e.message = message{}
	if err := e.cart.doc.Limit.Check(len(text)); err != nil {
		e.Warn(err)
		return
	}
	if e.overlay != nil {
		e.overlay.paste(text)
		return
	}
	event := &pane.Paste{Text: text}
	event.SetEventNow()
	e.focused().Handle(event)
}
