package document

// This file opens the code of a cart that the document's cart loads.

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/include"
)

// OpenLoaded adds the code files of the loaded cart that has the file with a [Source.FileName]. It takes
// them from the files of a [console.Snapshot], and adds nothing if that file is not among them.
func (d *Document) OpenLoaded(name string, files map[string][]byte) {
	if d.folder != nil || d.assets.Folder.Path == "" { // An override limits the document to the files that it has.
		return
	}
	from := &carts.Cart{Name: d.assets.Name, Folder: carts.Folder{Overlay: files}}
	isWanted := func(path string) bool { return strings.EqualFold(format.RelativeName(from, path), name) }
	var paths []string // of the cart and its includes; the longest such list, as an included file may include others
	for _, path := range slices.Sorted(maps.Keys(files)) {
		cart, err := format.OpenRelative(from, path)
		if err != nil {
			cart = &carts.Cart{} // It is bare code.
		}
		if own := append([]string{path}, include.Paths(cart)...); len(own) > len(paths) && slices.ContainsFunc(own, isWanted) {
			paths = own
		}
	}
	var loaded *Source
	for _, path := range paths {
		s := d.open(from.Folder, path)
		if s == nil {
			continue
		}
		if loaded == nil {
			loaded = s
		}
		s.loaded = loaded
	}
}

// open returns the source for a file of a folder, or nil if it cannot be edited here.
func (d *Document) open(folder carts.Folder, path string) *Source {
	onDisk, err := filepath.Rel(d.assets.Folder.Path, format.DiskPath(d.assets.Folder, path))
	if err != nil || onDisk == filepath.Base(d.assets.Name) { // A loaded cart may include a tab of the document's own.
		return nil
	}
	onDisk = filepath.ToSlash(onDisk)
	if s := d.SourceAt(onDisk); s != nil {
		return s
	}
	data, err := format.ReadRelative(folder, path)
	if err != nil {
		return nil
	}
	file, err := format.DecodeIncluded(onDisk, data)
	if err != nil || d.Limit.Check(d.CodeSize()+len(file.Code)) != nil {
		return nil
	}
	return d.Include(onDisk, file.Code, Stored{data, file.Code, file.LinesBefore})
}

// Main returns the source of the cart whose code this one is a part of.
func (s *Source) Main() *Source {
	if s.named || s.loaded == nil {
		return s.doc.Source
	}
	return s.loaded
}

// Program returns the cart of [Source.Main], with any unsaved changes.
func (s *Source) Program() *carts.Cart {
	cart := s.doc.Cart()
	if main := s.Main(); !main.IsOwn() {
		if loaded, err := format.OpenRelative(cart, main.path); err == nil {
			return loaded
		}
	}
	return cart
}
