package p8file

import (
	"strings"

	"tty8/carts"
	"tty8/carts/format/p8scii"
)

// maxCompressed is the room for code in a picture cart, in bytes.
const maxCompressed = codeEnd - ROMSize

// CodeSizes returns the sizes of code that PICO-8 limits, besides its tokens. Code with too many
// characters has no compressed size.
func CodeSizes(code string) []carts.Size {
	stored := encodeCode(code)
	sizes := []carts.Size{{Unit: "characters", Used: len(stored), Limit: maxCharacters}}
	if len(stored) <= maxCharacters {
		sizes = append(sizes, carts.Size{Unit: "compressed bytes", Used: len(shortestForm(stored)), Limit: maxCompressed})
	}
	return sizes
}

func encodeCode(code string) []byte { return []byte(p8scii.Encode(strings.TrimSuffix(code, "\n"))) }

// shortestForm compresses stored code, if that helps.
func shortestForm(stored []byte) []byte {
	if packed := compressPXA(stored); len(packed) < len(stored) {
		return packed
	}
	return stored
}
