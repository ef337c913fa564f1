//go:build unix

package identity

import "syscall"

// inode returns the number that a file keeps when it is renamed, or 0.
func inode(path string) uint64 {
	var stat syscall.Stat_t
	if syscall.Stat(path, &stat) != nil {
		return 0
	}
	return stat.Ino
}
