package stdlib

import (
	"math"
	"slices"
	"strings"

	"tty8/lua"
	"tty8/lua/number"
)

var stringLibrary = library("Lua strings",
	builtin{"string.format(format, ...)", "Fills in %d, %s, %f, %g, %x, %c and %q, with widths as in C.", format},
	builtin{"string.sub(s, i, [j])", "Gives bytes i to j. Negative indices count from the end.", substring},
	builtin{"string.len(s)", "Gives the number of bytes.", func(t *lua.Thread) int { return t.ReturnInt(len(t.String(1))) }},
	builtin{"string.upper(s)", "Gives s with a to z in upper case.", recase('a', 'A')},
	builtin{"string.lower(s)", "Gives s with A to Z in lower case.", recase('A', 'a')},
	builtin{"string.rep(s, n, [separator])", "Gives s repeated n times.", repeat},
	builtin{"string.reverse(s)", "Gives the bytes in reverse.", reverse},
	builtin{"string.byte(s, [i, j])", "Gives the codes of bytes i to j; the first unless given.", byteCodes},
	builtin{"string.char(...)", "Gives the string with these byte codes.", fromCodes},
	builtin{"string.find(s, pattern, [start, plain])", "Gives where the first match starts and ends, and its captures.", find},
	builtin{"string.match(s, pattern, [start])", "Gives the captures of the first match, or the match.", match},
	builtin{"string.gmatch(s, pattern)", "Loops over every match: `for word in s:gmatch(\"%a+\")`.", gmatch},
	builtin{"string.gsub(s, pattern, with, [n])", "Replaces matches by a string, a table's entry or a function's result.", gsub},
	builtin{"string.pack(format, ...)", `Gives values as bytes: "<I2" is two, unsigned, the low one first.`, packString},
	builtin{"string.unpack(format, s, [start])", "Gives the values that string.pack wrote, and the position after them.", unpackString},
	builtin{"string.packsize(format)", "Gives the number of bytes that string.pack would write.", packSize},
)

// A builder makes a string within the limits.
type builder struct {
	strings.Builder
	thread *lua.Thread
}

func (b *builder) add(s string) {
	b.thread.CheckLength(b.Len() + len(s))
	b.thread.Work(len(s) + 1)
	b.WriteString(s)
}

// addValue adds a string or a number, and reports whether v is either.
func (b *builder) addValue(v lua.Value) bool {
	if n, ok := number.From(v); ok {
		var digits [32]byte
		b.add(string(b.thread.VM().AppendNumber(digits[:0], n)))
		return true
	}
	text, ok := v.(string)
	b.add(text)
	return ok
}

// fromEnd turns a negative index into one from the start.
func fromEnd(i int, s string) int {
	if i < 0 {
		return max(len(s)+i+1, 0)
	}
	return i
}

// slice returns bytes i to j of s, as Lua counts them.
func slice(s string, i, j int) string {
	i, j = max(fromEnd(i, s), 1), min(fromEnd(j, s), len(s))
	if i > j {
		return ""
	}
	return s[i-1 : j]
}

// detach copies a small part of a big string, which would otherwise keep all of it in memory.
func detach(part, whole string) string {
	const worthKeeping = 1024
	if len(whole) > worthKeeping && len(part) < len(whole)/2 {
		return strings.Clone(part)
	}
	return part
}

func substring(t *lua.Thread) int {
	s := t.String(1)
	part := slice(s, t.Int(2), t.OptInt(3, -1))
	t.Work(len(part))
	return t.ReturnString(detach(part, s))
}

// characterAt is s[i], in a dialect that has that.
func characterAt(t *lua.Thread) int {
	s := t.String(1)
	if n, ok := t.Arg(2).(float64); ok {
		if i := fromEnd(int(math.Floor(n)), s); 1 <= i && i <= len(s) {
			return t.ReturnString(s[i-1 : i])
		}
	}
	return t.Return(nil)
}

func bytesArg(t *lua.Thread, i int) []byte {
	s := t.String(i)
	t.Work(len(s))
	return []byte(s)
}

func recase(from, to byte) lua.Func {
	return func(t *lua.Thread) int {
		text := bytesArg(t, 1)
		shiftCase(text, from, to)
		return t.Return(lua.NewString(text))
	}
}

// shiftCase turns the letters of the alphabet that starts at from into those of the one at to.
func shiftCase(text []byte, from, to byte) {
	for i, c := range text {
		if c-from < 26 {
			text[i] = c - from + to
		}
	}
}

func reverse(t *lua.Thread) int {
	text := bytesArg(t, 1)
	slices.Reverse(text)
	return t.Return(lua.NewString(text))
}

