package keys

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
)

// A key is one place on the keyboard, whatever is held with it.
type key struct {
	code tcell.Key
	char rune // in lower case, when code is tcell.KeyRune
}

// A chord is what can be bound. Shift is no part of it: in a letter it looks like Caps Lock.
type chord struct {
	key
	ctrl, alt bool
}

func chordOf(k term.Key) chord {
	c := chord{key{code: k.Code}, k.Mod&tcell.ModCtrl != 0, k.Mod&tcell.ModAlt != 0}
	switch {
	case k.Code == tcell.KeyRune:
		c.char = unicode.ToLower(k.Rune)
	case k.Code == tcell.KeyCtrlSpace:
		c.key, c.ctrl = key{tcell.KeyRune, ' '}, true
	case tcell.KeyCtrlA <= k.Code && k.Code <= tcell.KeyCtrlZ:
		c.key, c.ctrl = key{tcell.KeyRune, 'a' + rune(k.Code-tcell.KeyCtrlA)}, true
	case k.Code == tcell.KeyBacktab:
		c.code = tcell.KeyTab
	}
	return c
}

// A spelling is what a key is called in the config file, on the status line and in a browser.
type spelling struct {
	key
	config, label, browser string
}

// spellings holds the keys that are not simply called by their character.
var spellings = append([]spelling{
	{key{tcell.KeyRune, ' '}, "space", "Space", " "},
	{key{code: tcell.KeyLeft}, "left", "←", "ArrowLeft"},
	{key{code: tcell.KeyRight}, "right", "→", "ArrowRight"},
	{key{code: tcell.KeyUp}, "up", "↑", "ArrowUp"},
	{key{code: tcell.KeyDown}, "down", "↓", "ArrowDown"},
	{key{code: tcell.KeyEnter}, "enter", "Enter", "Enter"},
	{key{code: tcell.KeyEscape}, "esc", "Esc", "Escape"},
	{key{code: tcell.KeyTab}, "tab", "Tab", "Tab"},
	{key{code: tcell.KeyBackspace}, "backspace", "Backspace", "Backspace"},
	{key{code: tcell.KeyInsert}, "insert", "Ins", "Insert"},
	{key{code: tcell.KeyDelete}, "delete", "Del", "Delete"},
	{key{code: tcell.KeyHome}, "home", "Home", "Home"},
	{key{code: tcell.KeyEnd}, "end", "End", "End"},
	{key{code: tcell.KeyPgUp}, "pageup", "PgUp", "PageUp"},
	{key{code: tcell.KeyPgDn}, "pagedown", "PgDn", "PageDown"},
}, functionKeys()...)

func functionKeys() []spelling {
	row := make([]spelling, 12)
	for i := range row {
		name := fmt.Sprint("F", i+1)
		row[i] = spelling{key{code: tcell.KeyF1 + tcell.Key(i)}, strings.ToLower(name), name, name}
	}
	return row
}

// spelling returns the key's names, which are empty if it has none.
func (k key) spelling() spelling {
	if i := slices.IndexFunc(spellings, func(s spelling) bool { return s.key == k }); i >= 0 {
		return spellings[i]
	}
	if k.code != tcell.KeyRune {
		return spelling{}
	}
	return spelling{k, string(k.char), string(unicode.ToUpper(k.char)), string(k.char)}
}

func (c chord) label() string {
	label := c.spelling().label
	if c.alt {
		label = "Alt+" + label
	}
	if c.ctrl {
		label = "Ctrl+" + label
	}
	return label
}

// parseChord reads a name such as "left", "z" or "ctrl+d".
func parseChord(name string) (chord, error) {
	var c chord
	rest := strings.ToLower(name)
	rest, c.ctrl = strings.CutPrefix(rest, "ctrl+")
	rest, c.alt = strings.CutPrefix(rest, "alt+")

	char, size := utf8.DecodeRuneInString(rest)
	if i := slices.IndexFunc(spellings, func(s spelling) bool { return s.config == rest }); i >= 0 {
		c.key = spellings[i].key
	} else if size == len(rest) && char != utf8.RuneError && unicode.IsPrint(char) {
		c.key = key{tcell.KeyRune, char}
	} else {
		return chord{}, fmt.Errorf(`unknown key %q: want a character or a name, such as "z", "left" or "ctrl+d"`, name)
	}

	switch {
	case !c.ctrl || c.code != tcell.KeyRune:
	case c.char == 'c' || c.char == 'z':
		return chord{}, fmt.Errorf("%q cannot be bound: Ctrl+C always quits and Ctrl+Z always suspends", name)
	case !strings.ContainsRune(" abdefgklnopqrstuvwxy", c.char): // H, I, J and M are Backspace, Tab and Enter
		return chord{}, fmt.Errorf("%q cannot be bound: most terminals send it as another key", name)
	}
	return c, nil
}
