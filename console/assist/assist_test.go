package assist

import (
	"strings"
	"testing"

	"tty8/lua"
	"tty8/lua/names"
	"tty8/lua/syntax"
)

// open returns an assistant, and a cursor at the "|" in some code. If stale is set, nothing is indexed yet.
func open(marked string, stale bool) (*Assistant, Cursor) {
	before, after, _ := strings.Cut(marked, "|")
	a := New(syntax.Dialect{}, []lua.Section{{Docs: []lua.Doc{
		{Signature: "spr(n, x, y, [w, h])"}, {Signature: "sspr(sx)"}, {Signature: "poke(address, ...)"},
	}}})
	at := names.Pos{Line: strings.Count(before, "\n"), Byte: len(before) - strings.LastIndex(before, "\n") - 1}
	cursor := Cursor{At: at, Before: before, After: after, Stale: stale}
	if !stale {
		cursor.Index = names.New(syntax.Dialect{}, nil, names.Chunk{{Text: before + after}})
	}
	return a, cursor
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
		"function f(speed) end function g(spin) sp|":            "spin spr",
		"e = {angle = 1} P = {zest = 1} function P:go() self.|": "go zest angle",
		"function math.flip() end t.flat = 1 math.fl|":          "flip floor",
		"s|":               "",
		"poke|":            "",
		"endless = 1 end|": "",
		"local sp|":        "",
		"a.x = 1.|":        "",
		"sp|r":             "",
		"'sp|":             "",
		"-- sp|":           "",
		"--[[\nsp|\n]]":    "",
		"--[[]]po|":        "poke",
	} {
		for _, stale := range []bool{false, true} {
			a, cursor := open(marked, stale)
			var words []string
			for _, e := range a.Complete(cursor, false).Entries {
				words = append(words, e.Word)
			}
			if got := strings.Join(words, " "); got != want {
				t.Errorf("%q offers %q, want %q", marked, got, want)
			}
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
		"t = {go = function(me, n) end} t:go(|": "t.go(me, <n>)",
		"spr(1)|":                               "",
		"pcall(function() x = |":                "",
		"function spr(|":                        "",
	} {
		for _, stale := range []bool{false, true} {
			a, cursor := open(marked, stale)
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
}

func FuzzBrokenCode(f *testing.F) {
	f.Add("function a.b:c(x, ...) t = {f = function( end a:c(1, math.|")
	f.Fuzz(func(t *testing.T, marked string) {
		a, cursor := open(marked, len(marked)%2 == 0)
		if c := a.Complete(cursor, true); c.Typed > cursor.At.Byte {
			t.Errorf("a word of %d bytes ends at %v", c.Typed, cursor.At)
		}
		if s, _ := a.Signature(cursor); s.From > s.To || s.To > len(s.Signature) {
			t.Errorf("the signature is %+v", s)
		}
	})
}
