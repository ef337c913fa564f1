package sandbox

import (
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"tty8/console"
)

// hardLimit stops a cart that allocates too fast for the interpreter's own check.
const hardLimit = 4 * console.MemoryLimit * memoryScale

func limitMemory() error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return err
	}
	limit.Cur = min(limit.Cur, hardLimit)
	return syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
}

// executable returns the running binary, even after an upgrade has replaced its file.
func executable() (string, error) { return "/proc/self/exe", nil }

// timerSlack is how late a child's timers may be. None needs to be exact, and Go's monitor
// thread would otherwise wake every 20 µs, which costs as much as a small cart does.
const timerSlack = 50 * time.Millisecond

// startWithTimerSlack starts a process with timerSlack, which it inherits from the thread that starts it.
func startWithTimerSlack(cmd *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0, 0, 0)
	defer unix.Prctl(unix.PR_SET_TIMERSLACK, 0, 0, 0, 0) // 0 is the thread's default
	return cmd.Start()
}
