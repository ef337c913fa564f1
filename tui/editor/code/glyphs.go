package code

import (
	"tty8/console"
	"tty8/tui/editor/pane"
)

// glyphOf returns the glyph that a key types. It takes Alt too, as Shift alone types a capital.
func (e *editor) glyphOf(key string) (console.Glyph, bool) {
	for _, g := range e.env.Doc.Machine().Glyphs {
		if g.Letter != 0 && key == "Alt+"+string(g.Letter) {
			return g, true
		}
	}
	return console.Glyph{}, false
}

func (e *editor) insertGlyph(g console.Glyph) {
	e.buffer.Insert(g.Text)
}

func (e *editor) chooseGlyph() {
	var choices []pane.Choice
	for _, g := range e.env.Doc.Machine().Glyphs {
		choice := pane.Choice{Label: g.Name + "  " + g.Text, Do: func() { e.insertGlyph(g) }}
		if g.Letter != 0 {
			choice.Detail = "Alt+Shift+" + string(g.Letter)
		}
		choices = append(choices, choice)
	}
	e.env.Choose("Insert a glyph", choices)
}
