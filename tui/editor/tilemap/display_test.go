package tilemap

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/tui/editor/pane"
	"tty8/tui/editor/panetest"
	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
	"tty8/tui/widget"
)

// terminals returns the answers of a terminal for each way to show a picture.
func terminals() map[string]termtest.Answers {
	return map[string]termtest.Answers{
		"cells": {"\x1b[c": "\x1b[?62c", "\x1b[5n": "\x1b[0n", "\x1b[16t": "\x1b[6;17;8t"},
		"sixel": {"\x1b[c": "\x1b[?62;4c", "\x1b[5n": "\x1b[0n", "\x1b[16t": "\x1b[6;17;8t"},
		"kitty": termtest.Kitty(),
	}
}

// openOn opens the platformer in the pane that a window of 120x35 has.
func openOn(t testing.TB, answers termtest.Answers) (*panetest.Harness, *termtest.Tty) {
	cart, err := bundled.Starter("platformer")
	termtest.Must(t, err)
	tty := termtest.NewTty(answers, 0, 0)
	r := panetest.New(t, cart, 71, 32)
	r.Env.Terminal = panetest.NewTerminal(t, tty)
	termtest.Await(t, "the probe", func() bool { return r.Env.Terminal.Capabilities().CellPixels.X > 0 }, tty.Output)
	r.Pane = New(r.Env)
	return r, tty
}

func TestAWholeScreenShowsAndTheMouseReachesEveryTile(t *testing.T) {
	for name, answers := range terminals() {
		r, _ := openOn(t, answers)
		e := r.Pane.(*editor)
		r.Expect("zoom 3/8", "Sheet", "Legend")
		if visible := e.View.Visible(); visible.Min != (image.Point{}) || e.View.Page().X < 16 || e.View.Page().Y < 16 {
			t.Errorf("%s: %v is in view", name, visible)
		}
		columns, rows := map[int]bool{}, map[int]bool{}
		for i := range 48 {
			r.Mouse(i, 3+i/2, tcell.ButtonNone)
			columns[e.Board.Cursor.X], rows[e.Board.Cursor.Y] = true, true
		}
		for n := range 16 {
			if !columns[n] || !rows[n] {
				t.Errorf("%s: the mouse reached only columns %v and rows %v", name, columns, rows)
				break
			}
		}
	}
}

func TestAClickOnTheCursorStaysOnItsTileAtEveryZoom(t *testing.T) {
	r, _ := openOn(t, terminals()["cells"])
	e := r.Pane.(*editor)
	r.Press("i", "-", "-")
	for range zoomLevels()[1:] {
		r.Press("+")
		for range 3 {
			r.Press("Down", "Right")
			want, mark := e.Board.Cursor, "┛"
			if e.zoom < 4 {
				mark = "]"
			}
			x, y := r.Locate(mark)
			r.Mouse(x, y, tcell.ButtonNone)
			if e.Board.Cursor != want {
				t.Errorf("at zoom %d, pointing at the cursor moved it from %v to %v", e.zoom, want, e.Board.Cursor)
			}
		}
	}
}

func TestImagesGoWhenThePaneIsCoveredOrHidden(t *testing.T) {
	r, tty := openOn(t, termtest.Kitty())
	draw := func(covered bool) func() {
		return func() { r.Pane.Draw(widget.NewCanvas(r.Screen), pane.State{Covered: covered}) }
	}
	var output string
	for _, step := range []struct {
		do            func()
		sent, deleted int
	}{{draw(false), 2, 0}, {draw(false), 2, 0}, {draw(true), 2, 2}, {draw(false), 4, 2}, {r.Pane.(pane.Hider).Hide, 4, 4}} {
		termtest.Await(t, "a turn to draw", func() bool { return r.Env.Terminal.Draw(step.do) }, tty.Output)
		termtest.Await(t, fmt.Sprintf("%d images and %d deletions", step.sent, step.deleted), func() bool {
			output += tty.Output()
			return strings.Count(output, "_Ga=T") == step.sent && strings.Count(output, "_Ga=d,d=I") == step.deleted
		}, func() string { return fmt.Sprintf("%.200q", output) })
	}
}

func TestTheSheetsFrameLeavesNeighboursAlone(t *testing.T) {
	r, _ := openOn(t, terminals()["cells"])
	x, y := r.Locate("Sheet ·")
	first := func() (cells string) {
		r.Draw()
		for i := range 8 {
			text, style, _ := r.Screen.Get(x+i%4, y+1+i/4)
			cells += fmt.Sprint(text, style)
		}
		return cells
	}
	beside := first()
	r.Press("]")
	if apart := first(); apart != beside {
		t.Errorf("sprite 0 is %s beside the frame, and %s apart from it", beside, apart)
	}
}

func TestFillKeepsToTheSelection(t *testing.T) {
	r := openLevel(t)
	r.Press("Down", "Down", "s", "Enter", "Right", "Down", "Enter", "f", "Enter")
	wantRow(t, r, 3, 0, 1, 1, 0)
	wantRow(t, r, 5, 0, 0, 0, 0)
	r.Press("]", "Enter", "Right", "Enter") // the second is outside it
	wantRow(t, r, 4, 0, 2, 2, 0)
}

func TestUndoingAFillLeavesTheCursor(t *testing.T) {
	r := panetest.Open(t, New, &carts.Cart{}, panetest.LargerMachine())
	r.Press("Ctrl+Down", "Right", "f", "Enter")
	place, _ := r.Env.Doc.Undo()
	r.Pane.Reveal(place)
	r.Expect("cell 1,8")
}

// BenchmarkRepaint measures from an event to the cells or the encoded image that show it.
func BenchmarkRepaint(b *testing.B) {
	for name, answers := range terminals() {
		for what, event := range map[string]func(r *panetest.Harness, i int) tcell.Event{
			"stroke": func(r *panetest.Harness, i int) tcell.Event {
				r.Pane.(*editor).Board.Choose(byte(1 + i%3))
				return tcell.NewEventMouse(10+i%2*10, 10, tcell.ButtonPrimary, 0)
			},
			"page": func(_ *panetest.Harness, i int) tcell.Event {
				return term.KeyEvent{Key: term.Key{Code: []tcell.Key{tcell.KeyEnd, tcell.KeyHome}[i%2]}}
			},
		} {
			b.Run(name+" "+what, func(b *testing.B) {
				r, _ := openOn(b, answers)
				r.Draw()
				for i := 0; b.Loop(); i++ {
					r.Pane.Handle(event(r, i))
					r.Pane.Draw(widget.NewCanvas(r.Screen), pane.State{Focused: true})
					r.Screen.Show()
				}
			})
		}
	}
}
