package suspend

import (
	"errors"
	"os"
	"path/filepath"

	"tty8/carts/safefile"
)

// Files is the folder of a [Store]. Every change goes through it, so that a server can apply a quota.
type Files interface {
	Path() string
	// Write replaces a file wholly or not at all, and makes the folder if it is missing.
	Write(name string, data []byte) error
	// Append adds to a file that exists.
	Append(name string, data []byte) error
	Remove(name string) error
}

// Local returns the store in a data folder on this machine.
func Local(dataDir string) *Store { return NewStore(folder(filepath.Join(dataDir, "games"))) }

type folder string

func (f folder) Path() string { return string(f) }

func (f folder) Write(name string, data []byte) error {
	return safefile.WriteAll(filepath.Join(f.Path(), name), data)
}

func (f folder) Append(name string, data []byte) error {
	file, err := os.OpenFile(filepath.Join(f.Path(), name), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func (f folder) Remove(name string) error {
	defer os.Remove(f.Path()) // which fails unless it is empty
	return os.Remove(filepath.Join(f.Path(), name))
}
