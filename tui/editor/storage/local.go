package storage

import (
	"fmt"
	"os"
	"path/filepath"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/safefile"
)

// Local implements [Files] on the local file system, relative to the current folder.
type Local struct{}

func (Local) Read(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // opening a named pipe would block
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

func (Local) Write(path string, data []byte) error { return safefile.Write(path, data) }

func (Local) Lock(path string) (unlock func(), err error) { return safefile.Lock(path) }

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

func (l Local) Near(path string) carts.Folder { return carts.Folder{Path: l.Abs(filepath.Dir(path))} }

func (Local) Abs(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
