// Package buffer is a cursor and a selection in a document's code, and the edits made with them.
package buffer

import (
	"tty8/tui/editor/code/index"
	"tty8/tui/editor/document"
)

// A Pos is a place in the code.
type Pos = document.Pos

// A Buffer follows every change to its document, whoever makes it. Its cursor and its anchor are
// always between two glyphs.
type Buffer struct {
	Index *index.Index

	doc            *document.Document
	cursor, anchor Pos  // what lies between them is selected
	marking        bool // every move extends the selection
	goal           int  // the column that moves up and down aim for; noGoal after any other
	streak         streak
}

const noGoal = -1

// New returns a buffer with its cursor at the start.
func New(doc *document.Document) *Buffer {
	b := &Buffer{Index: index.New(doc.Lines, doc.Machine().Dialect), doc: doc, goal: noGoal}
	doc.WatchText(func(c document.TextChange) {
		b.Index.Changed(c)
		b.marking = false
		b.Select(c.Move(b.anchor), c.Move(b.cursor))
	})
	return b
}

// Cursor returns where the cursor is.
func (b *Buffer) Cursor() Pos { return b.cursor }

// Selection returns the ends of the selection in order. With none, both are the cursor.
func (b *Buffer) Selection() (from, to Pos) {
	if b.anchor.Compare(b.cursor) < 0 {
		return b.anchor, b.cursor
	}
	return b.cursor, b.anchor
}

// HasSelection reports whether any text is selected.
func (b *Buffer) HasSelection() bool { return b.anchor != b.cursor }

// Selected returns the text that is selected.
func (b *Buffer) Selected() string { return b.doc.Text(b.Selection()) }

// Select selects from near one place to near another, where it leaves the cursor.
func (b *Buffer) Select(anchor, cursor Pos) {
	b.cursor = b.Index.Snap(b.doc.Clamp(cursor))
	if b.anchor = b.cursor; anchor != cursor {
		b.anchor = b.Index.Snap(b.doc.Clamp(anchor))
	}
	b.goal, b.streak = noGoal, streak{}
}

// SelectAll selects all of the code.
func (b *Buffer) SelectAll() { b.Select(Pos{}, b.End()) }

// Place puts the cursor near a place, with nothing selected.
func (b *Buffer) Place(at Pos) {
	b.marking = false
	b.Select(at, at)
}

// MoveTo moves the cursor, and the anchor too unless the selection is being extended.
func (b *Buffer) MoveTo(at Pos, extend bool) {
	if extend || b.marking {
		b.Select(b.anchor, at)
	} else {
		b.Select(at, at)
	}
}

// Marking reports whether every move extends the selection.
func (b *Buffer) Marking() bool { return b.marking }

// SetMarking starts or stops that. Any change to the code stops it too.
func (b *Buffer) SetMarking(on bool) { b.marking = on }

// End returns the end of the code.
func (b *Buffer) End() Pos { return b.Index.End(len(b.doc.Lines()) - 1) }

func (b *Buffer) line(n int) string { return b.doc.Lines()[n] }

// Insert puts text, just as it is, in place of the selection.
func (b *Buffer) Insert(text string) {
	from, to := b.Selection()
	b.Replace(from, to, text)
}

// Replace puts text between two places, and the cursor after it.
func (b *Buffer) Replace(from, to Pos, text string) { b.Place(b.doc.Replace(from, to, text)) }
