// Package secret makes the codes that open a party or a person's sound.
package secret

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
)

// length makes 80 bits: too many to guess, and few enough to read out.
const length = 16

// New returns a code of lower-case letters and the digits 2 to 7.
func New() string { return strings.ToLower(rand.Text()[:length]) }

// Clean undoes what people do to a code as they pass it on: capitals, spaces, and digits for the
// letters that look like them.
func Clean(code string) string {
	return strings.NewReplacer("0", "o", "1", "l", "-", "").Replace(strings.Join(strings.Fields(strings.ToLower(code)), ""))
}

// Equal compares two codes in a time that gives neither away.
func Equal(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
