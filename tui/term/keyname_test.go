package term

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestKeyName(t *testing.T) {
	for key, want := range map[Key]string{
		{Code: tcell.KeyRune, Rune: 'F', Mod: tcell.ModShift}:      "F",
		{Code: tcell.KeyRune, Rune: ' '}:                           "Space",
		{Code: tcell.KeyCtrlF, Mod: tcell.ModCtrl}:                 "Ctrl+F",
		{Code: tcell.KeyCtrlSpace}:                                 "Ctrl+Space",
		{Code: tcell.KeyCtrlUnderscore, Mod: tcell.ModCtrl}:        "Ctrl+/",
		{Code: tcell.KeyRune, Rune: '/', Mod: tcell.ModCtrl}:       "Ctrl+/",
		{Code: tcell.KeyBacktab}:                                   "Shift+Tab",
		{Code: tcell.KeyBackspace}:                                 "Backspace",
		{Code: tcell.KeyLeft, Mod: tcell.ModCtrl | tcell.ModShift}: "Ctrl+Shift+Left",
		{Code: tcell.KeyUp, Mod: tcell.ModAlt}:                     "Alt+Up",
	} {
		if got := key.Name(); got != want {
			t.Errorf("%+v is %q, want %q", key, got, want)
		}
	}
}
