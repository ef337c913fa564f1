package buffer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Search finds plain text within lines. Case matters only if the text has a capital in it.
type Search struct {
	b        *Buffer
	text     string
	matches  []Pos
	revision int // of the code that matches are for
}

// Search starts a search for text.
func (b *Buffer) Search(text string) *Search { return &Search{b: b, text: text, revision: -1} }

// Matches returns where each match starts, in order.
func (s *Search) Matches() []Pos {
	if s.text == "" || s.revision == s.b.source.Revision() {
		return s.matches
	}
	s.matches, s.revision = nil, s.b.source.Revision()
	anyCase := !strings.ContainsFunc(s.text, unicode.IsUpper)
	for n, line := range s.b.source.Lines() {
		if anyCase {
			line = toLower(line)
		}
		for at := 0; ; at += len(s.text) {
			skip := strings.Index(line[at:], s.text)
			if skip < 0 {
				break
			}
			at += skip
			s.matches = append(s.matches, Pos{Line: n, Byte: at})
		}
	}
	return s.matches
}

// toLower lowers the case of each character whose size that does not change, so that byte offsets
// still apply to the original.
func toLower(text string) string {
	var changed []byte
	for i, r := range text {
		if r < utf8.RuneSelf && (r < 'A' || r > 'Z') {
			continue
		}
		if small := unicode.ToLower(r); small != r && utf8.RuneLen(small) == utf8.RuneLen(r) {
			if changed == nil {
				changed = []byte(text)
			}
			utf8.EncodeRune(changed[i:], small)
		}
	}
	if changed == nil {
		return text
	}
	return string(changed)
}

// End returns where the match that starts at a position ends.
func (s *Search) End(match Pos) Pos { return Pos{Line: match.Line, Byte: match.Byte + len(s.text)} }

// first returns the number of the first match at or after a position, or the number of matches.
func (s *Search) first(at Pos) int {
	i, _ := slices.BinarySearchFunc(s.Matches(), at, Pos.Compare)
	return i
}

// Touching returns the matches with any part between two positions on a line.
func (s *Search) Touching(from, to Pos) []Pos {
	from.Byte -= max(len(s.text)-1, 0)
	return s.Matches()[s.first(from):s.first(to)]
}

// Current returns the number of the match that is selected, from 0.
func (s *Search) Current() (int, bool) {
	from, to := s.b.Selection()
	x := s.b.Index
	for i := s.first(x.Previous(from)); i < len(s.matches) && s.matches[i].Compare(from) <= 0; i++ {
		if x.Snap(s.matches[i]) == from && x.Snap(s.End(s.matches[i])) == to { // it may split a glyph
			return i, true
		}
	}
	return 0, false
}

// Select selects match i, and reports whether there is one.
func (s *Search) Select(i int) bool {
	if i < 0 || i >= len(s.Matches()) {
		return false
	}
	s.b.Select(s.matches[i], s.End(s.matches[i]))
	return true
}

// From selects the first match at or after a position, and reports whether there is one.
func (s *Search) From(at Pos) bool { return s.Select(s.first(at)) }

// Next selects the match after the selection, and reports whether there is one.
func (s *Search) Next() bool {
	if i, ok := s.Current(); ok {
		return s.Select(i + 1)
	}
	from, _ := s.b.Selection()
	return s.From(from)
}

// Previous selects the match before the selection, and reports whether there is one.
func (s *Search) Previous() bool {
	if i, ok := s.Current(); ok {
		return s.Select(i - 1)
	}
	from, _ := s.b.Selection()
	return s.Select(s.first(from) - 1)
}

// Replace replaces the selected match, if one is.
func (s *Search) Replace(with string) {
	if i, ok := s.Current(); ok {
		s.b.Replace(s.matches[i], s.End(s.matches[i]), with)
	}
}

// ReplaceAll replaces every match, and returns how many there were.
func (s *Search) ReplaceAll(with string) int {
	matches := s.Matches()
	for rest := matches; len(rest) > 0; {
		// One edit for each line, since each edit copies its line.
		var text strings.Builder
		from, to := rest[0], rest[0]
		for ; len(rest) > 0 && rest[0].Line == from.Line; rest = rest[1:] {
			text.WriteString(s.b.source.Text(to, rest[0]))
			text.WriteString(with)
			to = s.End(rest[0])
		}
		s.b.source.Replace(from, to, text.String())
	}
	s.b.Place(s.b.cursor)
	return len(matches)
}
