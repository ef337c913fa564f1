package buffer

import (
	"strings"

	"tty8/tui/editor/code/index"
	"tty8/tui/editor/document"
)

// SelectedLines returns the first and the last line with any of the selection, or the cursor's.
func (b *Buffer) SelectedLines() (first, last int) {
	from, to := b.Selection()
	if to.Line > from.Line && to.Byte == 0 {
		return from.Line, to.Line - 1
	}
	return from.Line, to.Line
}

func (b *Buffer) linesText(first, last int) string {
	return b.source.Text(Pos{Line: first}, b.Index.End(last))
}

// Lines returns the selected lines whole, each with a line end.
func (b *Buffer) Lines() string { return b.linesText(b.SelectedLines()) + "\n" }

// InsertAbove puts whole lines above the cursor's.
func (b *Buffer) InsertAbove(lines string) {
	b.shiftSelection(strings.Count(lines, "\n"), func() {
		start := Pos{Line: b.cursor.Line}
		b.source.Replace(start, start, lines)
	})
}

// shiftSelection makes a change that moves the selected text down by some lines, and selects it there.
func (b *Buffer) shiftSelection(lines int, change func()) {
	anchor, cursor := b.anchor, b.cursor
	change()
	anchor.Line += lines
	cursor.Line += lines
	b.Select(anchor, cursor)
}

// DuplicateLines repeats the selected lines, and moves to the copy.
func (b *Buffer) DuplicateLines() {
	first, last := b.SelectedLines()
	b.shiftSelection(last-first+1, func() {
		b.source.Replace(b.Index.End(last), b.Index.End(last), "\n"+b.linesText(first, last))
	})
}

// DeleteLines removes the selected lines.
func (b *Buffer) DeleteLines() {
	first, last := b.SelectedLines()
	column := b.Index.Column(b.cursor)
	from, to := Pos{Line: first}, Pos{Line: last + 1}
	if last == b.End().Line {
		from, to = b.Index.Previous(from), b.End()
	}
	b.source.Replace(from, to, "")
	b.Place(b.Index.At(min(first, b.End().Line), column))
}

// MoveLinesUp swaps the selected lines with the one above.
func (b *Buffer) MoveLinesUp() {
	if first, last := b.SelectedLines(); first > 0 {
		b.shiftSelection(-1, func() { b.swap(first-1, first, last) })
	}
}

// MoveLinesDown swaps the selected lines with the one below.
func (b *Buffer) MoveLinesDown() {
	if first, last := b.SelectedLines(); last < b.End().Line {
		b.shiftSelection(1, func() { b.swap(first, last+1, last+1) })
	}
}

// swap puts the lines from middle to last ahead of those from first.
func (b *Buffer) swap(first, middle, last int) {
	b.source.Replace(Pos{Line: first}, b.Index.End(last), b.linesText(middle, last)+"\n"+b.linesText(first, middle-1))
}

// A lineEdit puts text in place of some bytes of a line.
type lineEdit struct {
	at, remove int
	insert     string
}

// editLines edits each of the selected lines, and keeps the selection on the same text.
func (b *Buffer) editLines(edit func(line string) lineEdit) {
	first, last := b.SelectedLines()
	anchor, cursor := b.anchor, b.cursor
	for n := first; n <= last; n++ {
		e := edit(b.line(n))
		from, to := Pos{Line: n, Byte: e.at}, Pos{Line: n, Byte: e.at + e.remove}
		change := document.TextChange{From: from, OldEnd: to, NewEnd: b.source.Replace(from, to, e.insert)}
		if anchor == cursor && cursor == from {
			anchor, cursor = change.NewEnd, change.NewEnd
		} else {
			anchor, cursor = change.Move(anchor), change.Move(cursor)
		}
	}
	b.Select(anchor, cursor)
}

// Indent indents the selected lines by one level.
func (b *Buffer) Indent() {
	unit := b.indentUnit()
	b.editLines(func(line string) lineEdit {
		if line == "" {
			return lineEdit{}
		}
		return lineEdit{insert: unit}
	})
}

// Dedent removes one level of indentation from the selected lines.
func (b *Buffer) Dedent() {
	spaces := strings.ReplaceAll(b.indentUnit(), "\t", strings.Repeat(" ", index.TabWidth))
	b.editLines(func(line string) lineEdit {
		if strings.HasPrefix(line, "\t") {
			return lineEdit{remove: 1}
		}
		return lineEdit{remove: min(len(spaces), len(line)-len(strings.TrimLeft(line, " ")))}
	})
}

// ToggleComment comments the selected lines out, or back in if all of them are comments.
func (b *Buffer) ToggleComment() {
	first, last := b.SelectedLines()
	margin, commented := -1, true
	for _, line := range b.source.Lines()[first : last+1] {
		if indent := len(indentOf(line)); indent < len(line) {
			commented = commented && strings.HasPrefix(line[indent:], "--")
			if margin < 0 || indent < margin {
				margin = indent
			}
		}
	}
	b.editLines(func(line string) lineEdit {
		indent := len(indentOf(line))
		switch {
		case margin < 0: // there are only blank lines
			return lineEdit{at: indent, insert: "-- "}
		case indent == len(line):
			return lineEdit{}
		case !commented:
			return lineEdit{at: margin, insert: "-- "}
		case strings.HasPrefix(line[indent:], "-- "):
			return lineEdit{at: indent, remove: len("-- ")}
		}
		return lineEdit{at: indent, remove: len("--")}
	})
}
