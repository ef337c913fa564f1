package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/console/catalog"
)

// MaxPublished is how many carts one person may have in everyone's lobby.
const MaxPublished = 32

// publicName allows only ASCII, so that a name cannot imitate another.
var publicName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)

// ErrGuest refuses a guest something that would have to be kept.
var ErrGuest = errors.New("nothing is kept for a guest: connect with an SSH key (ssh-keygen makes one)")

// A publication is a file in its owner's published folder, which is what makes it theirs.
type publication struct{ owner, file string }

// nameKey returns the cart name of a file: in lower case, and without its extension.
func nameKey(file string) string {
	if name, ok := catalog.CartName(file); ok {
		file = name
	}
	return strings.ToLower(file)
}

func (d *Dir) publishedDir(owner string) string {
	return filepath.Join(d.dir, peopleDir, owner, "published")
}

func (d *Dir) pathOf(p publication) string { return filepath.Join(d.publishedDir(p.owner), p.file) }

// Near returns where a published cart finds those that it loads: among its owner's.
func (g Gallery) Near(file string) carts.Folder {
	owner := g.Owner(file)
	if owner == "" {
		return carts.Folder{}
	}
	return carts.Folder{Path: g.data.publishedDir(owner), Confined: true}
}

// publication finds a published cart, unless the host has removed its file. The caller holds the
// publishing lock.
func (d *Dir) publication(name string) (publication, bool) {
	p, ok := d.published[nameKey(name)]
	if !ok {
		return p, false
	}
	_, err := os.Lstat(d.pathOf(p))
	return p, !errors.Is(err, fs.ErrNotExist)
}

// Publish shows everyone a cart, under a file name that is free or is the person's already.
func (p *Person) Publish(file string, data []byte) error {
	d, name := p.data, nameKey(file)
	switch _, isCart := catalog.CartName(file); {
	case p.Guest:
		return ErrGuest
	case !isCart || !publicName.MatchString(name):
		return errors.New("a published name has up to 40 of a-z, 0-9, - and _, and starts with a letter or a digit")
	case slices.Contains(bundled.Names(), name):
		return fmt.Errorf("%s is the name of a bundled cart: choose another", name)
	}
	d.publishing.Lock()
	defer d.publishing.Unlock()
	old, exists := d.publication(file)
	switch {
	case exists && old.owner != p.ID:
		return fmt.Errorf("someone else has published a cart as %s: choose another name", name)
	case !exists && len(p.Published()) >= MaxPublished:
		return fmt.Errorf("you have published %d carts, which is the limit: unpublish one first", MaxPublished)
	}
	if !exists {
		if err := p.noteFirstPublished(name); err != nil {
			return err
		}
	}
	fresh := publication{p.ID, strings.ToLower(file)}
	if err := p.write(d.publishedDir(p.ID), fresh.file, data, requested); err != nil {
		return err
	}
	d.published[name] = fresh
	if exists && old != fresh { // it had another ending
		return namedError(old.file, os.Remove(d.pathOf(old)))
	}
	return nil
}

// Unpublish takes one of the person's carts out of the lobby, and frees its name.
func (p *Person) Unpublish(name string) error {
	d := p.data
	d.publishing.Lock()
	defer d.publishing.Unlock()
	old, exists := d.publication(name)
	if !exists || old.owner != p.ID {
		return fmt.Errorf("you have published no cart as %s", name)
	}
	return d.unpublish(old)
}

// TakeDown unpublishes anyone's cart, and returns the name that it had and its owner's ID.
func (d *Dir) TakeDown(name string) (published, owner string, err error) {
	d.publishing.Lock()
	defer d.publishing.Unlock()
	old, exists := d.publication(name)
	if !exists {
		return "", "", fmt.Errorf("nobody has published a cart as %s", name)
	}
	return nameKey(name), old.owner, d.unpublish(old)
}

// unpublish removes a publication. The caller holds the publishing lock.
func (d *Dir) unpublish(p publication) error {
	if err := os.Remove(d.pathOf(p)); err != nil {
		return namedError(p.file, err)
	}
	delete(d.published, nameKey(p.file))
	return nil
}

// Published returns the names of the person's published carts.
func (p *Person) Published() (names []string) {
	files, _ := os.ReadDir(p.data.publishedDir(p.ID))
	for _, file := range files {
		if name, ok := catalog.CartName(file.Name()); ok {
			names = append(names, name)
		}
	}
	return names
}

// A Gallery is everyone's published carts, as one folder.
type Gallery struct{ data *Dir }

// Gallery returns the published carts.
func (d *Dir) Gallery() Gallery { return Gallery{d} }

// Owner returns the ID of the person who published a file.
func (g Gallery) Owner(file string) string {
	g.data.publishing.RLock()
	defer g.data.publishing.RUnlock()
	return g.data.published[nameKey(file)].owner
}

// Open implements [fs.FS], for files.
func (g Gallery) Open(file string) (fs.File, error) {
	owner := g.Owner(file)
	if owner == "" {
		return nil, namedError(file, fs.ErrNotExist)
	}
	opened, err := os.OpenInRoot(g.data.publishedDir(owner), file)
	if err != nil {
		return nil, namedError(file, err)
	}
	return opened, nil
}

// ReadDir implements [fs.ReadDirFS].
func (g Gallery) ReadDir(name string) (entries []fs.DirEntry, err error) {
	if name != "." {
		return nil, namedError(name, fs.ErrNotExist)
	}
	g.data.publishing.RLock()
	defer g.data.publishing.RUnlock()
	for _, p := range g.data.published {
		if info, err := os.Lstat(g.data.pathOf(p)); err == nil {
			entries = append(entries, fs.FileInfoToDirEntry(info))
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}
