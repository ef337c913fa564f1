package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tty8/carts/safefile"
)

// A Store is a folder in which one feature keeps its files, such as suspended games. Nobody can
// reach it with a file command. Its methods take paths within it, and no error says where it is.
type Store struct {
	owner *Person
	dir   string
	kind  writeKind
}

// Store returns the person's folder for a feature, which counts towards their quota.
func (p *Person) Store(feature string) Store {
	return Store{p, filepath.Join(p.dir, feature), automatic}
}

// Store returns the whole arcade's folder for a feature, which counts towards its total.
func (d *Dir) Store(feature string) Store { return d.shared.Store(feature) }

// Path returns where the store is on disk. Write there only through the store.
func (s Store) Path() string { return s.dir }

// Read returns a file's contents.
func (s Store) Read(name string) ([]byte, error) {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return nil, namedError(name, err)
	}
	defer root.Close()
	data, err := root.ReadFile(name)
	return data, namedError(name, err)
}

// Write replaces a file wholly or not at all, and makes any folders that it needs.
func (s Store) Write(name string, data []byte) error {
	return s.owner.write(s.dir, name, data, s.kind)
}

// Append adds to a file that exists. A crash may leave only the start of the data.
func (s Store) Append(name string, data []byte) error {
	s.owner.writing.Lock()
	defer s.owner.writing.Unlock()
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return namedError(name, err)
	}
	defer root.Close()
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return namedError(name, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return namedError(name, err)
	}
	if err := s.owner.reserve(onDisk(info.Size()+int64(len(data)))-cost(info), s.kind); err != nil {
		return err
	}
	_, err = file.Write(data)
	return namedError(name, err)
}

// Remove removes a file, and any folders that this leaves empty.
func (s Store) Remove(name string) error { return s.owner.remove(s.dir, name) }

// List returns the names in one of the store's folders, in order. A folder that does not exist has none.
func (s Store) List(folder string) (names []string, err error) {
	entries, err := fs.ReadDir(os.DirFS(s.dir), folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return slices.DeleteFunc(names, safefile.IsTemp), namedError(folder, err)
}
