package code

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/editor/pane"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// BenchmarkKeystroke measures a key and its repaint at 120x35: by turns, one typed and Backspace.
func BenchmarkKeystroke(b *testing.B) {
	var cart strings.Builder
	for n := range 2000 {
		fmt.Fprintf(&cart, "function step%d(p, dx) -- moves it\n  if btn(1) then p.x = mid(0, p.x + dx, 120) end\n"+
			"  print(\"score \" .. p.score%[1]d, 2, 2, 7)\nend\n\n", n)
	}
	half := func(unit string) string { return strings.Repeat(unit, 1<<19/len(unit)) }
	code, wide := half("x=f(x,1) "), half("世界")
	for _, c := range []struct {
		name, marked string
		key          rune
	}{
		{"10000 lines", cart.String() + "spr(1, |", '2'},
		{"10000 lines, completing", cart.String() + "st|", 'e'},
		{"10000 lines, opening a comment", "--[|\n" + cart.String(), '['},
		{"10000 lines, a new line", "do|\n" + cart.String(), '\n'},
		{"1 MB line", code + "|" + code + "\nx=1", 'a'},
		{"1 MB line, opening a string", "|" + code + code + "\nx=1", '"'},
		{"1 MB line, split", code + "|" + code, '\n'},
		{"1 MB word", half("x") + "|" + half("x"), 'x'},
		{"1 MB wide string", "s='" + wide + "|" + wide + "'", '世'},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := open(b, c.marked)
			r.checker.timer.Stop()
			r.Screen.SetSize(120, 35)
			for !r.buffer.Index.CatchUp(r.buffer.End()) {
			}
			r.checker.current()
			r.Draw()
			keys := []term.Key{{Code: tcell.KeyRune, Rune: c.key}, {Code: tcell.KeyBackspace}}
			if c.key == '\n' {
				keys[0] = term.Key{Code: tcell.KeyEnter}
			}
			for i := 0; b.Loop(); i++ {
				r.Env.Doc.Begin()
				r.Handle(term.KeyEvent{Key: keys[i%2]})
				r.editor.Draw(widget.NewCanvas(r.Screen), pane.State{Focused: true})
			}
		})
	}
}
