//go:build linux || darwin

package keystate

import "slices"

// layouts are the characters of common layouts, for systems that know only where a key is. Each
// has the 47 character keys of a US keyboard, row by row. A space stands for any other character.
var layouts = []string{
	"1234567890-=" + "qwertyuiop[]" + "asdfghjkl;'`" + `\zxcvbnm,./`, // QWERTY
	"!@#$%^&*()_+" + "          {}" + `         :"~` + "|       <>?", // QWERTY with Shift
	`&é"'(-è_çà)=` + "azertyuiop^$" + "qsdfghjklmù²" + "*wxcvbn,;:!", // AZERTY
	"1234567890ß " + "qwertzuiopü+" + "asdfghjklöä^" + "#yxcvbnm,.-", // QWERTZ
	"1234567890[]" + "',.pyfgcrl/=" + "aoeuidhtns-`" + `\;qjkxbmwvz`, // Dvorak
	"1234567890-=" + "qwfpgjluy;[]" + "arstdhneio'`" + `\zxcvbkm,./`, // Colemak
}

// A codeTable is a system's codes for the keys of a keyboard.
type codeTable struct {
	characters [47]Code // in the order of layouts
	named      map[Key][]Code
}

// codes returns the keys that type key in any of the given layouts.
func (t codeTable) codes(key Key, layouts []string) []Code {
	if codes, ok := t.named[key]; ok {
		return codes
	}
	var codes []Code
	for _, layout := range layouts {
		i := slices.Index([]rune(layout), key.Rune)
		if i >= 0 && !slices.Contains(codes, t.characters[i]) {
			codes = append(codes, t.characters[i])
		}
	}
	return codes
}
