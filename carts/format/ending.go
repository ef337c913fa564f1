package format

import (
	"strings"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/carts/format/ticfile"
)

// The endings of carts' files.
const (
	TextEnding    = ".lua"
	PictureEnding = ".png"
	picoEnding    = ".p8"
	ticEnding     = ".tic"
)

// Endings returns every ending that a cart's file can have, each before any that it ends in.
func Endings() []string {
	return []string{TextEnding, picoEnding, picoEnding + PictureEnding, ticEnding, PictureEnding}
}

// CutEnding splits a file's name before its ending, if that is a cart's in any letter case.
// The ending is returned in lower case.
func CutEnding(file string) (name, ending string, ok bool) {
	for _, ending := range Endings() {
		if cut := len(file) - len(ending); cut > 0 && strings.EqualFold(file[cut:], ending) {
			return file[:cut], ending, true
		}
	}
	return file, "", false
}

// Ending returns the ending under which a cart is saved when nobody chooses one.
func Ending(cart *carts.Cart) string {
	if cart.Machine == p8file.Machine && cart.Header("machine") == "" {
		return picoEnding
	}
	return TextEnding
}

// IsOwn reports whether a cart's machine has no formats but tty8's, in which only the code can name it.
func IsOwn(cart *carts.Cart) bool {
	return cart.Machine != p8file.Machine && cart.Machine != ticfile.Machine
}
