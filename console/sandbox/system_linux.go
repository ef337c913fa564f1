package sandbox

import (
	"syscall"

	"tty8/console"
)

// hardLimit stops what allocates too fast for the interpreter's own check, which names the line.
const hardLimit = 4 * console.MemoryLimit

func limitMemory() error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return err
	}
	limit.Cur = min(limit.Cur, hardLimit)
	return syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
}

// executable is this very program, even once an upgrade has put another in its place.
func executable() (string, error) { return "/proc/self/exe", nil }
