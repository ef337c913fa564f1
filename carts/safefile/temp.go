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

// A write goes to a temporary file, which is renamed over the real one. Its name holds its writer's process id.
const (
	tempPrefix, tempSuffix = ".tty8-", ".tmp"
	tempFlags              = os.O_WRONLY | os.O_CREATE | os.O_EXCL
)

// IsTemp reports whether a file's name is that of a temporary file, from a write in progress or one that was killed.
func IsTemp(name string) bool {
	return strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix)
}

func tempBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprint(tempPrefix, os.Getpid(), "-", rand.Text(), tempSuffix))
}

// removeAbandonedTemps deletes the temporary files in a folder whose processes have ended.
func removeAbandonedTemps(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if IsTemp(entry.Name()) && !writerIsRunning(entry.Name()) {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func writerIsRunning(temp string) bool {
	digits, _, _ := strings.Cut(strings.TrimPrefix(temp, tempPrefix), "-")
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
