package widget

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
)

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"plain é 日本 \ufffd":  "plain é 日本 \ufffd",
		"a\tb\nc":            "a\tb\nc",
		"\x1b]0;title\a\r":   `\x1b]0;title\x07\x0d`,
		"\x00\x7f":           `\x00\x7f`,
		"torn \xe6\x97 \x9b": `torn \xe6\x97 \x9b`,
		"\u009b2J":           `\u{9b}2J`,
		"\u202egnp.lua":      `\u{202e}gnp.lua`,
	} {
		if got := Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		text  string
		width int
		want  []string
	}{
		{"one two three", 7, []string{"one two", "three"}},
		{"unbreakable", 4, []string{"unbr", "eaka", "ble"}},
		{"日本語", 5, []string{"日本", "語"}},
		{"a\n\nb", 9, []string{"a", "", "b"}},
		{"ab", -3, []string{"a", "b"}},
	} {
		if got := Wrap(test.text, test.width); !slices.Equal(got, test.want) {
			t.Errorf("Wrap(%q, %d) = %q, want %q", test.text, test.width, got, test.want)
		}
	}
}

func TestPrintStaysOnItsCanvas(t *testing.T) {
	for text, want := range map[string]string{
		"fits":        "#fits  #",
		"exact!":      "#exact!#",
		"too long":    "#too l…#",
		"日本語です":       "#日本… #",
		"cafe\u0301s": "#cafe\u0301s #",
		"\u0301\x1b":  `#\x1b  #`,
	} {
		screen := termtest.NewScreen(t, 8, 1)
		screen.Fill('#', tcell.StyleDefault)
		NewCanvas(screen).Part(1, 0, 6, 1).Print(Line{{text, Text}}, Surface)
		if got := termtest.Text(screen); got != want {
			t.Errorf("%q shows as %q, want %q", text, got, want)
		}
	}
}

func TestStatusLeavesOutTheLeastImportant(t *testing.T) {
	items := []StatusItem{KeyHint("A", "middle", 2), KeyHint("B", "low", 1), KeyHint("C", "top", 3)}
	for width, want := range map[int]string{
		26: "  A middle  B low  C top",
		21: "   A middle  C top",
		5:  "C top",
		4:  "C t…",
	} {
		screen := termtest.NewScreen(t, width, 1)
		NewCanvas(screen).Status(items)
		if got := termtest.Text(screen); got != want {
			t.Errorf("%d wide: got %q, want %q", width, got, want)
		}
	}
}

func TestMenuKeys(t *testing.T) {
	var done []string
	item := func(label string, shortcut rune) MenuItem {
		return MenuItem{Label: label, Shortcut: shortcut, Do: func() { done = append(done, label) }}
	}
	menu := Menu{Items: []MenuItem{item("first", 0), item("second", 'x'), item("third", 0)}}
	enter := term.Key{Code: tcell.KeyEnter}
	for _, key := range []term.Key{
		{Code: tcell.KeyUp}, enter,
		{Code: tcell.KeyRune, Rune: 'j'}, enter,
		{Code: tcell.KeyRune, Rune: 'X'},
		{Code: tcell.KeyLeft},
	} {
		menu.Press(key)
	}
	if want := []string{"third", "first", "second"}; !slices.Equal(done, want) {
		t.Errorf("did %q, want %q", done, want)
	}
}

func TestPanelKeepsItsSelectionInView(t *testing.T) {
	menu := &Menu{Items: []MenuItem{{Label: "Stay"}, {Label: "Go"}}, selected: 1}
	panel := Panel{Title: "Title", Body: slices.Repeat([]Line{{{"body", Text}}}, 5), Menu: menu}
	for height := 1; height <= 14; height++ {
		screen := termtest.NewScreen(t, 30, height)
		panel.Draw(NewCanvas(screen))
		text := termtest.Text(screen)
		if want := []int{0, 0, 0, 0, 0, 1, 2, 3, 3, 3, 4, 5, 5, 5}[height-1]; !strings.Contains(text, "> Go") || strings.Count(text, "body") != want {
			t.Errorf("want the selection and %d lines of the body in %d rows:\n%s", want, height, text)
		}
	}
}
