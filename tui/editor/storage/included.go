package storage

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/merge"
	"tty8/tui/editor/document"
)

// PathOf returns the path of a source's file, as [Files] takes it.
func (f *File) PathOf(s *document.Source) string {
	if s.IsOwn() {
		return f.path
	}
	return filepath.Join(filepath.Dir(f.path), s.Path())
}

// Paths returns the paths of the cart's file and of those that it includes. An untitled cart has none.
func (f *File) Paths(doc *document.Document) (paths []string) {
	if f.path != "" {
		for _, s := range doc.Sources() {
			paths = append(paths, f.PathOf(s))
		}
	}
	return paths
}

// LoadIncluded gives a document the files that its code names, by their paths from the cart's folder.
// One that does not exist is empty until it is saved. One that cannot be read is left out, as checking
// and running the code give the cause and the place.
func (f *File) LoadIncluded(doc *document.Document, paths []string) (err error) {
	if f.path == "" {
		return nil
	}
	var named []*document.Source
	for _, path := range paths {
		path = filepath.ToSlash(path)
		if doc.SourceAt(path) == nil {
			path = f.spelledAsOnDisk(path)
		}
		s := doc.SourceAt(path)
		if s == nil {
			stored, readErr := f.readIncluded(path)
			if readErr != nil {
				continue
			}
			if tooLong := f.CodeLimit().Check(doc.CodeSize() + len(stored.Code)); tooLong != nil {
				err = fmt.Errorf("%s is not open: %w", path, tooLong)
				continue
			}
			s = doc.Include(path, stored.Code, stored)
		}
		if !s.IsOwn() && !slices.Contains(named, s) {
			named = append(named, s)
		}
	}
	doc.SetNamed(named)
	return err
}

// spelledAsOnDisk returns a path from the cart's folder in the letter case that the file has.
func (f *File) spelledAsOnDisk(path string) string {
	folder := f.Near()
	if found, err := filepath.Rel(folder.Path, format.DiskPath(folder, path)); err == nil {
		return filepath.ToSlash(found)
	}
	return path
}

// readIncluded reads a file as the running cart would, so that it reaches no other files than that.
func (f *File) readIncluded(path string) (document.Stored, error) {
	name := filepath.Join(filepath.Dir(f.path), path)
	if f.workspace.Files.Abs(name) == f.workspace.Files.Abs(f.path) {
		return document.Stored{}, errors.New("it is the cart itself")
	}
	data, err := format.ReadRelative(f.Near(), path)
	if errors.Is(err, fs.ErrNotExist) {
		return document.Stored{}, nil
	}
	if err != nil {
		return document.Stored{}, fmt.Errorf("%s: %w", name, err)
	}
	return decodeIncluded(name, data)
}

func decodeIncluded(name string, data []byte) (document.Stored, error) {
	stored := document.Stored{Data: append([]byte{}, data...)}
	cart, err := format.DecodeIncluded(name, data)
	if err == nil {
		stored.Code, stored.LinesBefore = cart.Code, cart.LinesBefore
	}
	return stored, err
}

// syncIncluded is [File.Sync] for one included file. If that has been removed, the document keeps its code.
func (f *File) syncIncluded(s *document.Source, side Side) (changed bool, err error) {
	path, base := f.PathOf(s), s.Stored()
	theirs, err := f.readIncluded(s.Path())
	switch {
	case err != nil && theirs.Data == nil:
		return false, err
	case err != nil && side == Ours: // The next save replaces it.
		s.SetStored(document.Stored{Data: base.Data})
		f.overruled[path] = theirs.Data
		return false, nil
	case err != nil && bytes.Equal(theirs.Data, f.overruled[path]):
		return false, nil
	case err != nil:
		return false, &Conflict{Path: path, Unreadable: err}
	case theirs.Data == nil:
		base.Data = nil
		s.SetStored(base)
		return false, nil
	case base.Data != nil && bytes.Equal(theirs.Data, base.Data):
		return false, nil
	}
	winner, loser := theirs.Code, s.Code()
	if side == Ours {
		winner, loser = loser, winner
	}
	merged, conflicts := merge.Carts(&carts.Cart{Code: base.Code}, &carts.Cart{Code: winner}, &carts.Cart{Code: loser})
	if len(conflicts) > 0 && side == Ask {
		return false, &Conflict{Path: path, Parts: conflicts}
	}
	code := withEndOf(merged.Code, theirs.Code)
	if err := f.CodeLimit().Check(s.Document().CodeSize() + len(code) - len(s.Code())); err != nil {
		return false, &Conflict{Path: path, Unreadable: err}
	}
	s.SetCode(code)
	s.SetStored(theirs)
	return true, nil
}

// withEndOf gives code the white space that another text ends with, which merging does not keep.
func withEndOf(code, other string) string {
	const space = " \t\n"
	return strings.TrimRight(code, space) + other[len(strings.TrimRight(other, space)):]
}

// writeIncluded saves the included files that have changed. Those written before an error stay saved.
func (f *File) writeIncluded(doc *document.Document) error {
	for _, s := range doc.Included() {
		if !s.Unsaved() {
			continue
		}
		path := f.PathOf(s)
		data, err := s.Encode()
		if err != nil {
			return err
		}
		stored, err := decodeIncluded(path, data)
		if err != nil {
			return err
		}
		if folder := f.Near(); !folder.Confined { // A confined one's Write makes folders, within its limits.
			if err := os.MkdirAll(filepath.Join(folder.Path, filepath.Dir(s.Path())), 0o777); err != nil {
				return err
			}
		}
		if err := f.workspace.Files.Write(path, data); err != nil {
			return err
		}
		stored.Code = s.Code() // a cart's format may have added a final newline
		s.SetStored(stored)
	}
	return nil
}

// rebase keeps the included files' paths true once the cart has moved from one path to another.
func (f *File) rebase(doc *document.Document, from, to string) {
	old, current := f.workspace.Files.Near(from).Path, f.workspace.Files.Near(to).Path
	if old == current {
		return
	}
	doc.MovePaths(func(path string) string {
		moved, err := filepath.Rel(current, filepath.Join(old, path))
		if err != nil { // It is on another drive.
			return path
		}
		return filepath.ToSlash(moved)
	})
}
