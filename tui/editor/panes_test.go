package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/editor/document"
	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
	"tty8/tui/term"
	"tty8/tui/widget"
)

func withRealPanes(t testing.TB, columns, rows int) *rig {
	r := newRig(t, columns, rows)
	r.panes = newPanes
	return r
}

func TestNoKeyMeansTwoThings(t *testing.T) {
	r := withRealPanes(t, 80, 24).start("platformer")
	for _, focused := range r.session.panes {
		actions := r.ownActions()
		for _, p := range r.session.panes {
			actions = append(actions, slices.DeleteFunc(slices.Clone(p.Actions()), func(a pane.Action) bool {
				return p != focused && !a.Global
			})...)
		}
		taken := map[string]string{}
		for _, a := range actions {
			for _, key := range a.Keys {
				if other, clash := taken[key]; clash {
					t.Errorf("in %s, %s is both %q and %q", focused.Title(), key, other, a.Name)
				}
				taken[key] = a.Name
			}
		}
		if taken[keyRun] != "Run" {
			t.Errorf("in %s, %s is %q", focused.Title(), keyRun, taken[keyRun])
		}
	}
}

func TestEveryPaneInAnyWindow(t *testing.T) {
	r := withRealPanes(t, 80, 24).start("platformer")
	for _, size := range []image.Point{{1, 1}, {2, 3}, {9, 4}, {300, 2}, {3, 80}, {40, 12}, {95, 22}, {240, 70}} {
		r.screen.SetSize(size.X, size.Y)
		for _, key := range []string{"F1", "F2", "F3", "F4", "F5", "F6", keyMenu, keySave, "Enter", "Esc"} {
			r.press(key)
			if text := r.text(); size.X >= 40 && !strings.Contains(text, "Q quit") {
				t.Errorf("after %s, %v shows\n%s", key, size, text)
			}
		}
	}
}

// BenchmarkKeystroke types in the middle of a cart of 10,000 lines, and repaints the window.
func BenchmarkKeystroke(b *testing.B) {
	var code strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&code, "function move%d(thing) -- one of many\n  thing.x = thing.x + %d\n  print(\"at \" .. thing.x, 0, 0, 7)\nend\n\n", i, i)
	}
	for _, size := range []image.Point{{80, 24}, {120, 35}, {240, 70}} {
		for _, steps := range []int{0, 100_000} {
			b.Run(fmt.Sprintf("%dx%d/history=%d", size.X, size.Y, steps), func(b *testing.B) {
				r := withRealPanes(b, size.X, size.Y)
				r.write("big.lua", code.String())
				doc, at := r.start("big.lua").session.doc, document.Pos{Line: 5001, Byte: 2}
				for i := range steps {
					doc.Begin()
					doc.Replace(at, at.After("t"), "ht"[i%2:][:1])
				}
				r.session.panes[layout.Code].Reveal(document.Place{Pos: at})
				keys := []term.Key{{Code: tcell.KeyRune, Rune: 's'}, {Code: tcell.KeyBackspace}}
				for i := 0; b.Loop(); i++ {
					r.Handle(term.KeyEvent{Key: keys[i%2]})
					r.Draw(widget.NewCanvas(r.screen))
					r.screen.Show()
				}
			})
		}
	}
}
