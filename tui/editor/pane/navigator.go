package pane

import "tty8/tui/editor/document"

// A Navigator is the pane that shows the document's sources, one at a time.
type Navigator interface {
	Pane
	// Source returns the one that is shown.
	Source() *document.Source
	// Parts returns a choice that shows each file and each tab. There are none if the code is in one part.
	Parts() []Choice
	// ShowSource shows a source, with its cursor where it was.
	ShowSource(*document.Source)
	// Cursors returns the cursor of each source that has been shown, the current one first.
	Cursors() []Cursor
	// SetCursors is the inverse of Cursors. It ignores those of sources that the document lacks.
	SetCursors([]Cursor)
}

// A Cursor is a position in a source, and the first line in view there. All count from 0.
type Cursor struct {
	Path string `json:"path"`
	Line int    `json:"line"`
	Byte int    `json:"byte"`
	Top  int    `json:"top"`
}
