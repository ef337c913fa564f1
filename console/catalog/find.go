package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// maxSuggestions is how many carts the error for an ambiguous name lists.
const maxSuggestions = 5

// Word returns the entry's name with "_" for white space, which [Catalog.Find] also accepts.
func (e *Entry) Word() string { return word(e.Name) }

func word(name string) string { return strings.Join(strings.Fields(name), "_") }

// Find returns the cart with a path, whose ending may be left out. It prefers the person's own, then an
// earlier section's, and only then another letter case. It reads no other cart. If there is none, the
// error wraps [fs.ErrNotExist].
func (c Catalog) Find(name string) (Item, error) {
	items, err := c.unread()
	for _, matches := range []func(Item) bool{
		func(i Item) bool { return i.Section.Own && (i.Name == name || i.File == name) },
		func(i Item) bool { return i.Name == name || i.File == name },
		func(i Item) bool {
			return strings.EqualFold(i.Word(), word(name)) || strings.EqualFold(word(i.File), word(name))
		},
	} {
		if found := matching(items, matches); len(found) > 0 {
			return found[0], nil
		}
	}
	return Item{}, cmp.Or(err, error(notFoundError(name)))
}

// Search is Find for a name that a player has typed, which may also be a file's in any subfolder, or a
// title. It refuses one that fits several games.
func (c Catalog) Search(name string) (Item, error) {
	item, err := c.Find(name)
	want := simplify(withoutEnding(name))
	if !errors.Is(err, fs.ErrNotExist) || want == "" || strings.Contains(name, "/") {
		return item, err
	}
	items, _ := c.unread()
	found := matching(items, func(i Item) bool { return simplify(path.Base(i.Name)) == want })
	if len(found) == 0 {
		items, _ = c.Items()
		found = matching(items, func(i Item) bool { return !i.Companion && simplify(i.Title) == want })
	}
	// One game is often there in several formats.
	found = slices.CompactFunc(found, func(a, b Item) bool { return a.Name == b.Name })
	switch len(found) {
	case 0:
		return Item{}, err
	case 1:
		return found[0], nil
	}
	var names []string
	for _, item := range found[:min(len(found), maxSuggestions)] {
		names = append(names, item.Word())
	}
	return Item{}, fmt.Errorf("%d carts are called %q: name one, such as %s", len(found), name, strings.Join(names, ", "))
}

// unread returns every file that may be a cart, without waiting for any to be read.
func (c Catalog) unread() ([]Item, error) {
	items, _, err := c.collect(func(f *Folder) *listing {
		now := *f.await(reading)
		now.entries = slices.Concat(now.entries, now.pictures)
		return &now
	})
	return items, err
}

// matching returns the items that match, reading those that have not been read.
func matching(items []Item, matches func(Item) bool) (found []Item) {
	for _, item := range items {
		if !matches(item) {
			continue
		}
		if item.Content == Unread {
			e := *item.Entry
			e.Summary, e.Problem = e.summarize()
			item.Entry = &e
		}
		if item.Problem == nil || !mayBePlainPicture(item.Entry) {
			found = append(found, item)
		}
	}
	return found
}

type notFoundError string

func (m notFoundError) Error() string { return fmt.Sprintf("there is no cart %q", string(m)) }
func (notFoundError) Unwrap() error   { return fs.ErrNotExist }
