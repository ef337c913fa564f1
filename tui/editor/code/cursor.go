package code

import (
	"slices"
	"strings"

	"tty8/console"
	"tty8/console/assist"
	"tty8/lua/names"
	"tty8/lua/syntax"
	"tty8/tui/editor/document"
)

// assistCursor returns the cursor with the code around it, at a cost that does not grow with the code.
func (e *editor) assistCursor() assist.Cursor {
	const maxTokens, maxBytes = 500, 8 << 10
	lines, at := e.source.Lines(), e.buffer.Cursor()
	from, size := at, 0
	for t := range e.buffer.Index.Before(at, maxTokens) {
		size += len(t.Text)
		if size > maxBytes {
			break
		}
		if t.Kind != syntax.Comment && t.Kind != syntax.StringLit { // which may be the middle of a long one
			from = t.At
		}
	}
	before := lines[at.Line][:at.Byte]
	if from.Line == at.Line {
		before = before[from.Byte:]
	} else {
		before = strings.Join(append(append([]string{lines[from.Line][from.Byte:]}, lines[from.Line+1:at.Line]...), before), "\n")
	}
	after := lines[at.Line][at.Byte:]
	cursor := assist.Cursor{Stale: true, Before: before, After: after[:min(len(after), maxBytes)]}
	if a := e.checker.analysis; a != nil {
		cursor.Index = a.Index
		cursor.File, cursor.At = indexPosition(a, location{e.source, at})
	}
	return cursor
}

// indexPosition returns a location as an analysis has it: a file's name, and a position in that file.
func indexPosition(a *console.Analysis, l location) (string, names.Pos) {
	name := l.source.FileName()
	if a.File(name) == nil { // The code may name it in another letter case.
		if i := slices.IndexFunc(a.Files, func(f *names.File) bool { return strings.EqualFold(f.Name, name) }); i >= 0 {
			name = a.Files[i].Name
		}
	}
	return name, names.Pos{Line: l.at.Line + a.LinesBefore[name], Byte: l.at.Byte}
}

// locator returns the reverse of [indexPosition], which fails if the document does not hold the file.
func (e *editor) locator(a *console.Analysis) func(*names.File, names.Pos) (location, bool) {
	sources := map[string]*document.Source{}
	for _, source := range slices.Backward(e.env.Doc.Sources()) { // so that the first of a name wins
		sources[strings.ToLower(source.FileName())] = source
	}
	return func(f *names.File, at names.Pos) (location, bool) {
		source, ok := sources[strings.ToLower(f.Name)]
		if !ok {
			return location{}, false
		}
		return location{source, source.Clamp(document.Pos{Line: at.Line - a.LinesBefore[f.Name], Byte: at.Byte})}, true
	}
}
