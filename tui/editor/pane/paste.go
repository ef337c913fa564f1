package pane

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/carts/format"
	"tty8/tui/term"
)

// A PasteBuffer gathers the keys between the brackets of a bracketed paste.
type PasteBuffer struct{ chars strings.Builder }

// Add takes the next key.
func (p *PasteBuffer) Add(key term.KeyEvent) {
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

// Text returns what was pasted. It leaves out NUL, which no cart file can hold.
func (p *PasteBuffer) Text() string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(p.chars.String())
}
