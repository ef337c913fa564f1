// Package p8scii converts between PICO-8's 256 characters and the Unicode that its files use.
package p8scii

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	controls = "\x00¹²³⁴⁵⁶⁷⁸\t\nᵇᶜ\rᵉᶠ▮■□⁙⁘‖◀▶「」¥•、。゛゜"
	fromDel  = "○█▒🐱⬇░✽●♥☉웃⌂⬅😐♪🅾◆…➡★⧗⬆ˇ∧❎▤▥" +
		"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっゃゅょ" +
		"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンッャュョ◜◝"
	// emoji are written with a variation selector after them, which reading does without.
	emoji    = "⬇⬅🅾➡⬆"
	selector = '\ufe0f'
	// The clipboard has PICO-8's small letters, which are codes A to Z, in italics.
	firstItalic = '𝘢'
)

var runes, codes = func() (runes [256]rune, codes map[rune]byte) {
	for c := range runes {
		runes[c] = rune(c)
	}
	copy(runes[:], []rune(controls))
	copy(runes[0x7f:], []rune(fromDel))
	codes = map[rune]byte{}
	for c, r := range runes {
		codes[r] = byte(c)
	}
	for i := range 26 {
		codes[firstItalic+rune(i)] = 'A' + byte(i)
	}
	return runes, codes
}()

// Encode returns text as PICO-8's codes. A character that it lacks keeps its bytes, as does text
// that is not UTF-8: old carts hold the codes themselves.
func Encode(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	var encoded strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if code, ok := codes[r]; ok {
			encoded.WriteByte(code)
		} else if r != selector {
			encoded.WriteString(text[:size])
		}
		text = text[size:]
	}
	return encoded.String()
}

// Lacks returns the first character of text that would not come back from a picture cart: one that
// has no code, or the zero that ends the code there.
func Lacks(text string) (lacking rune, found bool) {
	for _, r := range text {
		if code, ok := codes[r]; ok && code == 0 || !ok && r > 0x7f && r != selector && r != utf8.RuneError {
			return r, true
		}
	}
	return 0, false
}

// Decode returns PICO-8's codes as it writes them in a file.
func Decode(encoded string) string {
	var text strings.Builder
	for _, code := range []byte(encoded) {
		text.WriteRune(runes[code])
		if code >= utf8.RuneSelf && strings.ContainsRune(emoji, runes[code]) {
			text.WriteRune(selector)
		}
	}
	return text.String()
}

// Printable is Decode without the control codes, for a label.
func Printable(encoded string) string {
	const firstGlyph = 16
	return Decode(string(slices.DeleteFunc([]byte(encoded), func(code byte) bool { return code < firstGlyph })))
}
