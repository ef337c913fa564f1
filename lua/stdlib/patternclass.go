package stdlib

// This file is the parts of a pattern that stand for one byte.

import "strings"

// classAt returns the part of the pattern at p that stands for one byte: "a", ".", "%d" or "[^xy]".
func (m *matcher) classAt(p int) string {
	rest := m.pattern[p:]
	switch rest[0] {
	case '%':
		if len(rest) < 2 {
			m.thread.Fail("malformed pattern (ends with '%%')")
		}
		return rest[:2]
	case '[':
		first := 1
		if byteAt(rest, 1) == '^' {
			first++
		}
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				m.thread.Work(i)
				return rest[:i+1]
			}
		}
		m.thread.Fail("malformed pattern (missing ']')")
	}
	return rest[:1]
}

func (m *matcher) accepts(class string, s int) bool {
	if s >= len(m.subject) {
		return false
	}
	m.thread.Work(len(class))
	switch c := m.subject[s]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(class[1], c)
	case '[':
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

func inSet(set string, c byte) bool {
	items, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for items != "" {
		found, size := items[0] == c, 1
		if len(items) > 1 && items[0] == '%' {
			found, size = inClass(items[1], c), 2
		} else if len(items) > 2 && items[1] == '-' {
			found, size = items[0] <= c && c <= items[2], 3
		}
		if found {
			return !negated
		}
		items = items[size:]
	}
	return negated
}

// inClass reports whether c is in the class that follows a "%". A capital letter negates its class.
func inClass(class, c byte) bool {
	if !isLetter(class) {
		return class == c
	}
	var in bool
	switch class | 0x20 {
	case 'a':
		in = isLetter(c)
	case 'c':
		in = c < ' ' || c == 0x7f
	case 'd':
		in = isDigit(c)
	case 'g':
		in = '!' <= c && c <= '~'
	case 'l':
		in = 'a' <= c && c <= 'z'
	case 'p':
		in = '!' <= c && c <= '~' && !isLetter(c) && !isDigit(c)
	case 's':
		in = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		in = 'A' <= c && c <= 'Z'
	case 'w':
		in = isLetter(c) || isDigit(c)
	case 'x':
		in = isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f'
	case 'z':
		in = c == 0
	default:
		return class == c
	}
	return in == (class >= 'a')
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
