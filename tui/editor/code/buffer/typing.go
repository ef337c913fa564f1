package buffer

import (
	"strings"

	"tty8/tui/editor/code/index"
)

// An editRun is a sequence of typing or erasing with no move or other edit in between.
type editRun struct {
	kind          runKind
	last          class // of the last character typed
	assetRevision int

	// While a line's first word is typed, the buffer re-indents the line, unless the user typed the
	// indent. Text that a program sends as keys thus keeps its own indentation.
	adjusting bool
	indent    string // the indent to use if that word closes no block
	offered   bool   // Enter inserted the indent, and nothing has been typed since
}

type runKind uint8

const (
	typing runKind = iota + 1
	erasing
)

// resume returns the current run if it is of this kind and no other pane has edited since, or else a new one.
func (b *Buffer) resume(kind runKind) (s editRun, ok bool) {
	if b.run.kind == kind && b.run.assetRevision == b.source.Document().AssetRevision() {
		return b.run, true
	}
	return editRun{kind: kind, assetRevision: b.source.Document().AssetRevision()}, false
}

// Typing reports whether the last command typed a character.
func (b *Buffer) Typing() bool { return b.run.kind == typing }

// MidWord reports whether the last command typed a letter or a digit.
func (b *Buffer) MidWord() bool { return b.Typing() && b.run.last == letter }

// Type replaces the selection with a character. A word and what follows it are one undo step. A space
// or a tab replaces the indent that Enter has just inserted.
func (b *Buffer) Type(char rune) {
	s, resumed := b.resume(typing)
	if resumed && (classOf(char) != letter || s.last == letter) {
		b.source.Document().Continue()
	}
	if s.offered && isBlank(string(char)) {
		b.Replace(Pos{Line: b.cursor.Line}, b.cursor, "")
	}
	if !resumed && !b.HasSelection() && b.inIndent() {
		s.adjusting, s.indent = true, b.line(b.cursor.Line)[:b.cursor.Byte]
	}
	b.Insert(string(char))
	s.adjusting = s.adjusting && !b.inIndent()
	if s.adjusting {
		b.adjustIndent(s.indent)
		s.adjusting = classOf(char) == letter
	}
	s.last, s.offered = classOf(char), false
	b.run = s
}

// Enter starts a new line, indented to suit the code before it.
func (b *Buffer) Enter() {
	s, resumed := b.resume(typing)
	if resumed {
		b.source.Document().Continue()
	}
	from, to := b.Selection()
	before, after := b.line(from.Line)[:from.Byte], b.line(to.Line)[to.Byte:]
	switch inString, _ := b.Index.InStringOrComment(from); {
	case inString: // where an indent would change the program
		s.indent = ""
	case isBlank(before):
		s.indent = before
		if s.offered || !isBlank(after) {
			from.Byte = 0 // leave no spaces behind
		}
	default:
		s.indent = b.indentAfter(from)
		to.Byte += len(indentOf(after))
	}
	b.Replace(from, to, "\n"+s.indent)
	if !isBlank(before) {
		b.adjustIndent(s.indent)
	}
	s.last, s.adjusting, s.offered = space, true, b.inIndent()
	b.run = s
}

// Tab indents the lines of a selection, or else types as far as the next level of indent.
func (b *Buffer) Tab() {
	if b.HasSelection() {
		b.Indent()
		return
	}
	s, resumed := b.resume(typing)
	if resumed {
		b.source.Document().Continue()
	}
	unit := b.indentUnit()
	b.Insert(unit[b.Index.Column(b.cursor)%len(unit):])
	b.run = editRun{kind: typing, last: space, assetRevision: s.assetRevision}
}

// Backspace erases the selection, or a level of indent, or the glyph before the cursor.
func (b *Buffer) Backspace() {
	to := b.Index.Previous(b.cursor)
	if before := b.line(b.cursor.Line)[:b.cursor.Byte]; before != "" && strings.TrimLeft(before, " ") == "" {
		to.Byte -= to.Byte % len(b.indentUnit())
	}
	b.Erase(to)
}

// Erase removes the selection, or else the text between the cursor and a position. Consecutive
// erasures within a line are one undo step.
func (b *Buffer) Erase(to Pos) {
	if b.HasSelection() {
		b.Insert("")
		return
	}
	if to == b.cursor {
		return
	}
	s, resumed := b.resume(erasing)
	if resumed && to.Line == b.cursor.Line {
		b.source.Document().Continue()
	}
	b.anchor = to
	b.Insert("")
	b.run = s
}

// inIndent reports whether there is only an indent before the cursor.
func (b *Buffer) inIndent() bool { return isBlank(b.line(b.cursor.Line)[:b.cursor.Byte]) }

// adjustIndent aligns the cursor's line with the start of the block that it closes. If it closes none,
// it gets the given indent.
func (b *Buffer) adjustIndent(indent string) {
	line := b.cursor.Line
	start := Pos{Line: line, Byte: len(indentOf(b.line(line)))}
	if inString, _ := b.Index.InStringOrComment(start); inString {
		return
	}
	for first := range b.Index.Between(start, b.Index.End(line)) {
		if closesBlock(first.Kind) {
			if opening, open := b.enclosing(b.Index.Before(start, index.SearchLimit), 0); open {
				indent = indentOf(b.line(opening))
			}
		}
		break
	}
	after := max(b.cursor.Byte-start.Byte, 0)
	b.source.Replace(Pos{Line: line}, start, indent)
	b.Place(Pos{Line: line, Byte: len(indent) + after})
}
