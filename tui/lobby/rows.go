package lobby

import (
	"maps"
	"slices"
	"strings"
	"time"

	"tty8/console/catalog"
	"tty8/tui/widget"
)

const (
	maxRecent, maxNew = 4, 3 // rows
	newFor            = 7 * 24 * time.Hour
	// maxUnfolded is the most carts that a section may have for its folders to start open.
	maxUnfolded = 40
)

// A Shortcut is a row of the Continue group, which comes first.
type Shortcut struct {
	ID    string // the [Choice]'s Text
	Title string
	Note  string // a few characters beside the title, such as how long ago it was played
	About string
	Cart  string // the [catalog.Item.Key] of the cart to preview, if there is one

	Discard func() error // nil if it cannot be
}

// A row of the list is a group's label, a folder, a cart or a shortcut.
type row struct {
	id       rowID
	depth    int
	item     catalog.Item // its Entry is nil if the row has no cart
	folder   *folder
	shortcut *Shortcut
}

// A rowID follows a row from one listing to the next.
type rowID struct {
	group string
	name  string // empty for a label
}

func (r row) isLabel() bool { return r.id.name == "" }

// A folder is a subfolder of a section.
type folder struct {
	name   string
	items  []catalog.Item // with those of its own subfolders
	isOpen bool
}

// browseRows returns the rows for no search: the person's own groups, and then each section.
func (l *list) browseRows() (rows []row) {
	byKey := l.markedItems()
	for i, shortcut := range l.shortcuts {
		rows = appendRow(rows, row{id: rowID{"Continue", "/" + shortcut.ID}, item: byKey[shortcut.Cart], shortcut: &l.shortcuts[i]})
	}
	lookUp := func(keys []string) (items []catalog.Item) {
		for _, key := range keys {
			if item, ok := byKey[key]; ok {
				items = append(items, item)
			}
		}
		return items
	}
	recent := lookUp(l.marks.Recent)
	rows = appendCarts(rows, "Recent", recent[:min(len(recent), maxRecent)])
	rows = appendCarts(rows, "Favourites", lookUp(l.marks.Favourites))
	games := slices.DeleteFunc(slices.Clone(l.items), func(item catalog.Item) bool { return item.Companion })
	rows = appendCarts(rows, "New", newlyPublished(games))
	for _, items := range bySection(games) {
		rows = l.appendTree(rows, items, "", len(items) <= maxUnfolded)
	}
	return rows
}

// markedItems returns, by key, the items that the person's own groups name.
func (l *list) markedItems() map[string]catalog.Item {
	wanted, found := map[string]bool{}, map[string]catalog.Item{}
	for _, key := range slices.Concat(l.marks.Recent, l.marks.Favourites) {
		wanted[key] = true
	}
	for _, shortcut := range l.shortcuts {
		wanted[shortcut.Cart] = true
	}
	for _, item := range l.items {
		if len(wanted) > 0 && wanted[item.Key()] {
			found[item.Key()] = item
		}
	}
	return found
}

func newlyPublished(items []catalog.Item) (fresh []catalog.Item) {
	since := time.Now().Add(-newFor)
	for _, item := range items {
		if item.Published.After(since) {
			fresh = append(fresh, item)
		}
	}
	slices.SortStableFunc(fresh, func(a, b catalog.Item) int { return b.Published.Compare(a.Published) })
	return fresh[:min(len(fresh), maxNew)]
}

// searchRows returns the carts that match, from every folder. Parts of games show only if no game does.
func (l *list) searchRows(query string) (rows []row) {
	var games, parts []catalog.Item
	for _, item := range l.items {
		switch {
		case !widget.Matches(query, item.Title, item.File, item.Author, item.Publisher, l.nickname(item), item.About, item.Machine):
		case item.Companion:
			parts = append(parts, item)
		default:
			games = append(games, item)
		}
	}
	if len(games) == 0 {
		return appendCarts(nil, "Parts of games", parts)
	}
	for _, items := range bySection(games) {
		rows = appendCarts(rows, items[0].Section.Label, items)
	}
	return rows
}

func bySection(items []catalog.Item) (sections [][]catalog.Item) {
	for start, i := 0, 1; i <= len(items); i++ {
		if i == len(items) || items[i].Section != items[start].Section {
			sections, start = append(sections, items[start:i]), i
		}
	}
	return sections
}

// appendTree adds the subfolders and then the carts of a section's folder, whose path is empty or ends
// in "/". A subfolder with only one game is shown as that game.
func (l *list) appendTree(rows []row, items []catalog.Item, path string, startOpen bool) []row {
	subfolder := func(item catalog.Item) string {
		rest := item.File[len(path):]
		return rest[:strings.IndexByte(rest, '/')+1]
	}
	inside := map[string][]catalog.Item{}
	for _, item := range items {
		if name := subfolder(item); name != "" {
			inside[name] = append(inside[name], item)
		}
	}
	maps.DeleteFunc(inside, func(_ string, items []catalog.Item) bool { return len(items) == 1 })
	group, depth := items[0].Section.Label, strings.Count(path, "/")
	ignoringCase := func(a, b string) int { return strings.Compare(strings.ToLower(a)+a, strings.ToLower(b)+b) }
	for _, name := range slices.SortedFunc(maps.Keys(inside), ignoringCase) {
		id := rowID{group, path + name}
		isOpen, isChosen := l.opened[id]
		isOpen = isOpen || !isChosen && startOpen
		rows = appendRow(rows, row{id: id, depth: depth, folder: &folder{name, inside[name], isOpen}})
		if isOpen {
			rows = l.appendTree(rows, inside[name], path+name, startOpen)
		}
	}
	for _, item := range items {
		if inside[subfolder(item)] == nil {
			rows = appendRow(rows, row{id: rowID{group, item.File}, depth: depth, item: item})
		}
	}
	return rows
}

func appendCarts(rows []row, group string, items []catalog.Item) []row {
	for _, item := range items {
		name := item.File
		if group != item.Section.Label { // such a group draws on several sections
			name = item.Key()
		}
		rows = appendRow(rows, row{id: rowID{group, name}, item: item})
	}
	return rows
}

// appendRow adds a row, after its group's label if it is the first.
func appendRow(rows []row, r row) []row {
	if len(rows) == 0 || rows[len(rows)-1].id.group != r.id.group {
		rows = append(rows, row{id: rowID{group: r.id.group}})
	}
	return append(rows, r)
}
