package format

import (
	"strings"
	"testing"
)

func TestAnIncludedFileKeepsItsForm(t *testing.T) {
	for _, file := range []string{
		"a=1\nb=2", "\ufeffa=1\r\nb=2\r\n\r\n", "a=1\rb=2\r", "end\nend\r\na=1\nend\r\n", "c\r\na=1\nb='\xff'\r\n",
		"\xff\xfea\x00=\x001\x00\r\x00\n\x00", "\xfe\xff\x00a\x00=\x001\x00\n",
	} {
		cart, err := DecodeIncluded("a.lua", []byte(file))
		if err != nil {
			t.Fatal(err)
		}
		got, err := EncodeIncluded("a.lua", []byte(file), strings.Replace(cart.Code, "1", "9", 1))
		if want := strings.Replace(file, "1", "9", 1); string(got) != want {
			t.Errorf("got %q (%v), want %q", got, err, want)
		}
	}
}
