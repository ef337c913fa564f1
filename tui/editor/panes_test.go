package editor

import (
	"image"
	"slices"
	"strings"
	"testing"

	"tty8/tui/editor/layout"
	"tty8/tui/editor/pane"
)

func withRealPanes(t testing.TB, columns, rows int) *rig {
	r := newRig(t, columns, rows)
	r.panes = newPanes
	return r
}

func TestNoKeyMeansTwoThings(t *testing.T) {
	r := withRealPanes(t, 80, 24).start("platformer")
	for _, focused := range r.cart.panes {
		actions := r.ownActions()
		for _, p := range r.cart.panes {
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

func TestPastingAWholeCartTakesInItsAssets(t *testing.T) {
	r := withRealPanes(t, 80, 24).start("platformer")
	doc := r.cart.doc
	original := doc.Cart()
	replaceCode := func(text string) {
		r.press("Ctrl+A")
		r.step(func() { r.paste(text) })
	}
	replaceCode("x = 1\n\n--[[ tty8:map 128x64\n1: 07\n]]\n")
	r.see("the pasted map.")
	r.wantCode("x = 1\n")
	if cart := doc.Cart(); cart.Maps[0].At(0, 1) != 7 || cart.Maps[0].Extent() != image.Pt(1, 2) || !cart.Sheet.Equal(original.Sheet) {
		t.Error("the map is not the pasted one, or the sheet has changed")
	}
	r.press("Ctrl+Z")
	if !doc.Cart().Equal(original) {
		t.Error("one undo did not take the paste back")
	}

	r.press("Ctrl+End")
	r.step(func() { r.paste("--[[ tty8:map 128x64\n1: 07\n]]\n") })
	r.see("the pasted map.")

	replaceCode("s = '--[[ tty8:map ]]'")
	r.wantCode("s = '--[[ tty8:map ]]'")
	replaceCode("--[[ tty8:map 1x1\n0: zz\n]]")
	r.see("pasted text:2: map")
}

func TestEscapeFromTheGameGoesBackToWhereYouWere(t *testing.T) {
	r := withRealPanes(t, 80, 24).start("platformer")
	r.press("Down", "Down", "Down", "Right", keyRun, "Esc")
	r.see("4:2")
	r.press("F3", keyRun, "F6", "Esc")
	if r.layout.Focused() != layout.Map {
		t.Errorf("the keys went to %s", r.focused().Title())
	}
}

func TestUnfinishedLongBracketsLoseNothing(t *testing.T) {
	for _, opening := range []string{"s = [[", "--[[", "--[=[", "--[[ ]=]", "s = [==[ ]] ]=]", `s = "\z`} {
		r := withRealPanes(t, 80, 24).start("platformer")
		r.press("Ctrl+End")
		r.typeIn(opening)
		r.step(func() { r.paste("\n") })
		want := r.cart.doc.Cart()

		r.start("").press("r")
		if !r.cart.doc.Cart().Equal(want) {
			t.Errorf("%s: another cart was recovered", opening)
		}
		r.press(keySave)
		r.enter("open")
		r.see("Saved open.lua")
		if !r.start("open.lua").cart.doc.Cart().Equal(want) {
			t.Errorf("%s: another cart was reopened", opening)
		}
		r.stop()
	}
}

func TestPastingAWholeP8File(t *testing.T) {
	const file = "pico-8 cartridge // http://www.pico-8.com\nversion 42\n__lua__\nx=1\n__gfx__\n0a\n"
	pasteInto := func(starter string) *rig {
		r := withRealPanes(t, 120, 35).start(starter)
		r.press("Ctrl+A")
		r.step(func() { r.paste(file) })
		return r
	}
	pasteInto("blank").see("begin a PICO-8 cart")

	r := pasteInto("endless")
	r.see("Took in")
	r.press(keySave)
	r.enter("pasted")
	r.see("Saved pasted.p8")
	if cart := r.start("pasted.p8").cart.doc.Cart(); strings.TrimSpace(cart.Code) != "x=1" || cart.Sheet.Extent() != image.Pt(2, 1) {
		t.Errorf("the code is %q, and the sprites reach %v", cart.Code, cart.Sheet.Extent())
	}
}
