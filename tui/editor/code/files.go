package code

import (
	"image"
	"maps"
	"slices"

	"tty8/tui/editor/code/buffer"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
)

// A file is the pane's state for one source.
type file struct {
	source    *document.Source
	buffer    *buffer.Buffer
	top, left int // of the view, while another file is shown

	tabs         []tab
	tabsRevision int
	tabCursors   []document.Pos // where the cursor was when it left a tab, the latest last
}

// fileOf returns the state for a source.
func (e *editor) fileOf(source *document.Source) *file {
	if e.files[source] == nil {
		e.files[source] = &file{source: source, buffer: buffer.New(source), tabsRevision: -1}
	}
	return e.files[source]
}

// listedFiles returns the document's files, and the one that is shown even if the code has stopped naming it.
func (e *editor) listedFiles() (files []*file) {
	for _, source := range e.env.Doc.Sources() {
		files = append(files, e.fileOf(source))
	}
	if !slices.Contains(files, e.file) {
		files = append(files, e.file)
	}
	return files
}

func (e *editor) Source() *document.Source { return e.source }

func (e *editor) ShowSource(source *document.Source) {
	next := e.fileOf(source)
	if next == e.file {
		return
	}
	e.top, e.left = e.view.top, e.view.left
	e.checker.recheck(e.source, source)
	e.file, e.view.top, e.view.left = next, next.top, next.left
	e.highlighted = nil
	if e.pointer.drag != nil { // It was selecting in the other file.
		e.pointer.drag = func(image.Point) {}
	}
	e.popup.close()
	e.scrollToCursor()
}

// forgetClosedFiles drops the state of sources that have left the document.
func (e *editor) forgetClosedFiles() {
	doc := e.env.Doc
	closed := func(s *document.Source) bool { return doc.SourceAt(s.Path()) != s }
	if closed(e.source) {
		e.ShowSource(doc.Source)
	}
	maps.DeleteFunc(e.files, func(s *document.Source, _ *file) bool { return closed(s) })
	maps.DeleteFunc(e.finder.searches, func(f *file, _ *buffer.Search) bool { return closed(f.source) })
	e.jumps = slices.DeleteFunc(e.jumps, func(l location) bool { return closed(l.source) })
}

func (e *editor) Cursors() []pane.Cursor {
	cursorOf := func(f *file, top int) pane.Cursor {
		at := f.buffer.Cursor()
		return pane.Cursor{Path: f.source.Path(), Line: at.Line, Byte: at.Byte, Top: top}
	}
	cursors := []pane.Cursor{cursorOf(e.file, e.view.top)}
	for _, source := range e.env.Doc.Sources() {
		if f := e.files[source]; f != nil && f != e.file && f.buffer.Cursor() != (document.Pos{}) {
			cursors = append(cursors, cursorOf(f, f.top))
		}
	}
	return cursors
}

func (e *editor) SetCursors(cursors []pane.Cursor) {
	for i, c := range cursors {
		source := e.env.Doc.SourceAt(c.Path)
		if source == nil {
			continue
		}
		if i == 0 {
			e.ShowSource(source)
		}
		f := e.fileOf(source)
		f.buffer.Place(document.Pos{Line: c.Line, Byte: c.Byte})
		f.top = min(max(c.Top, 0), f.buffer.Cursor().Line)
		if f == e.file {
			e.view.top = f.top
		}
	}
	e.scrollToCursor()
}
