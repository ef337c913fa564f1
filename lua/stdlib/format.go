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
	var buffer [128]byte
	rest, text := t.String(1), buffer[:0]
	for arg := 2; ; {
		plain, after, found := strings.Cut(rest, "%")
		text = append(text, plain...)
		t.CheckLength(len(text))
		if !found {
			t.Work(len(text))
			return t.Return(lua.NewString(text))
		}
		rest, found = strings.CutPrefix(after, "%")
		if found {
			text = append(text, '%')
			continue
		}
		if arg > t.ArgCount() {
			t.FailArg(arg, "no value")
		}
		var d directive
		d, rest = parseDirective(t, after)
		text = d.appendArg(t, text, arg)
		arg++
	}
}

func parseDirective(t *lua.Thread, s string) (d directive, rest string) {
	const flags = "-+ #0"
	at := 0
	readNumber := func() (n int) {
		for start := at; isDigit(byteAt(s, at)); at++ {
			if at-start == 2 {
				t.Fail("invalid format (width or precision too long)")
			}
			n = n*10 + int(s[at]-'0')
		}
		return n
	}
	for at < len(s) && s[at] <= '0' && strings.IndexByte(flags, s[at]) >= 0 {
		at++
	}
	if at > len(flags) {
		t.Fail("invalid format (repeated flags)")
	}
	d.flags = s[:at]
	d.width, d.precision = readNumber(), -1
	if byteAt(s, at) == '.' {
		at++
		d.precision = readNumber()
	}
	d.verb = byteAt(s, at)
	return d, s[min(at+1, len(s)):]
}

func (d directive) has(flag byte) bool { return d.flags != "" && strings.IndexByte(d.flags, flag) >= 0 }

func (d directive) appendArg(t *lua.Thread, text []byte, i int) []byte {
	switch d.verb {
	case 'd', 'i', 'u', 'o', 'x', 'X':
		return d.appendInteger(text, t.Int64(i))
	case 'e', 'E', 'f', 'F', 'g', 'G', 'a', 'A':
		return d.appendFloat(text, t.Number(i))
	case 'c':
		return d.pad(append(text, byte(t.Int64(i))), len(text), noZeros)
	case 's':
		s := t.ToString(t.Arg(i))
		if (d.width > 0 || d.precision >= 0) && t.VM().Dialect().Integers && strings.Contains(s, "\x00") {
			t.FailArg(i, "string contains zeros")
		}
		if d.precision >= 0 {
			s = s[:min(d.precision, len(s))]
		}
		return d.pad(append(text, s...), len(text), noZeros)
	case 'q':
		return append(text, literal(t, i)...)
	}
	t.Fail("invalid option '%%%c' to 'format'", d.verb)
	return nil
}

// noZeros tells pad to use spaces whatever the flags say.
const noZeros = -1

// pad widens the field that runs from start to the end of text. Zeros would go in at digits.
func (d directive) pad(text []byte, start, digits int) []byte {
	switch missing := d.width - (len(text) - start); {
	case missing <= 0:
		return text
	case d.has('-'):
		return insertRun(text, len(text), ' ', missing)
	case d.has('0') && digits != noZeros:
		return insertRun(text, digits, '0', missing)
	default:
		return insertRun(text, start, ' ', missing)
	}
}

func insertRun(text []byte, at int, c byte, count int) []byte {
	text = append(text, make([]byte, count)...)
	copy(text[at+count:], text[at:])
	for i := range count {
		text[at+i] = c
	}
	return text
}

func (d directive) appendSign(text []byte, negative bool) []byte {
	switch {
	case negative:
		return append(text, '-')
	case d.has('+'):
		return append(text, '+')
	case d.has(' '):
		return append(text, ' ')
	}
	return text
}

// recase puts text in upper case if the verb is.
func (d directive) recase(text []byte) {
	if d.verb < 'a' {
		shiftCase(text, 'a', 'A')
	}
}

func (d directive) appendInteger(text []byte, n int64) []byte {
	start, magnitude, base := len(text), uint64(n), 10
	switch d.verb {
	case 'd', 'i':
		text, magnitude = d.appendSign(text, n < 0), uint64(max(n, -n))
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
		if d.has('#') && n != 0 {
			text = append(text, "0x"...)
		}
	}
	digits := len(text)
	if n != 0 || d.precision != 0 {
		text = strconv.AppendUint(text, magnitude, base)
	}
	if missing := d.precision - (len(text) - digits); missing > 0 {
		text = insertRun(text, digits, '0', missing)
	}
	if base == 8 && d.has('#') && (len(text) == digits || text[digits] != '0') {
		text = insertRun(text, digits, '0', 1)
	}
	d.recase(text[start:])
	if d.precision >= 0 {
		digits = noZeros
	}
	return d.pad(text, start, digits)
}

func (d directive) appendFloat(text []byte, x float64) []byte {
	start := len(text)
	text = d.appendSign(text, math.Signbit(x) && !math.IsNaN(x))
	digits, verb, precision := len(text), d.verb|0x20, d.precision
	if precision < 0 && verb != 'a' {
		precision = 6
	}
	switch x = math.Abs(x); {
	case math.IsInf(x, 0) || math.IsNaN(x):
		text, digits = append(text, lua.FormatNumber(x)...), noZeros
	case verb == 'a': // Go writes at least two digits of the exponent, and C one
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'x', precision, 64), "p")
		power, _ := strconv.Atoi(exponent)
		text, digits = append(text, fmt.Sprintf("%sp%+d", mantissa, power)...), digits+len("0x")
	case d.has('#'):
		text = append(text, fmt.Sprintf("%#.*"+string(verb), precision, x)...)
	default:
		text = strconv.AppendFloat(text, x, verb, precision, 64)
	}
	d.recase(text[start:])
	return d.pad(text, start, digits)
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
		return string(directive{precision: -1, verb: 'a'}.appendFloat(nil, v))
	case string:
		t.Work(len(v) * stepCost)
		return lua.Quote(v)
	}
	t.FailArg(i, "value has no literal form")
	return ""
}
