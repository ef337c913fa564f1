// Package catalog lists the carts that a person can see: the bundled games and demos, and those in folders.
//
// A [Folder] reads a cart once for each time that it changes, however many people look.
// A [Section] is one person's view of a folder, and a [Catalog] is all of their sections.
// A [History] is the carts that they have played and marked.
package catalog

import (
	"cmp"
	"fmt"
	"path"
)

// A Section is a folder as one person sees it.
type Section struct {
	Folder *Folder
	Label  string
	Own    bool   // the person edits its carts in place, not copies of them
	Path   string // of an own folder, as the person's editor names it
	ID     string // tells it from others in a [History], if its label does not
}

// An Item is a cart in a section. Two are equal if they are one version of one file.
type Item struct {
	*Entry
	Section Section
	// Companion marks a part of another game, such as an included file or a cart of levels.
	Companion bool
}

// Key identifies the item's file from one run to the next.
func (i Item) Key() string { return path.Join(cmp.Or(i.Section.ID, i.Section.Label), i.File) }

// A Catalog is all of one person's sections, in the order that they are shown.
type Catalog []Section

// Items returns the carts, section by section, once all have been read. An error is that of a folder
// which could not be read, and comes with the carts of the others.
func (c Catalog) Items() ([]Item, error) {
	items, _, err := c.collect(func(f *Folder) *listing { return f.await(complete) })
	return items, err
}

// Poll is Items for someone who cannot wait. It scans for a moment, and returns what is known so far.
// A cart that has not been read has its file's name as its title. If busy, there is more to do.
func (c Catalog) Poll() (items []Item, busy bool, err error) { return c.collect((*Folder).poll) }

func (c Catalog) collect(list func(*Folder) *listing) (items []Item, busy bool, err error) {
	for _, section := range c {
		now := list(section.Folder)
		for _, entry := range now.entries {
			items = append(items, Item{entry, section, now.companions[entry]})
		}
		busy = busy || now.stage != complete
		if now.err != nil {
			err = fmt.Errorf("%s: %w", section.Label, now.err)
		}
	}
	return items, busy, err
}

// Refresh makes the next request for carts look at the person's own folders.
func (c Catalog) Refresh() {
	for _, section := range c {
		if section.Own {
			section.Folder.Refresh()
		}
	}
}
