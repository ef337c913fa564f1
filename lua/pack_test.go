package lua_test

import (
	"fmt"
	"testing"

	. "tty8/lua"
)

// A fault of ours passes pcall, so any error here is one.
func FuzzPackAndUTF8(f *testing.F) {
	f.Add("<!4 b Xi8 i3 s1 z", "\x01\x00\x00\x00abc\x02de\x00", 1)
	f.Add(">I16 c0 d s16", "é\x80\xff", -2)
	f.Fuzz(func(t *testing.T, format, data string, n int) {
		_, _, err := runSource(t, roomy, fmt.Sprintf(`local format, data, n = %s, %s, %d
			local fits, size = pcall(string.packsize, format)
			if fits and size < 1e6 then pcall(string.pack, format, n, n, data, n) end
			local got = { pcall(string.unpack, format, data, n) }
			if got[1] then string.pack(format, table.unpack(got, 2)) end
			for _, f in ipairs { utf8.len, utf8.codepoint, utf8.offset, (utf8.codes("")) } do
				pcall(f, data, n) pcall(f, data, 1, n) pcall(f, data, n, #format)
			end`, Quote(format), Quote(data), n))
		if err != nil {
			t.Fatal(err)
		}
	})
}
