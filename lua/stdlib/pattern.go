package stdlib

import (
	"strings"

	"tty8/lua"
)

const (
	maxCaptures   = 32
	maxMatchDepth = 200
	noMatch       = -1
)

// A matcher matches one of Lua's patterns by backtracking. Its methods take an offset s in the
// subject and an offset p in the pattern, and return where the match ends, or noMatch.
type matcher struct {
	thread           *lua.Thread
	subject, pattern string
	anchored         bool
	start, end       int // of the last match
	captures         []capture
	depth            int
}

type capture struct {
	start, end int
	open       bool
	position   bool // "()" captures where it stands
}

func newMatcher(t *lua.Thread, subject, pattern string) *matcher {
	pattern, anchored := strings.CutPrefix(pattern, "^")
	return &matcher{thread: t, subject: subject, pattern: pattern, anchored: anchored, end: noMatch}
}

// search finds the first match at or after from that does not end at lastEnd, which keeps an empty
// match from following another.
func (m *matcher) search(from, lastEnd int) bool {
	for s := from; s <= len(m.subject); s++ {
		m.captures, m.depth = m.captures[:0], 0
		if end := m.match(s, 0); end != noMatch && end != lastEnd {
			m.start, m.end = s, end
			return true
		}
		if m.anchored {
			break
		}
	}
	return false
}

func (m *matcher) match(s, p int) int {
	m.depth++
	if m.depth > maxMatchDepth {
		m.thread.Fail("pattern too complex")
	}
	end := m.matchItems(s, p)
	m.depth--
	return end
}

func (m *matcher) matchItems(s, p int) int {
	for s != noMatch && p < len(m.pattern) {
		m.thread.Work(stepCost)
		switch rest := m.pattern[p:]; {
		case rest[0] == '(':
			return m.openCapture(s, p+1)
		case rest[0] == ')':
			return m.closeCapture(s, p+1)
		case rest == "$":
			if s < len(m.subject) {
				return noMatch
			}
			return s
		case rest[0] == '%' && byteAt(rest, 1) == 'b':
			s, p = m.balanced(s, rest[2:]), p+len("%b()")
		case rest[0] == '%' && byteAt(rest, 1) == 'f':
			s, p = m.frontier(s, p+2)
		case len(rest) > 1 && rest[0] == '%' && isDigit(rest[1]):
			s, p = m.again(s, int(rest[1])-'1'), p+2
		default:
			class := m.classAt(p)
			p += len(class)
			switch quantifier := byteAt(m.pattern, p); {
			case quantifier == '*':
				return m.longest(s, 0, class, p+1)
			case quantifier == '+':
				return m.longest(s, 1, class, p+1)
			case quantifier == '-':
				return m.shortest(s, class, p+1)
			case quantifier == '?':
				p++
				if m.accepts(class, s) {
					if end := m.match(s+1, p); end != noMatch {
						return end
					}
				}
			case m.accepts(class, s):
				s++
			default:
				return noMatch
			}
		}
	}
	return s
}

func byteAt(s string, i int) byte {
	if 0 <= i && i < len(s) {
		return s[i]
	}
	return 0
}

func (m *matcher) longest(s, least int, class string, p int) int {
	n := m.run(class, s)
	if p == len(m.pattern) && n >= least {
		return s + n
	}
	for ; n >= least; n-- {
		if end := m.match(s+n, p); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) shortest(s int, class string, p int) int {
	for ; ; s++ {
		if end := m.match(s, p); end != noMatch || !m.accepts(class, s) {
			return end
		}
	}
}

func (m *matcher) balanced(s int, pair string) int {
	if len(pair) < 2 {
		m.thread.Fail("malformed pattern (missing arguments to '%%b')")
	}
	if !strings.HasPrefix(m.subject[s:], pair[:1]) {
		return noMatch
	}
	for depth := 1; s+1 < len(m.subject); {
		m.thread.Work(1)
		s++
		switch m.subject[s] {
		case pair[1]:
			depth--
			if depth == 0 {
				return s + 1
			}
		case pair[0]:
			depth++
		}
	}
	return noMatch
}

func (m *matcher) frontier(s, p int) (end, next int) {
	if byteAt(m.pattern, p) != '[' {
		m.thread.Fail("missing '[' after '%%f' in pattern")
	}
	set := m.classAt(p)
	if inSet(set, byteAt(m.subject, s-1)) || !inSet(set, byteAt(m.subject, s)) {
		s = noMatch
	}
	return s, p + len(set)
}

// again matches the text of an earlier capture.
func (m *matcher) again(s, i int) int {
	if i < 0 || i >= len(m.captures) || m.captures[i].open {
		m.thread.Fail("invalid capture index %%%d in pattern", i+1)
	}
	c := m.captures[i]
	m.thread.Work(c.end - c.start)
	if c.position || !strings.HasPrefix(m.subject[s:], m.subject[c.start:c.end]) {
		return noMatch
	}
	return s + c.end - c.start
}

func (m *matcher) openCapture(s, p int) int {
	if len(m.captures) == maxCaptures {
		m.thread.Fail("too many captures")
	}
	position := byteAt(m.pattern, p) == ')'
	if position {
		p++
	}
	if m.captures == nil {
		m.captures = make([]capture, 0, 4)
	}
	m.captures = append(m.captures, capture{s, s, !position, position})
	end := m.match(s, p)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) closeCapture(s, p int) int {
	i := len(m.captures) - 1
	for i >= 0 && !m.captures[i].open {
		i--
	}
	if i < 0 {
		m.thread.Fail("invalid pattern capture")
	}
	m.captures[i].end, m.captures[i].open = s, false
	end := m.match(s, p)
	m.captures[i].open = end == noMatch
	return end
}

// capture returns capture i of the last match. In a pattern with none, the whole match is the first.
func (m *matcher) capture(i int) lua.Value {
	c := capture{start: m.start, end: m.end}
	if i < len(m.captures) {
		c = m.captures[i]
	} else if i > 0 {
		m.thread.Fail("invalid capture index %%%d in replacement string", i+1)
	}
	if c.open {
		m.thread.Fail("unfinished capture")
	}
	if c.position {
		return m.thread.VM().Integer(c.start + 1)
	}
	return lua.BoxString(detach(m.subject[c.start:c.end], m.subject))
}

func (m *matcher) pushCaptures(n int) int {
	for i := range n {
		m.thread.Push(m.capture(i))
	}
	return n
}

func (m *matcher) pushResults() int { return m.pushCaptures(max(len(m.captures), 1)) }
