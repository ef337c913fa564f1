package lobby

import (
	"fmt"
	"slices"
	"strings"

	"tty8/console/catalog"
	"tty8/tui/widget"
)

// A list is the rows for a search, or for none. One that is not a label is selected.
type list struct {
	nickname func(catalog.Item) string // of its publisher, which a search matches too

	query     widget.Input
	items     []catalog.Item
	marks     catalog.Marks
	shortcuts []Shortcut
	opened    map[rowID]bool // the folders that the person has opened or closed

	rows     []row
	selected int
	top      int // the first row in view
}

func (l *list) words() string { return strings.ToLower(strings.TrimSpace(l.query.Text())) }

// rebuild keeps the selection on its row, or else on its cart, or else in its place.
func (l *list) rebuild() {
	was := l.row()
	if query := l.words(); query != "" {
		l.rows = l.searchRows(query)
	} else {
		l.rows = l.browseRows()
	}
	isSameCart := func(r row) bool {
		return r.item.Entry != nil && was.item.Entry != nil && r.item.File == was.item.File && r.item.Section == was.item.Section
	}
	if !l.selectFirst(func(r row) bool { return r.id == was.id }) && !l.selectFirst(isSameCart) {
		l.move(0)
	}
}

// selectFirst selects the first row that matches, and reports whether there is one.
func (l *list) selectFirst(matches func(row) bool) bool {
	i := slices.IndexFunc(l.rows, func(r row) bool { return !r.isLabel() && matches(r) })
	if i >= 0 {
		l.selected = i
	}
	return i >= 0
}

// selectStart selects the first row that is not a stranger's new cart.
func (l *list) selectStart() { l.selectFirst(func(r row) bool { return r.id.group != "New" }) }

// search applies a new query. It selects the first title that starts with it, or else the first match.
// Clearing the query keeps the selected cart, and opens the folders that it is in.
func (l *list) search() {
	query := l.words()
	if item, ok := l.current(); ok && query == "" && l.row().id.name == item.File {
		for i, c := range item.File {
			if c == '/' {
				l.opened[rowID{item.Section.Label, item.File[:i+1]}] = true
			}
		}
	}
	l.rebuild()
	if query != "" && !l.selectFirst(func(r row) bool { return strings.HasPrefix(strings.ToLower(r.item.Title), query) }) {
		l.move(-len(l.rows))
	}
}

// row returns the selected row, or the zero row if the list is empty.
func (l *list) row() row {
	if l.selected >= len(l.rows) {
		return row{}
	}
	return l.rows[l.selected]
}

// current returns the selected cart, if a cart is selected.
func (l *list) current() (item catalog.Item, ok bool) {
	item = l.row().item
	return item, item.Entry != nil
}

// move moves the selection down by some rows, past any label, and stops at either end.
func (l *list) move(by int) {
	l.selected = max(min(l.selected+by, len(l.rows)-1), 1)
	switch {
	case len(l.rows) == 0 || !l.row().isLabel():
	case by < 0:
		l.selected--
	default:
		l.selected++
	}
}

// nextGroup selects the first row of the next group, or of the one before, and wraps around.
func (l *list) nextGroup(backwards bool) {
	var starts []int
	at := 0
	for i, r := range l.rows {
		if r.isLabel() {
			starts = append(starts, i+1)
		}
		if i == l.selected {
			at = len(starts) - 1
		}
	}
	if backwards {
		at += len(starts) - 2
	}
	if len(starts) > 0 {
		l.selected = starts[(at+1)%len(starts)]
	}
}

// setOpen opens or closes the selected folder. Closing any other row selects the folder that it is in.
func (l *list) setOpen(open bool) {
	switch r := l.row(); {
	case r.folder != nil && r.folder.isOpen != open:
		l.opened[r.id] = open
		l.rebuild()
	case !open && r.depth > 0:
		for l.row().depth >= r.depth {
			l.selected--
		}
	}
}

func (l *list) isFavourite(item catalog.Item) bool {
	return item.Entry != nil && slices.Contains(l.marks.Favourites, item.Key())
}

// place returns the number of the selected row among those that can be selected, and their count.
func (l *list) place() (number, count int) {
	for i, r := range l.rows {
		if !r.isLabel() {
			count++
		}
		if i == l.selected {
			number = count
		}
	}
	return number, count
}

// progress says how many carts are still to be read, whose titles a search cannot find yet.
func (l *list) progress() string {
	unread := 0
	for _, item := range l.items {
		if item.Content == catalog.Unread && item.Problem == nil {
			unread++
		}
	}
	if unread == 0 {
		return ""
	}
	return fmt.Sprintf(" %d to read…", unread)
}

// visible scrolls the selection into view, with the row above it, which may be its label.
func (l *list) visible(height int) []row {
	l.top = min(max(min(l.top, l.selected-1, len(l.rows)-height), l.selected+1-height, 0), len(l.rows))
	return l.rows[l.top:min(l.top+height, len(l.rows))]
}
