package sandbox

import (
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// timerSlack is how late a child's timers may be. It has no use for any, but Go's monitor thread
// would otherwise wake every 20 µs during a tick, and that costs as much as a small cart does.
const timerSlack = 4 * time.Millisecond

// startUnhurried starts a process with timerSlack, which it inherits from the thread that starts it.
func startUnhurried(cmd *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0, 0, 0)
	defer unix.Prctl(unix.PR_SET_TIMERSLACK, 0, 0, 0, 0) // 0 is the thread's default
	return cmd.Start()
}