func repeat(t *lua.Thread) int {
	s, n, separator := t.String(1), t.Int(2), t.OptString(3, "")
	if n <= 0 {
		return t.Return("")
	}
	size := min(n, lua.MaxString+2)*(len(s)+len(separator)) - len(separator)
	if each := len(s) + len(separator); each > math.MaxInt32/n && t.VM().Dialect().Integers {
		t.Fail("resulting string too large")
	}
	t.CheckLength(size)
	t.Work(size)
	return t.Return(strings.Repeat(s+separator, n)[:size])
}

func byteCodes(t *lua.Thread) int {
	first := t.OptInt(2, 1)
	text := slice(t.String(1), first, t.OptInt(3, first))
	t.Work(len(text) * stepCost)
	for i := range len(text) {
		t.ReturnInt(int(text[i]))
	}
	return len(text)
}

func fromCodes(t *lua.Thread) int {
	text := make([]byte, t.ArgCount())
	t.Work(len(text) * stepCost)
	for i := range text {
		code := t.Int(i + 1)
		if code < 0 || code > 255 {
			t.FailArg(i+1, "value out of range")
		}
		text[i] = byte(code)
	}
	return t.Return(lua.NewString(text))
}

// startArg returns the offset at which a search starts, which may be past the end of s.
func startArg(t *lua.Thread, s string) int { return max(fromEnd(t.OptInt(3, 1), s), 1) - 1 }

func find(t *lua.Thread) int {
	s, pattern := t.String(1), t.String(2)
	from := startArg(t, s)
	if from > len(s) {
		return t.Return(nil)
	}
	if t.Bool(4) || !strings.ContainsAny(pattern, "^$*+?.([%-") {
		i := strings.Index(s[from:], pattern)
		if i < 0 {
			t.Work(len(s) + len(pattern))
			return t.Return(nil)
		}
		t.Work(i + len(pattern))
		return t.ReturnInt(from+i+1) + t.ReturnInt(from+i+len(pattern))
	}
	m := newMatcher(t, s, pattern)
	if !m.search(from, -1) {
		return t.Return(nil)
	}
	return t.ReturnInt(m.start+1) + t.ReturnInt(m.end) + m.pushCaptures(len(m.captures))
}

func match(t *lua.Thread) int {
	m := newMatcher(t, t.String(1), t.String(2))
	if !m.search(startArg(t, m.subject), -1) {
		return t.Return(nil)
	}
	return m.pushResults()
}

func gmatch(t *lua.Thread) int {
	m := &matcher{subject: t.String(1), pattern: t.String(2), end: -1}
	return t.Return(t.VM().Closure(func(t *lua.Thread) int {
		m.thread = t
		if !m.search(max(m.end, 0), m.end) {
			return 0
		}
		return m.pushResults()
	}))
}

func gsub(t *lua.Thread) int {
	m := newMatcher(t, t.String(1), t.String(2))
	with, most := t.Arg(3), t.OptInt(4, len(m.subject)+1)
	template, isText := t.VM().ToText(with)
	if _, isTable := lua.AsTable(with); !isText && !isTable && !lua.IsFunction(with) {
		t.FailArg(3, "string/function/table expected")
	}
	if m.anchored {
		most = min(most, 1)
	}
	text := &builder{thread: t}
	count, copied := 0, 0
	for ; count < most && m.search(copied, m.end); count++ {
		text.add(m.subject[copied:m.start])
		if isText {
			m.expand(text, template)
		} else {
			text.add(m.replacement(with))
		}
		copied = m.end
	}
	text.add(m.subject[copied:])
	return t.ReturnAll(text.String(), t.VM().Integer(count))
}

// expand adds a replacement string, with its %1 and the like filled in.
func (m *matcher) expand(text *builder, template string) {
	for {
		plain, rest, found := strings.Cut(template, "%")
		text.add(plain)
		if !found {
			return
		}
		switch {
		case strings.HasPrefix(rest, "%"):
			text.add("%")
		case strings.HasPrefix(rest, "0"):
			text.add(m.subject[m.start:m.end])
		case rest != "" && isDigit(rest[0]):
			text.addValue(m.capture(int(rest[0] - '1')))
		default:
			m.thread.Fail("invalid use of '%%' in replacement string")
		}
		template = rest[1:]
	}
}

// replacement asks a table or a function what to put in place of the match.
func (m *matcher) replacement(with lua.Value) string {
	t := m.thread
	var v lua.Value
	if lua.IsFunction(with) {
		t.Push(with)
		v = t.CallPushed(m.pushResults())
	} else {
		v = t.Index(with, m.capture(0))
	}
	if !lua.Truthy(v) {
		return m.subject[m.start:m.end]
	}
	text, ok := t.VM().ToText(v)
	if !ok {
		t.Fail("invalid replacement value (a %s)", lua.TypeName(v))
	}
	return text
}
