//go:build !unix && !windows

package safefile

import (
	"io/fs"
	"os"
)

// A browser has no other processes, and no owners.

func tryLock(string) (unlock func(), ok bool) { return func() {}, true }

func copyOwner(*os.File, fs.FileInfo) {}
