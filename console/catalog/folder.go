package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/carts/format"
)

// Interval is how long a folder's list is cached.
const Interval = time.Second

// BundledOwner is the owner of the bundled carts.
const BundledOwner = "bundled"

const firstGame = "bro"

// CartName returns a file's name without its ending, if that is a cart's in any letter case.
// Hidden files, such as an editor's drafts, are not carts.
func CartName(file string) (name string, ok bool) {
	if name, _, ok := format.CutEnding(file); ok && file[0] != '.' {
		return name, true
	}
	return "", false
}

// A Folder is the carts at the top of a file system. Any number of goroutines may share it.
type Folder struct {
	files     fs.FS // nil if the entries never change
	owner     func(file string) string
	publisher func(owner string) string      // nil unless its carts are published
	locate    func(file string) carts.Folder // nil if its carts can reach no other file

	mu      sync.Mutex
	scanned time.Time
	known   map[string]version // by file
	entries []*Entry
	err     error
}

// A version is a file as it was when it was read.
type version struct {
	info  fs.FileInfo
	entry *Entry
}

func (v version) matches(info fs.FileInfo) bool {
	return v.info != nil && v.info.Size() == info.Size() && v.info.Mode() == info.Mode() && v.info.ModTime().Equal(info.ModTime())
}

// NewFolder returns a folder whose carts have one owner. It need not exist yet.
func NewFolder(files fs.FS, owner string) *Folder {
	return &Folder{files: files, owner: func(string) string { return owner }}
}

// NewPublishedFolder returns a folder of various owners' carts. Each is credited to its owner, by
// the name that publisher gives, in place of the author that it claims.
func NewPublishedFolder(files fs.FS, owner func(file string) string, publisher func(owner string) string) *Folder {
	return &Folder{files: files, owner: owner, publisher: publisher}
}

// WithLocator says where a cart finds the files that it names, and returns f. Call it before any other method.
func (f *Folder) WithLocator(locate func(file string) carts.Folder) *Folder {
	f.locate = locate
	return f
}

// Bundled returns the games that are built in, the one to play first at the top.
func Bundled() *Folder {
	others := slices.DeleteFunc(bundled.Games(), func(name string) bool { return name == firstGame })
	return builtIn(slices.Insert(others, 0, firstGame))
}

// Demos returns the demos that are built in.
func Demos() *Folder { return builtIn(bundled.Demos()) }

// Starters returns the starters that are games already.
func Starters() *Folder { return builtIn(bundled.StarterGames()) }

func builtIn(names []string) *Folder {
	f := &Folder{}
	for _, name := range names {
		f.entries = append(f.entries, newEntry(name, name, BundledOwner, func() (*carts.Cart, error) { return bundled.Open(name) }))
	}
	return f
}

// Entries returns the carts by title, as they were at most an [Interval] ago. A cart keeps its
// entry until its file changes. Nothing returned may be modified.
func (f *Folder) Entries() ([]*Entry, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.files != nil && time.Since(f.scanned) >= Interval {
		f.scan()
		f.scanned = time.Now()
	}
	return f.entries, f.err
}

// Refresh makes the next call of Entries look at the files.
func (f *Folder) Refresh() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.scanned = time.Time{}
}

func (f *Folder) scan() {
	files, err := fs.ReadDir(f.files, ".")
	f.err = err
	if errors.Is(err, fs.ErrNotExist) {
		f.err = nil
	}
	old := f.known
	f.known, f.entries = make(map[string]version, len(old)), nil
	for _, listed := range files {
		file := listed.Name()
		name, ok := CartName(file)
		if !ok {
			continue
		}
		info, err := fs.Stat(f.files, file) // which follows a link
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		v := old[file]
		if owner := f.owner(file); !v.matches(info) || v.entry.Owner != owner {
			v = version{info, newEntry(name, file, owner, func() (*carts.Cart, error) { return f.read(file) })}
			if f.publisher != nil {
				v.entry.Author, v.entry.Publisher = "", f.publisher(owner)
			}
		}
		if _, unread := errors.AsType[*fs.PathError](v.entry.Problem); !unread { // a read error is not cached, so the next scan retries
			f.known[file] = v
		}
		if isPlainImage := v.entry.Problem != nil && strings.EqualFold(file[len(name):], format.PictureEnding); !isPlainImage {
			f.entries = append(f.entries, v.entry)
		}
	}
	slices.SortStableFunc(f.entries, func(a, b *Entry) int {
		return strings.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title))
	})
}

func (f *Folder) read(file string) (*carts.Cart, error) {
	switch info, err := fs.Stat(f.files, file); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // a pipe would never open
		return nil, fmt.Errorf("%s is not an ordinary file", file)
	case info.Size() > format.MaxSize: // which spares reading every large picture in a folder
		return nil, fmt.Errorf("%s is too big: the limit is %d MB", file, format.MaxSize>>20)
	}
	opened, err := f.files.Open(file)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	data, err := format.ReadAll(opened)
	if err != nil {
		return nil, &format.Error{File: file, Err: err}
	}
	cart, err := format.Decode(file, data)
	if err == nil && f.locate != nil {
		cart.Folder = f.locate(file)
	}
	return cart, err
}
