package lobby

import (
	"slices"
	"strings"

	"tty8/console/catalog"
	"tty8/tui/widget"
)

// A list is the carts that match a search, one of which is selected.
type list struct {
	query    widget.Input
	items    []catalog.Item
	matches  []catalog.Item
	selected int // of the matches

	rows []row
	top  int // the first row in view
}

// A row of the list shows a match, or else a group's label, or else nothing.
type row struct {
	match int // -1 for none
	label string
}

// setItems keeps the selection on its file, or in its place if that has gone.
func (l *list) setItems(items []catalog.Item) {
	l.items = items
	l.filter()
}

// search applies a new query. It selects the first title that starts with it, or else the first match.
func (l *list) search() {
	l.filter()
	if query := strings.ToLower(strings.TrimSpace(l.query.Text())); query != "" {
		starts := func(item catalog.Item) bool { return strings.HasPrefix(strings.ToLower(item.Title), query) }
		l.selected = max(slices.IndexFunc(l.matches, starts), 0)
	}
}

func (l *list) filter() {
	was, _ := l.current()
	l.matches, l.rows = nil, nil
	for _, item := range l.items {
		if !widget.Matches(l.query.Text(), item.Title, item.File, item.Author, item.Publisher, item.About, item.Machine) {
			continue
		}
		n := len(l.matches)
		if n == 0 || l.matches[n-1].Section != item.Section {
			l.rows = append(l.rows, row{match: -1}, row{-1, item.Section.Label})
		}
		if item.Section == was.Section && item.File == was.File {
			l.selected = n
		}
		l.matches, l.rows = append(l.matches, item), append(l.rows, row{match: n})
	}
	l.move(0)
}

func (l *list) current() (item catalog.Item, ok bool) {
	if len(l.matches) == 0 {
		return item, false
	}
	return l.matches[l.selected], true
}

// move moves the selection down by some carts, and stops at either end.
func (l *list) move(by int) { l.selected = max(min(l.selected+by, len(l.matches)-1), 0) }

// visible scrolls the selection into view, with the label above it if it has one.
func (l *list) visible(height int) []row {
	at := slices.IndexFunc(l.rows, func(r row) bool { return r.match == l.selected })
	l.top = max(min(l.top, at-2, len(l.rows)-height), at+1-height, 0)
	return l.rows[l.top:min(l.top+height, len(l.rows))]
}
