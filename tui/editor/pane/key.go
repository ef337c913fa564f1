package pane

import (
	"unicode"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
)

// KeyName spells a key as actions and hints do: "f", "F", "Space", "Enter", "Esc", "PgUp", "Ctrl+F",
// "Ctrl+/", "Shift+Tab", "Ctrl+Shift+Left", "Alt+Up", "F5".
func KeyName(key term.Key) string {
	name, mod := tcell.KeyNames[key.Code], key.Mod
	switch code := key.Code; {
	case code == tcell.KeyRune:
		name = charName(key.Rune, mod)
		if mod&tcell.ModCtrl == 0 {
			mod &^= tcell.ModShift // the character shows it
		}
	case tcell.KeyCtrlSpace <= code && code <= tcell.KeyCtrlUnderscore:
		mod |= tcell.ModCtrl
		name = charName(rune(code-tcell.KeyCtrlSpace)+'@', mod)
	case code == tcell.KeyBacktab:
		name, mod = "Tab", mod|tcell.ModShift
	case code == tcell.KeyBackspace2:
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
	case ctrl && char == '_': // what most terminals send for it
		return "/"
	case ctrl:
		return string(unicode.ToUpper(char))
	}
	return string(char)
}
