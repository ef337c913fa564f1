package stdlib

import (
	"unicode"
	"unicode/utf8"

	"tty8/lua"
)

var utf8Library = library("Lua UTF-8",
	builtin{"utf8.char(...)", "Gives the string of these code points.", fromCodePoints},
	builtin{"utf8.codepoint(s, [i, j])", "Gives the code points that start in bytes i to j; the first unless given.", codePoints},
	builtin{"utf8.codes(s)", "Loops over positions and code points: `for at, code in utf8.codes(s)`.", eachCodePoint},
	builtin{"utf8.len(s, [i, j])", "Gives the number of characters, or nil and where the first bad byte is.", countCodePoints},
	builtin{"utf8.offset(s, n, [i])", "Gives the byte at which the nth character starts, counting from byte i.", characterOffset},
).with(constant{"utf8.charpattern", "A pattern that matches one character.", "[\x00-\x7f\xc2-\xf4][\x80-\xbf]*"})

const badUTF8 = "invalid UTF-8 code"

// firstRune returns a size of 0 for what is not UTF-8.
func firstRune(s string) (code, size int) {
	r, size := utf8.DecodeRuneInString(s)
	if r == utf8.RuneError && size == 1 {
		return 0, 0
	}
	return int(r), size
}

func fromCodePoints(t *lua.Thread) int {
	var text []byte
	t.Work(t.ArgCount() * stepCost)
	for i := 1; i <= t.ArgCount(); i++ {
		code := t.Int(i)
		if code < 0 || code > unicode.MaxRune {
			t.FailArg(i, "value out of range")
		}
		text = utf8.AppendRune(text, rune(code))
	}
	return t.Return(string(text))
}

// byteRange reads arguments 2 and 3 as the offsets of a half-open range of s.
func byteRange(t *lua.Thread, s string, defaultLast int) (from, to int) {
	from, to = fromEnd(t.OptInt(2, 1), s)-1, fromEnd(t.OptInt(3, defaultLast), s)
	if from < 0 {
		t.FailArg(2, "out of range")
	}
	if to > len(s) {
		t.FailArg(3, "out of range")
	}
	t.Work(max(to-from, 0) * stepCost)
	return from, to
}

func codePoints(t *lua.Thread) (count int) {
	s := t.String(1)
	for at, end := byteRange(t, s, t.OptInt(2, 1)); at < end; count++ {
		code, size := firstRune(s[at:])
		if size == 0 {
			t.Fail(badUTF8)
		}
		t.Push(t.VM().Integer(code))
		at += size
	}
	return count
}

func countCodePoints(t *lua.Thread) int {
	s, count := t.String(1), 0
	at, end := byteRange(t, s, -1)
	if at > len(s) {
		t.FailArg(2, "out of range")
	}
	for ; at < end; count++ {
		_, size := firstRune(s[at:])
		if size == 0 {
			return t.ReturnAll(nil, t.VM().Integer(at+1))
		}
		at += size
	}
	return t.ReturnInt(count)
}

func eachCodePoint(t *lua.Thread) int {
	return t.ReturnAll(t.VM().Closure(nextCodePoint), t.String(1), t.VM().Integer(0))
}

func nextCodePoint(t *lua.Thread) int {
	s, at := t.String(1), max(t.Int(2), 0)
	if 0 < at && at <= len(s) {
		_, size := utf8.DecodeRuneInString(s[at-1:])
		at += size - 1
	}
	if at >= len(s) {
		return 0
	}
	code, size := firstRune(s[at:])
	if size == 0 {
		t.Fail(badUTF8)
	}
	return t.ReturnAll(t.VM().Integer(at+1), t.VM().Integer(code))
}

func characterOffset(t *lua.Thread) int {
	s, n := t.String(1), t.Int(2)
	start, step := 1, 1
	if n < 0 {
		start = len(s) + 1
	}
	from := fromEnd(t.OptInt(3, start), s) - 1
	if from < 0 || from > len(s) {
		t.FailArg(3, "position out of range")
	}
	inside := func(at int) bool { return !utf8.RuneStart(byteAt(s, at)) }
	switch {
	case n == 0 && from > 0 && inside(from):
		n, step = 1, -1
	case n == 0:
	case inside(from):
		t.Fail("initial position is a continuation byte")
	case n < 0:
		n, step = -n, -1
	default:
		n--
	}
	at := from
	for n > 0 && at+step >= 0 && at+step <= len(s) {
		at += step
		if at == 0 || !inside(at) {
			n--
		}
	}
	t.Work(max(at-from, from-at))
	if n > 0 {
		return t.Return(nil)
	}
	return t.ReturnInt(at + 1)
}
