package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Left moves over a glyph, or to the start of the selection.
func (b *Buffer) Left(extend bool) {
	to, _ := b.Selection()
	if extend || b.marking || !b.HasSelection() {
		to = b.Index.Previous(b.cursor)
	}
	b.MoveTo(to, extend)
}

// Right moves over a glyph, or to the end of the selection.
func (b *Buffer) Right(extend bool) {
	_, to := b.Selection()
	if extend || b.marking || !b.HasSelection() {
		to = b.Index.Next(b.cursor)
	}
	b.MoveTo(to, extend)
}

// Down moves by some lines, upwards if negative, keeping to one column where the lines allow.
func (b *Buffer) Down(lines int, extend bool) {
	goal := b.goalColumn
	if goal == noGoal {
		goal = b.Index.Column(b.cursor)
	}
	switch line := min(max(b.cursor.Line+lines, 0), b.End().Line); {
	case line != b.cursor.Line:
		b.MoveTo(b.Index.At(line, goal), extend)
	case lines < 0:
		b.MoveTo(Pos{}, extend)
	default:
		b.MoveTo(b.End(), extend)
	}
	b.goalColumn = goal
}

// Home moves to the start of the line's text, or from there to the margin.
func (b *Buffer) Home(extend bool) {
	to := b.TextStart(b.cursor.Line)
	if to == b.cursor {
		to.Byte = 0
	}
	b.MoveTo(to, extend)
}

// TextStart returns the position after a line's indent.
func (b *Buffer) TextStart(line int) Pos {
	return b.Index.Snap(Pos{Line: line, Byte: len(indentOf(b.line(line)))})
}

// WordLeft returns the start of the word, or the run of symbols, before the cursor.
func (b *Buffer) WordLeft() Pos {
	if b.cursor.Byte == 0 {
		return b.Index.Previous(b.cursor)
	}
	text := strings.TrimRightFunc(b.line(b.cursor.Line)[:b.cursor.Byte], space.has)
	last, _ := utf8.DecodeLastRuneInString(text)
	text = strings.TrimRightFunc(text, classOf(last).has)
	return b.Index.Previous(Pos{Line: b.cursor.Line, Byte: len(text) + 1}) // the start of that glyph
}

// WordRight returns the end of the word, or the run of symbols, after the cursor.
func (b *Buffer) WordRight() Pos {
	line := b.line(b.cursor.Line)
	if b.cursor.Byte == len(line) {
		return b.Index.Next(b.cursor)
	}
	text := strings.TrimLeftFunc(line[b.cursor.Byte:], space.has)
	first, _ := utf8.DecodeRuneInString(text)
	text = strings.TrimLeftFunc(text, classOf(first).has)
	return b.Index.Snap(Pos{Line: b.cursor.Line, Byte: len(line) - len(text)})
}

// WordAt returns the ends of the word, or the run of symbols or spaces, at a position.
func (b *Buffer) WordAt(at Pos) (from, to Pos) {
	line := b.line(at.Line)
	r, size := utf8.DecodeRuneInString(line[at.Byte:])
	if size == 0 {
		r, _ = utf8.DecodeLastRuneInString(line)
	}
	from, to = at, at
	from.Byte = len(strings.TrimRightFunc(line[:at.Byte], classOf(r).has))
	to.Byte = len(line) - len(strings.TrimLeftFunc(line[at.Byte:], classOf(r).has))
	return from, to
}

// LineAt returns the ends of the line at a position, with its line end.
func (b *Buffer) LineAt(at Pos) (from, to Pos) {
	return Pos{Line: at.Line}, b.source.Clamp(Pos{Line: at.Line + 1})
}

// A class is a kind of character. A run of one class is a word to move over.
type class uint8

const (
	space class = iota
	letter
	symbol
)

func classOf(r rune) class {
	switch {
	case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
		return letter
	case unicode.IsSpace(r):
		return space
	}
	return symbol
}

func (c class) has(r rune) bool { return classOf(r) == c }
