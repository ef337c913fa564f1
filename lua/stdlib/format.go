package stdlib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tty8/lua"
	"tty8/lua/number"
)

// A directive is one "%-08.3f" of a format.
type directive struct {
	flags     string
	width     int
	precision int // -1 if not given
	verb      byte
}

func format(t *lua.Thread) int {
	rest, text := t.String(1), builder{thread: t}
	for arg := 2; ; {
		plain, after, found := strings.Cut(rest, "%")
		text.add(plain)
		if !found {
			return t.Return(text.String())
		}
		rest, found = strings.CutPrefix(after, "%")
		if found {
			text.add("%")
			continue
		}
		if arg > t.ArgCount() {
			t.FailArg(arg, "no value")
		}
		var d directive
		d, rest = parseDirective(t, after)
		text.add(formatArg(t, d, arg))
		arg++
	}
}

func parseDirective(t *lua.Thread, s string) (d directive, rest string) {
	readNumber := func() (n int) {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		if len(digits) > 2 {
			t.Fail("invalid format (width or precision too long)")
		}
		rest = rest[len(digits):]
		n, _ = strconv.Atoi(digits) // none means 0
		return n
	}
	rest = strings.TrimLeft(s, "-+ #0")
	d.flags = s[:len(s)-len(rest)]
	d.width, d.precision = readNumber(), -1
	if byteAt(rest, 0) == '.' {
		rest = rest[1:]
		d.precision = readNumber()
	}
	d.verb = byteAt(rest, 0)
	return d, rest[min(1, len(rest)):]
}

func formatArg(t *lua.Thread, d directive, i int) string {
	switch d.verb {
	case 'd', 'i':
		return fmt.Sprintf(d.inGo('d'), t.Int64(i))
	case 'u':
		return fmt.Sprintf(d.inGo('d'), uint64(t.Int64(i)))
	case 'o', 'x', 'X':
		d.flags = strings.NewReplacer("+", "", " ", "").Replace(d.flags) // they are unsigned
		return fmt.Sprintf(d.inGo(d.verb), uint64(t.Int64(i)))
	case 'e', 'E', 'f', 'F', 'g', 'G', 'a', 'A':
		return d.float(t.Number(i))
	case 'c':
		return d.pad(string([]byte{byte(t.Int64(i))}))
	case 's':
		s := t.ToString(t.Arg(i))
		if d.precision >= 0 {
			s = s[:min(d.precision, len(s))]
		}
		return d.pad(s)
	case 'q':
		return literal(t, i)
	}
	t.Fail("invalid option '%%%c' to 'format'", d.verb)
	return ""
}

// inGo spells the directive for package fmt, which treats numbers as C does.
func (d directive) inGo(verb byte) string {
	spec := "%" + d.flags
	if d.width > 0 {
		spec += strconv.Itoa(d.width)
	}
	if d.precision >= 0 {
		spec += "." + strconv.Itoa(d.precision)
	}
	return spec + string(verb)
}

// pad counts bytes, where fmt would count runes.
func (d directive) pad(s string) string {
	padding := strings.Repeat(" ", max(d.width-len(s), 0))
	if strings.Contains(d.flags, "-") {
		return s + padding
	}
	return padding + s
}

func (d directive) float(n float64) string {
	var text string
	switch {
	case math.IsInf(n, 0) || math.IsNaN(n):
		text = lua.FormatNumber(n)
	case d.verb == 'a' || d.verb == 'A':
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(n, 'x', d.precision, 64), "p")
		power, _ := strconv.Atoi(exponent)
		text = fmt.Sprintf("%sp%+d", mantissa, power)
	default:
		if d.precision < 0 {
			d.precision = 6
		}
		return fmt.Sprintf(d.inGo(d.verb), n)
	}
	if strings.Contains(d.flags, "+") && text[0] != '-' {
		text = "+" + text
	}
	if d.verb < 'a' {
		text = strings.ToUpper(text)
	}
	return d.pad(text)
}

// literal writes argument i so that load reads it back.
func literal(t *lua.Thread, i int) string {
	switch v := t.Arg(i).(type) {
	case nil, bool:
		return t.ToString(v)
	case int64:
		if v == math.MinInt64 { // whose digits would be read as a float
			return "0x8000000000000000"
		}
		return strconv.FormatInt(v, 10)
	case float64:
		if whole, ok := number.FloatToInt(v); ok && !t.VM().Dialect().Integers {
			return strconv.FormatInt(whole, 10)
		}
		return directive{precision: -1, verb: 'a'}.float(v)
	case string:
		t.Work(len(v) * stepCost)
		return lua.Quote(v)
	}
	t.FailArg(i, "value has no literal form")
	return ""
}
