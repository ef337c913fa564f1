// Package safefile replaces files so that a crash or a full disk never leaves half of one.
package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A Writer is [WriteAll], or something that stands before it, such as a quota.
type Writer func(path string, data []byte) error

// Do writes a file. A nil Writer uses [WriteAll].
func (w Writer) Do(path string, data []byte) error {
	if w == nil {
		return WriteAll(path, data)
	}
	return w(path, data)
}

// WriteAll is [Write], after making any folders that are missing.
func WriteAll(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return Write(path, data)
}

// Write replaces the file at path with data, or leaves it as it was. It keeps the file's mode and owner,
// writes through a symbolic link, and refuses a file that is read-only.
func Write(path string, data []byte) error { return withDraft(path, data, os.Rename) }

// Create is [Write] for a new file: it fails with [fs.ErrExist] if anything has the name.
func Create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
	}
	return withDraft(path, data, func(draft, _ string) error {
		err := os.Link(draft, path)
		if _, missing := os.Lstat(path); err != nil && missing != nil { // as on a memory stick, which has no links
			return os.Rename(draft, path)
		}
		os.Remove(draft)
		return err
	})
}

// Same reports whether two paths lead to one file, as by a link or where letter case does not matter.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Probe returns the error that Write would most likely give, and changes nothing.
func Probe(path string) error {
	return withDraft(path, nil, func(draft, _ string) error { return os.Remove(draft) })
}

// WriteIn replaces a file in a root with data, or leaves it as it was. Only its owner may read it.
func WriteIn(root *os.Root, name string, data []byte) error {
	draft := draftBeside(name)
	f, err := root.OpenFile(draft, draftFlags, 0o600)
	if err == nil {
		err = fill(f, data, nil)
	}
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		root.Remove(draft)
		return &fs.PathError{Op: "write", Path: name, Err: errors.Unwrap(err)}
	}
	return nil
}

// withDraft writes data to a new file beside the one at path, and hands both to finish.
func withDraft(path string, data []byte, finish func(draft, path string) error) error {
	path = followLinks(path)
	removeAbandonedDrafts(filepath.Dir(path))
	fail := func(cause error) error { return &fs.PathError{Op: "write", Path: path, Err: cause} }
	old, err := os.Stat(path)
	switch { // a rename would not ask
	case err == nil && !old.Mode().IsRegular():
		return fail(errors.New("it is not an ordinary file"))
	case err == nil && old.Mode()&0o200 == 0:
		return fail(errors.New("the file is read-only"))
	}
	draft := draftBeside(path)
	f, err := os.OpenFile(draft, draftFlags, 0o666)
	if err == nil {
		err = fill(f, data, old)
	}
	if err == nil {
		err = finish(draft, path)
	}
	if err != nil {
		os.Remove(draft)
		return fail(errors.Unwrap(err)) // without the draft's name
	}
	return nil
}

// fill writes and closes a draft. It gives it the mode and owner of the old file, if there is one.
func fill(f *os.File, data []byte, old fs.FileInfo) error {
	defer f.Close()
	if old != nil {
		copyOwner(f, old)
		if err := f.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}
