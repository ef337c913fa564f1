package term

import (
	"slices"
	"unicode"
)

// The letters of the standard Russian, Ukrainian, Belarusian and Greek layouts, and what the same
// keys type on a US keyboard.
const (
	otherLetters = "йцукенгшщзхъфывапролджэячсмитьбюё" + "іїєў" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
	usLetters    = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`" + "s]'o" + "wertyuiopasdfghjklzxcvbnm"
)

// Latin returns what a Cyrillic or Greek letter's key types on a US keyboard, and any other
// character unchanged. It is for terminals that do not say which key was pressed.
func Latin(char rune) rune {
	i := slices.Index([]rune(otherLetters), unicode.ToLower(char))
	if i < 0 {
		return char
	}
	return latinised(char, rune(usLetters[i]))
}

// latinised returns base, the letter on the same key of a US keyboard, in place of a character
// of another script. WASD and Ctrl+C then work on a Russian or Greek layout.
func latinised(char, base rune) rune {
	if base < ' ' || base > '~' || char <= unicode.MaxASCII || unicode.Is(unicode.Latin, char) {
		return char
	}
	if unicode.IsUpper(char) {
		return unicode.ToUpper(base)
	}
	return unicode.ToLower(base)
}
