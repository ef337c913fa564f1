package term

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzInput(f *testing.F) {
	for _, seed := range []string{
		"\x1b[?31u\x1b[97:65:97;2:2;65u\x1b[1;1:3C\x1b[O", "\x1b[65;30;97;1;0;1_\x1b[0;0;27;1;0;1_",
		"\x1bP>|kitty(0.40.1)\x1b\\\x1b[?62;4c\x1b[0n\x1b[6;18;9t", "\x1b[<0;1;1M\x1b[[A\x1bOP\x1b[27;5;99~",
		pasteStart + "é\x1b[201" + pasteEnd, "\x1b]52;c;aGk=\a\x1b\x1b[99999999999999u",
	} {
		f.Add(seed, uint8(3))
	}
	f.Fuzz(func(t *testing.T, input string, size uint8) {
		var whole, torn scanner
		want := whole.feed([]byte(input))
		var got []token
		for chunk := range slices.Chunk([]byte(input), int(size)+1) {
			got = append(got, torn.feed(chunk)...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("in pieces it gives %q, and whole %q", got, want)
		}

		// Whatever came before, a pause and Ctrl+C get through, and no key stays down.
		w, s := newProxy(nil, Profile{}), new(stream)
		w.handleTokens(s, got)
		w.handleTokens(s, torn.expire())
		w.handleTokens(s, torn.feed([]byte("\x1b[O")))
		if len(w.decoder.down) > 0 {
			t.Errorf("%v are still down", w.decoder.down)
		}
		before := len(w.decoder.events)
		w.handleTokens(s, torn.feed([]byte("\x1b[99;5u")))
		if events := w.decoder.events[before:]; len(events) != 1 || describe(events[0]) != "+Ctrl+C" {
			t.Errorf("Ctrl+C gives %v", events)
		}
	})
}

func FuzzPasteIsVerbatim(f *testing.F) {
	f.Add("tab\t\x1b\x1b[20\x1b[200~\x1b[0n\ufffd\x00\x1b")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.Contains(text, pasteEnd) {
			return
		}
		var got strings.Builder
		for _, tok := range new(scanner).feed([]byte(pasteStart + text + pasteEnd + "x")) {
			if tok.kind == pastedToken {
				got.WriteString(tok.text)
			}
		}
		if got.String() != text {
			t.Errorf("pasted %q, got %q", text, got.String())
		}
	})
}
