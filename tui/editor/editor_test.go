package editor

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
	"tty8/tui/term"
)

func TestTheBottomLineIsNeverHidden(t *testing.T) {
	for _, size := range []image.Point{{40, 12}, {80, 24}, {240, 70}} {
		r := newRig(t, size.X, size.Y).start("a-cart-with-a-name-that-is-very-long-indeed.lua")
		r.typeIn("x")
		for _, open := range []func(){
			func() { r.Warn(errors.New(strings.Repeat("long ", 999))) },
			func() { r.press(keyMenu) },
			func() { r.press(keyQuit) },
			func() { r.do("save as"); r.press("Backspace", "Enter") },
		} {
			open()
			for _, text := range []string{"R run", "S save", "T menu", "Q quit", "*"} {
				if at := r.find(text); at.Y != size.Y-1 {
					t.Errorf("%q is at %v in %v", text, at, size)
				}
			}
		}
	}
}

func TestPanesByKeyAndByMouse(t *testing.T) {
	r := newRig(t, 80, 24).start("new.lua")
	r.see("<Code>", "hint of Code")
	r.press(keyNextPane)
	r.see("<Sprites>")
	r.press("F4")
	r.see("<Sound>")
	r.click(" Map ")
	r.see("<Map>", "hint of Map")

	r.screen.SetSize(240, 70)
	r.see("<Run>", "<Code>", "<Map>", "<Console>")
	r.click("zoom")
	r.miss("<Run>")
	r.press(keyZoom)
	run, code := r.find("<Run>"), r.find("<Code>")
	r.dragFrom(r.find(" Run "), code)
	if r.find("<Run>") != code || r.find("<Code>") != run {
		t.Errorf("dragging a tab did not swap:\n%s", r.text())
	}
	r.dragFrom(code.Sub(image.Pt(1, 0)), image.Pt(99, 9))
	r.press("F1")
	r.do("resize")
	r.press("Left", "Left", "Enter")
	if at := r.find("<Run>"); at.X != 96 {
		t.Errorf("the second column is at %v, want 96", at)
	}
}

func TestWhereKeysGo(t *testing.T) {
	r := newRig(t, 80, 24).start("new.lua")
	hold := func() {
		for _, action := range []term.Action{term.Press, term.Repeat, term.Release} {
			r.Handle(term.KeyEvent{Key: term.Key{Code: tcell.KeyLeft}, Action: action})
		}
	}
	hold()
	r.press("Ctrl+K", keyRun)
	r.wantHeard(layout.Code, "Left/0", "Left/0", "poked")
	r.wantHeard(layout.Run, "ran")
	if !r.cart.panes[layout.Run].(*liveProbe).hidden {
		t.Error("the game was not told that it is hidden")
	}

	r.do("poke run")
	hold()
	r.press(keyMenu)
	r.wantHeard(layout.Run, "poked", "Left/0", "Left/1", "Left/2", "blurred")
	r.see("Ctrl+N")
	if !r.probe(layout.Run).state.Covered {
		t.Error("the game was not told that it is covered")
	}
	r.press("Ctrl+C", "Ctrl+C")
	r.see("press Ctrl+Q")
}

func TestDragsStayWithTheirPaneAndTheWheelTakesNoFocus(t *testing.T) {
	r := newRig(t, 120, 35).start("new.lua")
	r.point(image.Pt(5, 5), tcell.WheelDown)
	r.see("hint of Code")
	r.dragFrom(image.Pt(5, 5), image.Pt(100, 34))
	r.wantHeard(layout.Run, "(5,5)/512", "(5,5)/1", "(100,34)/1", "(100,34)/0")
	r.wantHeard(layout.Code)
	r.see("hint of Run")
}

func TestAPasteIsOneEventAndPressesNothing(t *testing.T) {
	r := newRig(t, 80, 24).start("")
	r.Handle(tcell.NewEventPaste(true))
	r.press("é", "Enter", "Ctrl+J", "Tab", "Ctrl+Q", "Enter", "Ctrl+J", "Ctrl+J", "Esc")
	r.Handle(tcell.NewEventPaste(false))
	r.wantHeard(layout.Code, "é\n\t\x11\n\n\x1b")
}

func TestUndoShowsWhatChanged(t *testing.T) {
	r := newRig(t, 80, 24).start("")
	changes := 0
	r.cart.AfterChange(func() { changes++ })
	r.typeIn("x")
	r.cart.Post(func() { r.cart.doc.Edit(carts.Patch{Flags: map[int]byte{1: 1}}) })
	r.press("Ctrl+Z")
	r.see("<Sprites>", "untitled*")
	r.press("Ctrl+Z", "Ctrl+Z")
	r.see("<Code>", "Nothing to undo")
	r.miss("untitled*")
	if changes != 4 {
		t.Errorf("heard of %d changes, want 4", changes)
	}
}

func TestAQuestionStaysUntilItIsAnswered(t *testing.T) {
	r := newRig(t, 80, 24).start("")
	var heard []string
	r.Ask(pane.Question{
		Label: "Line", Initial: "12",
		Changed:   func(answer string) { heard = append(heard, answer) },
		Answered:  func(string) error { return errors.New("no such line") },
		Cancelled: func() { heard = append(heard, "cancelled") },
	})
	r.cart.Copy("8")
	r.enter("9")
	r.see("Line: 9", "no such line")
	r.press("Ctrl+V", "Esc")
	if got := strings.Join(heard, " "); got != "9 98 cancelled" {
		t.Errorf("heard %q", got)
	}
	if got := r.screen.GetClipboardData(); string(got) != "8" {
		t.Errorf("the terminal's clipboard has %q", got)
	}
}

func TestTheMenuHasOnlyWhatTheConfigGives(t *testing.T) {
	r := newRig(t, 80, 60)
	r.config.Actions = func(env pane.Env) []pane.Action {
		return []pane.Action{{Name: "Publish", Do: func() { env.Say("Published " + env.Doc.Name()) }}}
	}
	r.start("a.lua").press(keyMenu)
	r.miss("$EDITOR")
	r.miss("Suspend")
	r.click("Publish")
	r.see("Published a.lua")
}

func TestEditingOutsideIsOneStep(t *testing.T) {
	r := newRig(t, 80, 24)
	r.config.External = &fakeExternal{edit: func(code string) string { return "-- a\n" + code + "-- z\n" }, err: errors.New("exit status 1")}
	r.write("a.lua", "x=1\n")
	r.start("a.lua").do("$editor")
	r.wantCode("-- a\nx=1\n-- z\n")
	r.see("exit status 1")
	r.press("Ctrl+Z")
	r.wantCode("x=1\n")
}

func TestAClosedCartsWorkEnds(t *testing.T) {
	r := newRig(t, 80, 24).start("")
	old, ended := r.cart, make(chan struct{})
	old.Go(func(ctx context.Context) {
		<-ctx.Done()
		old.Post(func() { t.Error("a closed cart's post ran") })
		close(ended)
	})
	r.press("Ctrl+N", "Enter")
	<-ended
	r.see("untitled")
}
