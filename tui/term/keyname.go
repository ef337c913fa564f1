package term

import (
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// Normalize replaces tcell's combined codes with a plain key and a modifier: KeyCtrlF becomes 'f'
// with Ctrl, and KeyBacktab becomes Tab with Shift.
func (k Key) Normalize() Key {
	switch {
	case k.Code == tcell.KeyCtrlSpace:
		return Key{tcell.KeyRune, ' ', k.Mod | tcell.ModCtrl}
	case tcell.KeyCtrlA <= k.Code && k.Code <= tcell.KeyCtrlZ:
		return Key{tcell.KeyRune, 'a' + rune(k.Code-tcell.KeyCtrlA), k.Mod | tcell.ModCtrl}
	case k.Code == tcell.KeyBacktab:
		return Key{Code: tcell.KeyTab, Mod: k.Mod | tcell.ModShift}
	}
	return k
}

// Name returns the name that key bindings and hints use: "f", "F", "Space", "Enter", "Esc", "PgUp",
// "Ctrl+F", "Ctrl+/", "Shift+Tab", "Ctrl+Shift+Left", "Alt+Up", "F5".
func (k Key) Name() string {
	k = k.Normalize()
	name, mod := tcell.KeyNames[k.Code], k.Mod
	switch {
	case k.Code == tcell.KeyRune:
		name = charName(k.Rune, mod)
		if mod&tcell.ModCtrl == 0 {
			mod &^= tcell.ModShift // the character shows it
		}
	case tcell.KeyCtrlZ < k.Code && k.Code <= tcell.KeyCtrlUnderscore:
		mod |= tcell.ModCtrl
		name = charName('@'+rune(k.Code-tcell.KeyCtrlSpace), mod)
	case k.Code == tcell.KeyBackspace2:
		name = "Backspace"
	}
	if mod&tcell.ModShift != 0 {
		name = "Shift+" + name
	}
	if mod&(tcell.ModAlt|tcell.ModMeta) != 0 {
		name = "Alt+" + name
	}
	if mod&tcell.ModCtrl != 0 {
		name = "Ctrl+" + name
	}
	return name
}

func charName(char rune, mod tcell.ModMask) string {
	ctrl := mod&tcell.ModCtrl != 0
	switch {
	case char == ' ', ctrl && char == '@':
		return "Space"
	case ctrl && char == '_': // what most terminals send for Ctrl+/
		return "/"
	case ctrl:
		return string(unicode.ToUpper(char))
	}
	return string(char)
}
