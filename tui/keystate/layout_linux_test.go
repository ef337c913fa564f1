package keystate

import (
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestKeysAreFoundOnEveryLayout(t *testing.T) {
	for _, layout := range layouts {
		if got := len([]rune(layout)); got != len(evdevCodes.characters) {
			t.Errorf("%q has %d keys", layout, got)
		}
	}
	for key, want := range map[Key][]Code{
		{tcell.KeyRune, 'z'}:   {44, 17, 21, 53}, // QWERTY, AZERTY, QWERTZ, Dvorak
		{tcell.KeyRune, ' '}:   {57},
		{tcell.KeyRune, '日'}:   nil,
		{Code: tcell.KeyRight}: {106, 77},
		{Code: tcell.KeyHelp}:  nil,
	} {
		if got := (evdev{}).Codes(key); !slices.Equal(got, want) {
			t.Errorf("%v has codes %v, want %v", key, got, want)
		}
	}
}
