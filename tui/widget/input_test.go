package widget

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
)

func TestInputKeys(t *testing.T) {
	var (
		x         = term.Key{Code: tcell.KeyRune, Rune: 'x'}
		left      = term.Key{Code: tcell.KeyLeft}
		wordLeft  = term.Key{Code: tcell.KeyLeft, Mod: tcell.ModCtrl}
		wordRight = term.Key{Code: tcell.KeyRight, Mod: tcell.ModCtrl | tcell.ModShift}
		end       = term.Key{Code: tcell.KeyEnd}
		backspace = term.Key{Code: tcell.KeyBackspace}
	)
	for want, keys := range map[string][]term.Key{
		"x":                {x},
		"xspr(e\u0301 日本)": {left, x},
		"spr(日本)":          {end, wordLeft, backspace, backspace},
		"spr(e\u0301 ":     {end, {Code: tcell.KeyCtrlW}},
		"x 日本)":            {left, wordRight, wordRight, x},
		"pr(e\u0301 日本)":   {left, backspace, {Code: tcell.KeyDelete}},
	} {
		var in Input
		in.SetText("spr(e\u0301 日本)")
		in.SelectAll()
		for _, key := range keys {
			in.Press(key)
		}
		if in.Text() != want {
			t.Errorf("got %q, want %q", in.Text(), want)
		}
	}
}

func TestInputScrollsToItsCursor(t *testing.T) {
	screen := termtest.NewScreen(t, 10, 1)
	var in Input
	in.Insert("one\ntwo 日本\x1b\n")
	in.Draw(NewCanvas(screen), Surface, true)
	if x, _, _ := screen.GetCursor(); termtest.Text(screen) != ` 日本\x1b` || x != 9 {
		t.Errorf("shows %q with the cursor at %d", termtest.Text(screen), x)
	}
	in.Click(4)
	in.Insert("|")
	if in.Text() != "one two 日|本\x1b" {
		t.Errorf("a click led to %q", in.Text())
	}
}

func TestListSearch(t *testing.T) {
	items := []ListItem{
		{Group: "Code", Label: "Autosave"}, {Group: "File", Label: "Save as…"},
		{Group: "File", Label: "Save", Detail: "Ctrl+S"}, {Group: "Map", Label: "Fill"},
	}
	for query, want := range map[string]string{
		"": "Autosave", "save": "Save", "SA": "Save as…", "fill map": "Fill", "ctrl+s": "Save", "zzz": "",
	} {
		list := NewList(items)
		list.Insert(query)
		if item, picked := list.Press(term.Key{Code: tcell.KeyEnter}); item.Label != want || picked != (want != "") {
			t.Errorf("%q finds %q, want %q", query, item.Label, want)
		}
	}
}

func TestListScrollsAndTakesClicks(t *testing.T) {
	var items []ListItem
	for _, label := range strings.Fields("ant bee cat dog eel") {
		items = append(items, ListItem{Label: label})
	}
	screen, list := termtest.NewScreen(t, 20, 4), NewList(items)
	list.Press(term.Key{Code: tcell.KeyUp})
	list.Draw(NewCanvas(screen))
	if text := termtest.Text(screen); !strings.Contains(text, "> eel") || strings.Contains(text, "cat") {
		t.Errorf("shows\n%s", text)
	}
	if item, _ := list.Click(image.Pt(5, 2)); item.Label != "dog" {
		t.Errorf("clicked %q, want dog", item.Label)
	}
}
