// Package catalog lists the carts that a person can see: the bundled games and demos, and those in folders.
//
// A [Folder] reads a cart once for each time that it changes, however many people look.
// A [Section] is one person's view of a folder, and a [Catalog] is all of their sections.
package catalog

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
)

const maxHeader = 200 // characters

// An Entry describes a cart. Its text comes from a file, and may hold any bytes at all.
type Entry struct {
	Name      string // the file's, without its ending
	File      string // within its folder
	Title     string // the name, if the cart gives none
	Author    string // as the cart claims; empty if it has a Publisher
	Publisher string // who put it in a published folder. No part of the cart decides this
	About     string
	Machine   string // as people write it
	Owner     string // whose cart it is, for keeping its saves apart
	Problem   error  // why it cannot be played

	open func() (*carts.Cart, error)
}

// Open reads the cart as it is now.
func (e *Entry) Open() (*carts.Cart, *console.Machine, error) {
	cart, err := e.open()
	if err != nil {
		return nil, nil, err
	}
	machine, err := machines.For(cart)
	return cart, machine, err
}

func newEntry(name, file, owner string, open func() (*carts.Cart, error)) *Entry {
	e := &Entry{Name: name, File: file, Title: name, Owner: owner, open: open}
	cart, machine, err := e.Open()
	e.Problem = err
	if err == nil {
		// Copied, so that an entry does not keep its cart's code alive.
		short := func(text string) string { return fmt.Sprintf("%.*s", maxHeader, text) }
		title, author := cart.Credits()
		e.Title, e.Author, e.About, e.Machine = cmp.Or(short(title), name), short(author), short(cart.About()), machine.Title
	}
	return e
}

// A Section is a folder as one person sees it.
type Section struct {
	Folder *Folder
	Label  string
	Own    bool   // the person edits its carts in place, not copies of them
	Path   string // of an own folder, as the person's editor names it
}

// An Item is a cart in a section. Two are equal if they are one version of one file.
type Item struct {
	*Entry
	Section Section
}

// A Catalog is all of one person's sections, in the order that they are shown.
type Catalog []Section

// Items returns the carts, section by section. An error is that of a folder which could not be read,
// and comes with the carts of the others.
func (s Catalog) Items() (items []Item, err error) {
	for _, section := range s {
		entries, problem := section.Folder.Entries()
		for _, entry := range entries {
			items = append(items, Item{entry, section})
		}
		if problem != nil {
			err = fmt.Errorf("%s: %w", section.Label, problem)
		}
	}
	return items, err
}

// Refresh makes the next call of Items reread the person's own folders.
func (s Catalog) Refresh() {
	for _, section := range s {
		if section.Own {
			section.Folder.Refresh()
		}
	}
}

// Find returns the cart with a name or a file name. It prefers the person's own, then an earlier
// section's, and only then another letter case. If there is none, the error wraps [fs.ErrNotExist].
func (s Catalog) Find(name string) (Item, error) {
	items, err := s.Items()
	for _, matches := range []func(Item) bool{
		func(i Item) bool { return i.Section.Own && (i.Name == name || i.File == name) },
		func(i Item) bool { return i.Name == name || i.File == name },
		func(i Item) bool { return strings.EqualFold(i.Name, name) || strings.EqualFold(i.File, name) },
	} {
		if i := slices.IndexFunc(items, matches); i >= 0 {
			return items[i], nil
		}
	}
	return Item{}, cmp.Or(err, error(notFoundError(name)))
}

type notFoundError string

func (m notFoundError) Error() string { return fmt.Sprintf("there is no cart %q", string(m)) }
func (notFoundError) Unwrap() error   { return fs.ErrNotExist }
