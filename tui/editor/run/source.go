package run

import (
	"strings"

	"tty8/tui/editor/document"
)

// A source is a snapshot of the code, with the current position of each of its lines.
type source struct {
	name, code string
	marks      []document.Pos
}

func newSource(doc *document.Document) *source {
	s := &source{name: doc.Name(), code: doc.Code(), marks: make([]document.Pos, len(doc.Lines()))}
	for i, line := range doc.Lines() {
		// Inside the line's text, so that a line break typed before that takes the mark along.
		s.marks[i] = document.Pos{Line: i, Byte: min(indent(line)+1, len(line))}
	}
	return s
}

func (s *source) follow(change document.TextChange) {
	for i, mark := range s.marks {
		s.marks[i] = change.Move(mark)
	}
}

// find returns where the text of a line, from 1, now starts.
func (s *source) find(doc *document.Document, line int) (pos document.Pos, found bool) {
	if line < 1 {
		return pos, false
	}
	pos = doc.Clamp(s.marks[min(line, len(s.marks))-1])
	pos.Byte = indent(doc.Lines()[pos.Line])
	return pos, true
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
