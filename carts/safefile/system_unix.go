//go:build unix

package safefile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// tryLock reports false only if someone else holds the lock. A folder that cannot be locked at all,
// as on some network file systems, must still be saved in.
func tryLock(dir string) (unlock func(), ok bool) {
	folder, err := os.Open(dir)
	if err != nil {
		return func() {}, true
	}
	if errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		folder.Close()
		return nil, false
	}
	return func() {
		// A child that is being started shares the descriptor, so closing alone may not unlock.
		syscall.Flock(int(folder.Fd()), syscall.LOCK_UN)
		folder.Close()
	}, true
}

// copyOwner gives f the old file's owner and group, as far as this user may.
func copyOwner(f *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		f.Chown(-1, int(stat.Gid))
		f.Chown(int(stat.Uid), -1)
	}
}
