package syntax

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tty8/lua/number"
)

// ParseNumber reads a numeral as tonumber does: with an optional sign, and space around it.
func ParseNumber(text string) (number.Number, bool) {
	if i, ok := shortDecimal(text); ok {
		return number.Int(i), true
	}
	text = strings.Trim(text, " \t\n\v\f\r")
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(text, "+")
	}
	// Go's syntax is wider than Lua's: it has "inf", "nan" and "1_000".
	if digits == "" || !isDigit(digits[0]) && digits[0] != '.' || strings.Contains(digits, "_") {
		return number.Number{}, false
	}
	isHex := len(digits) > 2 && digits[0] == '0' && lower(digits[1]) == 'x'
	switch {
	case isHex && strings.Trim(digits[2:], hexDigits) == "": // it wraps at 64 bits: 0xffffffffffffffff is -1
		n, _ := strconv.ParseUint(digits[max(len(digits)-16, 2):], 16, 64)
		if negative {
			n = -n
		}
		return number.Int(int64(n)), true
	case isHex && !strings.ContainsAny(digits, "pP"):
		text += "p0"
	case !strings.ContainsAny(digits, ".eE"):
		if i, err := strconv.ParseInt(text, 10, 64); err == nil {
			return number.Int(i), true
		}
	}
	x, err := strconv.ParseFloat(text, 64)
	return number.Float(x), err == nil || errors.Is(err, strconv.ErrRange)
}

// shortDecimal is a quick way for the usual numeral: digits alone, too few to overflow.
func shortDecimal(text string) (n int64, ok bool) {
	for _, c := range []byte(text) {
		if !isDigit(c) {
			return 0, false
		}
		n = n*10 + int64(c-'0')
	}
	return n, text != "" && len(text) < 19
}

const hexDigits = "0123456789abcdefABCDEF"

// longBracket returns the length of the "[==[" that is next, or 0.
func (l *Lexer) longBracket() int {
	if l.peek(0) != '[' {
		return 0
	}
	n := 1
	for l.peek(n) == '=' {
		n++
	}
	if l.peek(n) != '[' {
		return 0
	}
	return n + 1
}

// longString reads a long string or comment, from its opening bracket to its closing one.
func (l *Lexer) longString(nests bool) (text string, closed bool) {
	size := l.longBracket()
	closer := "]" + strings.Repeat("=", size-2) + "]"
	l.pos += size
	l.newline()
	var b strings.Builder
	for depth := 1; !l.atEnd(); {
		switch {
		case strings.HasPrefix(l.src[l.pos:], closer):
			l.pos += size
			depth--
			if depth == 0 {
				return b.String(), true
			}
		case nests && l.longBracket() == size:
			l.pos += size
			depth++
		case l.newline():
			b.WriteByte('\n')
		default:
			b.WriteByte(l.src[l.pos])
			l.pos++
		}
	}
	return "", false
}

// quoted reads a string to its closing quote, even past a bad escape.
func (l *Lexer) quoted() Token {
	quote := l.peek(0)
	l.pos++
	var text []byte
	var badEscape string
	for !l.atEnd() && !isNewline(l.peek(0)) {
		c := l.peek(0)
		l.pos++
		switch {
		case c == quote && badEscape != "":
			return illegal("invalid escape sequence '%s'", badEscape)
		case c == quote:
			return Token{Kind: StringLit, Value: string(text)}
		case c == '\\':
			start := l.pos - 1
			var ok bool
			text, ok = l.escape(text)
			if !ok {
				badEscape = cmp.Or(badEscape, l.src[start:l.pos])
			}
		default:
			start := l.pos - 1
			for c := l.peek(0); c != quote && c != '\\' && !isNewline(c) && !l.atEnd(); c = l.peek(0) {
				l.pos++
			}
			text = append(text, l.encode(l.src[start:l.pos])...)
		}
	}
	return illegal("unfinished string")
}

// picoEscapes stand for the control codes from 1.
const picoEscapes = "*#-|+^"

// escape appends the meaning of what follows a backslash.
func (l *Lexer) escape(text []byte) ([]byte, bool) {
	const letters, meanings = `abfnrtv\"'`, "\a\b\f\n\r\t\v\\\"'"
	if l.newline() {
		return append(text, '\n'), true
	}
	if isDigit(l.peek(0)) {
		n, _ := l.digits(isDigit, 10, 3)
		return append(text, byte(n)), n <= 255
	}
	c, size := utf8.DecodeRuneInString(l.src[l.pos:])
	l.pos += size
	switch i := strings.IndexRune(letters, c); {
	case i >= 0:
		return append(text, meanings[i]), true
	case l.dialect.Pico && strings.ContainsRune(picoEscapes, c):
		return append(text, byte(1+strings.IndexRune(picoEscapes, c))), true
	case c == 'z':
		l.skipSpace()
		return text, true
	case c == 'x':
		n, count := l.digits(isHexDigit, 16, 2)
		return append(text, byte(n)), count == 2
	case c == 'u' && l.peek(0) == '{':
		l.pos++
		n, count := l.digits(isHexDigit, 16, len(l.src))
		if count == 0 || n > unicode.MaxRune || l.peek(0) != '}' {
			return text, false
		}
		l.pos++
		return utf8.AppendRune(text, rune(n)), true
	}
	return text, false
}

// digits reads a number of at most limit digits.
func (l *Lexer) digits(valid func(byte) bool, base, limit int) (n uint64, count int) {
	for count < limit && valid(l.peek(count)) {
		count++
	}
	n, _ = strconv.ParseUint(l.src[l.pos:l.pos+count], base, 64) // 0 if there are none, and the greatest if too many
	l.pos += count
	return n, count
}
