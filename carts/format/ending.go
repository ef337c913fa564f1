package format

import (
	"slices"
	"strings"

	"tty8/carts"
)

// The endings of tty8's own formats.
const (
	TextEnding    = ".lua"
	PictureEnding = ".png"
)

// Endings returns every ending that a cart's file can have, those of text first.
func Endings() (endings []string) {
	for _, f := range slices.SortedStableFunc(slices.Values(All()), func(a, b Format) int { return int(a.Kind - b.Kind) }) {
		if !slices.Contains(endings, f.Ending) {
			endings = append(endings, f.Ending)
		}
	}
	return endings
}

// EndingOf returns the longest format's ending that a name has in any letter case, or "".
func EndingOf(name string) (ending string) {
	for _, f := range All() {
		if len(f.Ending) > len(ending) && strings.EqualFold(name[max(len(name)-len(f.Ending), 0):], f.Ending) {
			ending = f.Ending
		}
	}
	return ending
}

// CutEnding splits a file's name before its [EndingOf], leaving at least one character of the name.
func CutEnding(file string) (name, ending string, ok bool) {
	ending = EndingOf(file[min(1, len(file)):])
	return file[:len(file)-len(ending)], ending, ending != ""
}

// Ending returns the ending under which a cart is saved when nobody chooses one.
func Ending(cart *carts.Cart) string {
	if cart.Header("machine") != "" {
		return TextEnding
	}
	return forKind(Text, cart.Machine).Ending
}
