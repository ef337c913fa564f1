package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// A draft is the temporary file that is renamed over the real one. Its name holds its writer's process id.
const (
	draftPrefix, draftSuffix = ".tty8-", ".tmp"
	draftFlags               = os.O_WRONLY | os.O_CREATE | os.O_EXCL
)

// IsDraft reports whether a file's name is that of a write which never finished, or has yet to.
func IsDraft(name string) bool {
	return strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix)
}

func draftBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprint(draftPrefix, os.Getpid(), "-", rand.Text(), draftSuffix))
}

// removeAbandonedDrafts deletes from a folder what writers left when they were killed.
func removeAbandonedDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if IsDraft(entry.Name()) && !writerIsRunning(entry.Name()) {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func writerIsRunning(draft string) bool {
	digits, _, _ := strings.Cut(strings.TrimPrefix(draft, draftPrefix), "-")
	pid, err := strconv.Atoi(digits)
	if err != nil {
		return false
	}
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
