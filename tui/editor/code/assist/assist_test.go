package assist

import (
	"strings"
	"testing"

	"tty8/lua"
	"tty8/lua/syntax"
	"tty8/tui/editor/code/index"
)

// open returns an assistant for some code, and the place of the "|" in it.
func open(marked string) (*Assistant, index.Pos) {
	before, after, _ := strings.Cut(marked, "|")
	lines := strings.Split(before+after, "\n")
	code := index.New(func() []string { return lines }, syntax.Dialect{})
	a := New(code, []lua.Section{{Docs: []lua.Doc{
		{Signature: "spr(n, x, y, [w, h])"}, {Signature: "sspr(sx)"}, {Signature: "poke(address, ...)"},
	}}})
	return a, index.Pos{}.After(before)
}

func TestComplete(t *testing.T) {
	for marked, want := range map[string]string{
		"spr|":                          "spr sspr",
		"Spring, sprig = 1 spri|":       "sprig Spring",
		"fu|":                           "function",
		"math.f|":                       "floor fmod frexp",
		"p = {speed = 1} p.sp|":         "speed",
		"function P:update() end p:up|": "update upper",
		"f().x = g().|":                 "x",
		"a = a..po|":                    "poke",
		"s|":                            "",
		"poke|":                         "",
		"endless = 1 end|":              "",
		"local sp|":                     "",
		"a.x = 1.|":                     "",
		"sp|r":                          "",
		"'sp|":                          "",
		"-- sp|":                        "",
		"--[[\nsp|\n]]":                 "",
		"--[[]]po|":                     "poke",
	} {
		a, cursor := open(marked)
		var words []string
		for _, e := range a.Complete(cursor, false).Entries {
			words = append(words, e.Word())
		}
		if got := strings.Join(words, " "); got != want {
			t.Errorf("%q offers %q, want %q", marked, got, want)
		}
	}
}

func TestSignature(t *testing.T) {
	for marked, want := range map[string]string{
		"spr(|":                                 "spr(<n>, x, y, [w, h])",
		"spr(f(1, 2), ',', {3, 4|":              "spr(n, x, <y>, [w, h])",
		"spr(1,\n2, 3, (4 + |":                  "spr(n, x, y, [<w>, h])",
		"spr(1, 2, 3, 4, 5, |":                  "spr(n, x, y, [w, h])<>",
		"spr(1, sspr(|))":                       "sspr(<sx>)",
		"spr(function() local a, b end, |":      "spr(n, <x>, y, [w, h])",
		"poke(1, 2, 3|":                         "poke(address, <...>)",
		"s|pr(1)":                               "spr(n, x, y, [w, h])<>",
		"s:sub(|":                               "string.sub(s, <i>, [j])",
		"function spr(a) end spr(|":             "spr(<a>)",
		"function P:hit(by, dx) end p:hit(1, |": "P:hit(by, <dx>)",
		"t = {go = function(me, n) end} t:go(|": "go(me, <n>)",
		"spr(1)|":                               "",
		"pcall(function() x = |":                "",
		"function spr(|":                        "",
	} {
		a, cursor := open(marked)
		got := ""
		if s, ok := a.Signature(cursor); ok && s.To == 0 {
			got = s.Signature + "<>"
		} else if ok {
			got = s.Signature[:s.From] + "<" + s.Signature[s.From:s.To] + ">" + s.Signature[s.To:]
		}
		if got != want {
			t.Errorf("%q shows %q, want %q", marked, got, want)
		}
	}
}

func FuzzBrokenCode(f *testing.F) {
	f.Add("function a.b:c(x, ...) t = {f = function( end a:c(1, math.|")
	f.Fuzz(func(t *testing.T, marked string) {
		a, cursor := open(marked)
		if c := a.Complete(cursor, true); len(c.Entries) > 0 && (c.From.Line != cursor.Line || c.From.Byte > cursor.Byte) {
			t.Errorf("a word runs from %v to %v", c.From, cursor)
		}
		if s, _ := a.Signature(cursor); s.From > s.To || s.To > len(s.Signature) {
			t.Errorf("the signature is %+v", s)
		}
	})
}
