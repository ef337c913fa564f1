package code

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tty8/carts/include"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
)

// A tab is the lines of a source from one "-->8" to the next. A source without any has one tab.
type tab struct {
	first int    // line, after the separator
	title string // from a comment on that line
}

func (f *file) currentTabs() []tab {
	if f.tabsRevision == f.source.Revision() {
		return f.tabs
	}
	lines := f.source.Lines()
	f.tabs, f.tabsRevision = []tab{{0, tabTitle(lines[0])}}, f.source.Revision()
	for n, line := range lines[:len(lines)-1] {
		if include.IsTabSeparator(line) {
			f.tabs = append(f.tabs, tab{n + 1, tabTitle(lines[n+1])})
		}
	}
	return f.tabs
}

func tabTitle(line string) string {
	line = strings.TrimSpace(line)
	if include.IsTabSeparator(line) || !strings.HasPrefix(line, "--") && !strings.HasPrefix(line, "//") {
		return ""
	}
	return strings.Trim(line, "-/=~*[] \t")
}

// tabAt returns the number of the tab that has a line. A separator belongs to the tab above it.
func (f *file) tabAt(line int) int {
	after, _ := slices.BinarySearchFunc(f.currentTabs(), line+1, func(t tab, line int) int { return t.first - line })
	return after - 1
}

// A part is a file, or one of its tabs: what the row above the code switches between.
type part struct {
	file *file
	tab  int
}

// parts returns every part, and the index of the one that has the cursor.
func (e *editor) parts() (parts []part, current int) {
	for _, f := range e.listedFiles() {
		if f == e.file {
			current = len(parts) + f.tabAt(f.buffer.Cursor().Line)
		}
		for n := range f.currentTabs() {
			parts = append(parts, part{f, n})
		}
	}
	return parts, current
}

// nameOf returns a source's path from the cart's folder.
func nameOf(source *document.Source) string {
	if source.IsOwn() {
		return filepath.Base(source.FileName())
	}
	return source.Path()
}

// label returns a short name for the part.
func (p part) label() string {
	name, tabs := path.Base(nameOf(p.file.source)), p.file.currentTabs()
	switch {
	case len(tabs) == 1:
		return name
	case p.file.source.IsOwn():
		return strings.TrimSpace(strconv.Itoa(p.tab) + " " + tabs[p.tab].title)
	}
	return name + ":" + strconv.Itoa(p.tab)
}

func (e *editor) Parts() []pane.Choice {
	parts, _ := e.parts()
	if len(parts) == 1 {
		return nil
	}
	choices := make([]pane.Choice, len(parts))
	for i, p := range parts {
		source, tabs := p.file.source, p.file.currentTabs()
		choice := pane.Choice{Label: path.Base(nameOf(source)), Do: func() {
			e.env.Focus(e)
			e.showPart(p)
		}}
		if folder := path.Dir(nameOf(source)); folder != "." {
			choice.Detail = folder + "/"
		}
		if len(tabs) > 1 {
			choice.Label, choice.Detail = strings.TrimSpace(fmt.Sprintf("tab %d  %s", p.tab, tabs[p.tab].title)), nameOf(source)
		} else if source.Unsaved() {
			choice.Label += "*"
		}
		if isMissing(source) {
			choice.Detail = strings.TrimSpace("not on disk  " + choice.Detail)
		}
		choices[i] = choice
	}
	return choices
}

func isMissing(source *document.Source) bool { return !source.IsOwn() && source.Stored().Data == nil }

func (e *editor) choosePart() {
	if choices := e.Parts(); choices != nil {
		e.env.Choose("Go to file or tab", choices)
	} else {
		e.env.Say(onePart)
	}
}

const onePart = "The code is in one part. A line -->8 starts a tab, and #include NAME.lua adds a file"

// stepPart shows the next part, or the previous one.
func (e *editor) stepPart(by int) {
	parts, current := e.parts()
	if len(parts) == 1 {
		e.env.Say(onePart)
		return
	}
	e.showPart(parts[(current+by+len(parts))%len(parts)])
}

// showPart puts the cursor where it last was in a part, or else at its start.
func (e *editor) showPart(p part) {
	left := e.buffer.Cursor()
	e.tabCursors = append(slices.DeleteFunc(e.tabCursors, func(at document.Pos) bool {
		return e.tabAt(at.Line) == e.tabAt(left.Line)
	}), left)
	e.finder.close()
	e.ShowSource(p.file.source)
	tabs := e.currentTabs()
	if p.tab >= len(tabs) || e.tabAt(e.buffer.Cursor().Line) == p.tab {
		return
	}
	to := document.Pos{Line: tabs[p.tab].first}
	for _, at := range e.tabCursors {
		if e.tabAt(at.Line) == p.tab {
			to = at
		}
	}
	e.popup.close()
	e.buffer.Place(to)
	e.view.top, e.view.scrollMode = tabs[p.tab].first, scrollCentred
}
