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

// run returns how many bytes in a row, from s on, are in a class.
func (m *matcher) run(class string, s int) (n int) {
	switch rest := m.subject[s:]; class[0] {
	case '.':
		return len(rest)
	case '%':
		for n < len(rest) && inClass(class[1], rest[n]) {
			n++
		}
		m.thread.Work(n)
	default:
		for m.accepts(class, s+n) {
			n++
		}
	}
	return n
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

// classes has a bit for each byte in each class.
var classes = func() (sets [256][256 / 64]uint64) {
	for class := range sets {
		for c := range 256 {
			if classHas(byte(class), byte(c)) {
				sets[class][c/64] |= 1 << (c % 64)
			}
		}
	}
	return sets
}()

// inClass reports whether c is in the class that follows a "%".
func inClass(class, c byte) bool { return classes[class][c/64]>>(c%64)&1 != 0 }

// classHas defines the classes. A capital letter negates its class.
func classHas(class, c byte) bool {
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
