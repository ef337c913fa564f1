package storage

import (
	"fmt"
	"os"
	"path/filepath"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/safefile"
)

// Local is all the files of this machine, from the current folder.
type Local struct{}

// Read implements [Files].
func (Local) Read(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would never open
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := format.ReadAll(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

// Write implements [Files].
func (Local) Write(path string, data []byte) error { return safefile.Write(path, data) }

// Lock implements [Files].
func (Local) Lock(path string) (unlock func(), err error) { return safefile.Lock(path) }

// List implements [Files].
func (Local) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(filepath.Clean(folder))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
		if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil && info.IsDir() {
			names[i] += "/"
		}
	}
	return names, err
}

// Near implements [Files].
func (l Local) Near(path string) carts.Folder { return carts.Folder{Path: l.Abs(filepath.Dir(path))} }

// Abs implements [Files].
func (Local) Abs(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
