package naucto

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tty8/console"
	"tty8/lua"
)

// A keyboard is the keys that are held. The first pad presses the arrows and Space too, so that
// input scripts and a person's own bindings work.
type keyboard struct {
	keys  []string
	pad   console.Buttons
	asked [utf8.RuneSelf]bool // the characters that the cart has asked about
}

func (k *keyboard) hold(input console.Input) {
	k.keys, k.pad = append(k.keys[:0], input.Keys...), input.Pads[0]
	// W is bound to the pad's Up. Where W moves one player and the arrow another, it must not do both.
	if slices.ContainsFunc(k.keys, func(key string) bool { return isCharacter(key) && k.asked[key[0]] }) {
		k.pad = 0
	}
}

func (k *keyboard) pressed(name string) bool {
	if utf8.RuneCountInString(name) == 1 {
		name = strings.ToLower(name) // a terminal cannot tell Shift from Caps Lock
	}
	if isCharacter(name) {
		k.asked[name[0]] = true
	}
	return slices.Contains(k.keys, name) || k.pad&buttonFor(name) != 0
}

func isCharacter(key string) bool { return len(key) == 1 && ' ' < key[0] && key[0] < utf8.RuneSelf }

func buttonFor(key string) console.Buttons {
	switch key {
	case "ArrowLeft":
		return console.Left
	case "ArrowRight":
		return console.Right
	case "ArrowUp":
		return console.Up
	case "ArrowDown":
		return console.Down
	case " ":
		return console.A
	}
	return 0
}

func (m *machine) keyPressed(t *lua.Thread) int {
	name := t.String(1)
	t.Work(len(name))
	return t.Return(m.keyboard.pressed(name))
}
