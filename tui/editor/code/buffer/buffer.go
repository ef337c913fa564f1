// Package buffer implements the Code pane's cursor, selection, editing commands and search.
package buffer

import (
	"tty8/tui/editor/code/index"
	"tty8/tui/editor/document"
)

// A Pos is a position in the code.
type Pos = document.Pos

// A Buffer is a cursor and a selection in one source. They move with every edit to
// it, whoever makes it, and always lie between glyphs.
type Buffer struct {
	Index *index.Index

	source         *document.Source
	cursor, anchor Pos  // what lies between them is selected
	marking        bool // every move extends the selection
	goalColumn     int  // the column that moves up and down aim for; noGoal after any other
	run            editRun
}

const noGoal = -1

// New returns a buffer with its cursor at the start.
func New(source *document.Source) *Buffer {
	b := &Buffer{Index: index.New(source.Lines, source.Document().Machine().Dialect), source: source, goalColumn: noGoal}
	source.WatchText(func(c document.TextChange) {
		b.Index.Changed(c)
		b.marking = false
		b.Select(c.Move(b.anchor), c.Move(b.cursor))
	})
	return b
}

// Cursor returns the cursor's position.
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
func (b *Buffer) Selected() string { return b.source.Text(b.Selection()) }

// Select sets the selection. Both ends are clamped to the code and snapped to glyph boundaries.
func (b *Buffer) Select(anchor, cursor Pos) {
	b.anchor, b.cursor = b.Index.Snap(b.source.Clamp(anchor)), b.Index.Snap(b.source.Clamp(cursor))
	b.goalColumn, b.run = noGoal, editRun{}
}

// SelectAll selects all of the code.
func (b *Buffer) SelectAll() { b.Select(Pos{}, b.End()) }

// Place moves the cursor, clears the selection and stops marking.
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

// SetMarking turns marking on or off. Any edit also turns it off.
func (b *Buffer) SetMarking(on bool) { b.marking = on }

// End returns the end of the code.
func (b *Buffer) End() Pos { return b.Index.End(len(b.source.Lines()) - 1) }

func (b *Buffer) line(n int) string { return b.source.Lines()[n] }

// Insert replaces the selection with text, without adjusting its indentation.
func (b *Buffer) Insert(text string) {
	from, to := b.Selection()
	b.Replace(from, to, text)
}

// Replace replaces a range with text, and puts the cursor after it.
func (b *Buffer) Replace(from, to Pos, text string) { b.Place(b.source.Replace(from, to, text)) }
