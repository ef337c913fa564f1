// Package safefile replaces files so that a crash or a full disk never leaves half of one.
package safefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data, or leaves it as it was. It keeps the file's mode,
// writes through a symbolic link, and refuses a file that is read-only.
func Write(path string, data []byte) error { return withDraft(path, data, os.Rename) }

// Probe returns the error that Write would most likely give, and changes nothing.
func Probe(path string) error {
	return withDraft(path, nil, func(draft, _ string) error { return os.Remove(draft) })
}

// withDraft writes data to a new file beside the one at path, and hands both to finish.
func withDraft(path string, data []byte, finish func(draft, path string) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	fail := func(cause error) error { return &fs.PathError{Op: "write", Path: path, Err: cause} }
	old, err := os.Stat(path)
	switch { // a rename would not ask
	case err == nil && !old.Mode().IsRegular():
		return fail(errors.New("it is not an ordinary file"))
	case err == nil && old.Mode()&0o200 == 0:
		return fail(errors.New("the file is read-only"))
	}
	draft := filepath.Join(filepath.Dir(path), ".tty8-"+rand.Text()+".tmp")
	if err = writeDraft(draft, data, old); err == nil {
		err = finish(draft, path)
	}
	if err != nil {
		os.Remove(draft)
		return fail(errors.Unwrap(err)) // without the draft's name
	}
	return nil
}

// writeDraft gives the new file the mode of the old one, if there is one.
func writeDraft(path string, data []byte, old fs.FileInfo) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer f.Close()
	if old != nil {
		if err := f.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}
