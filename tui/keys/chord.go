package keys

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
)

// A key is a physical key, without modifiers.
type key struct {
	code tcell.Key
	char rune // in lower case, when code is tcell.KeyRune
}

// A chord is a key with the modifiers that a binding can require. Shift is left out, because in a
// letter it cannot be told from Caps Lock.
type chord struct {
	key
	ctrl, alt bool
}

func chordOf(k term.Key) chord {
	k = k.Normalize()
	c := chord{key{code: k.Code}, k.Mod&tcell.ModCtrl != 0, k.Mod&tcell.ModAlt != 0}
	if k.Code == tcell.KeyRune {
		c.char = unicode.ToLower(k.Rune)
	}
	return c
}

// namedKeys are the keys that have a name, as opposed to a character.
var namedKeys = []key{
	{tcell.KeyRune, ' '}, {code: tcell.KeyLeft}, {code: tcell.KeyRight}, {code: tcell.KeyUp}, {code: tcell.KeyDown},
	{code: tcell.KeyEnter}, {code: tcell.KeyEscape}, {code: tcell.KeyTab}, {code: tcell.KeyBackspace},
	{code: tcell.KeyInsert}, {code: tcell.KeyDelete}, {code: tcell.KeyHome}, {code: tcell.KeyEnd},
	{code: tcell.KeyPgUp}, {code: tcell.KeyPgDn},
	{code: tcell.KeyF1}, {code: tcell.KeyF2}, {code: tcell.KeyF3}, {code: tcell.KeyF4}, {code: tcell.KeyF5}, {code: tcell.KeyF6},
	{code: tcell.KeyF7}, {code: tcell.KeyF8}, {code: tcell.KeyF9}, {code: tcell.KeyF10}, {code: tcell.KeyF11}, {code: tcell.KeyF12},
}

// The config file, the status line and carts use [term.Key.Name], with these exceptions. Carts see
// a browser's names.
var (
	configNames  = map[string]string{"PgUp": "pageup", "PgDn": "pagedown"}
	labelNames   = map[string]string{"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Insert": "Ins", "Delete": "Del"}
	browserNames = map[string]string{
		"Left": "ArrowLeft", "Right": "ArrowRight", "Up": "ArrowUp", "Down": "ArrowDown",
		"Space": " ", "Esc": "Escape", "PgUp": "PageUp", "PgDn": "PageDown",
	}
)

// name returns the key's name or its exception. It is empty for a key that cannot be bound.
func (k key) name(exceptions map[string]string) string {
	if k.code != tcell.KeyRune && !slices.Contains(namedKeys, k) {
		return ""
	}
	name := term.Key{Code: k.code, Rune: k.char}.Name()
	return cmp.Or(exceptions[name], name)
}

func (c chord) label() string {
	c.char = unicode.ToUpper(c.char)
	label := c.name(labelNames)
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
	if i := slices.IndexFunc(namedKeys, func(k key) bool { return strings.ToLower(k.name(configNames)) == rest }); i >= 0 {
		c.key = namedKeys[i]
	} else if size == len(rest) && char != utf8.RuneError && unicode.IsPrint(char) {
		c.key = key{tcell.KeyRune, term.Latin(char)}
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
