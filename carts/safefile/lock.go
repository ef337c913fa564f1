package safefile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"
)

// A holder that is suspended must not freeze everyone else, so the wait for a lock has an end.
const lockTimeout, lockRetry = 5 * time.Second, 2 * time.Millisecond

// Lock keeps every other caller, in this process or another, from the file at path until unlock is
// called, so that the file can be read, merged and written as one step. The file need not exist.
//
// The lock is on the file's folder, because a write replaces the file itself. So hold it briefly,
// and hold one at a time.
func Lock(path string) (unlock func(), err error) {
	dir := filepath.Dir(followLinks(path))
	for deadline := time.Now().Add(lockTimeout); time.Now().Before(deadline); time.Sleep(lockRetry) {
		if unlock, ok := tryLock(dir); ok {
			return unlock, nil
		}
	}
	return nil, &fs.PathError{Op: "write", Path: path, Err: errors.New("another tty8 is saving in that folder, and has not finished")}
}

func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
