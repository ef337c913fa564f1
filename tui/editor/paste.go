package editor

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/carts/cartfile"
	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
	"tty8/tui/term"
)

// A paste gathers the keys between the brackets of a bracketed paste.
type paste struct{ chars strings.Builder }

func (p *paste) add(key term.KeyEvent) {
	switch code := key.Code; {
	case key.Action == term.Release, p.chars.Len() > 2*cartfile.MaxSize: // too much, even less any CRs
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
	if err := e.session.doc.Limit.Check(len(text)); err != nil {
		e.Warn(err)
		return
	}
	if e.overlay != nil {
		e.overlay.paste(text)
		return
	}
	event := &pane.Paste{Text: text}
	event.SetEventNow()
	if e.focused().Handle(event); e.layout.Focused() != layout.Code || e.liftBlocks(text) || e.liftSections() {
		return
	}
	if doc := e.session.doc; doc.Code() == text && doc.Assets().Grid(carts.MapLayer(0)).Extent().X > 0 {
		e.Say("All the code is new, but the map and sprites stay. Ctrl+N starts a blank cart")
	}
}

// liftBlocks makes assets of the data blocks in text that has just come into the code, as when a
// whole cart file is pasted. Left there, they could not be saved. It reports whether there were any.
func (e *Editor) liftBlocks(text string) bool {
	if !strings.Contains(strings.ToLower(text), "tty8:") {
		return false
	}
	doc := e.session.doc
	found, err := cartfile.Decode(doc.Name(), []byte(doc.Code()))
	if err != nil {
		e.Warn(err)
		return true
	}
	if strings.TrimSpace(found.Code) == strings.TrimSpace(doc.Code()) {
		return false
	}
	cart := doc.Cart()
	var parts []string
	if pasted, err := cartfile.Decode(doc.Name(), []byte(text)); err != nil || strings.TrimSpace(pasted.Code) != "" {
		parts = append(parts, "code")
	}
	if cart.Code = found.Code; found.Sheet.Width > 0 {
		cart.Sheet, parts = found.Sheet, append(parts, "sprites")
	}
	if slices.ContainsFunc(found.Palette, carts.Color.IsChosen) {
		cart.Palette, parts = found.Palette, append(parts, "palette")
	}
	if found.Flags != nil {
		cart.Flags, parts = found.Flags, append(parts, "flags")
	}
	if found.Maps != nil {
		cart.Maps, parts = found.Maps, append(parts, "map")
	}
	if found.Sounds != nil {
		cart.Sounds, parts = found.Sounds, append(parts, "sounds")
	}
	if found.Music != nil {
		cart.Music, parts = found.Music, append(parts, "music")
	}
	doc.Become(cart)
	if len(parts) > 0 {
		e.Say("Took in the pasted " + strings.Join(parts, ", ") + ". Ctrl+Z takes that back")
	}
	return true
}

// liftSections is liftBlocks for a machine that has a text format of its own.
func (e *Editor) liftSections() bool {
	cart := e.session.doc.Cart()
	found, err := cartfile.LiftSections(cart)
	if err != nil {
		e.Warn(err)
	} else if found {
		e.session.doc.Become(cart)
		e.Say("Took in a cart's code and assets. Ctrl+Z takes them back")
	}
	return found
}
