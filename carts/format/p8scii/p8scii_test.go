package p8scii_test

import (
	"testing"

	"tty8/carts/format/p8scii"
)

func TestEveryCodeComesBack(t *testing.T) {
	for code := range 256 {
		encoded := string([]byte{byte(code)})
		if got := p8scii.Encode(p8scii.Decode(encoded)); got != encoded {
			t.Errorf("%d comes back as %q", code, got)
		}
	}
}

func TestSpellings(t *testing.T) {
	if got := p8scii.Encode("⬅️⬅ 𝘢 \x97"); got != "\x8b\x8b A \x97" {
		t.Errorf("got %q", got)
	}
	if got := p8scii.Printable("\x0c\n\x1b\x87"); got != "•♥" {
		t.Errorf("a label is %q", got)
	}
}
