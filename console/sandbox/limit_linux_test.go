package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"tty8/console"
)

func TestTheChildIsConfined(t *testing.T) {
	pid := started(t, setupOf("")).child.cmd.Process.Pid
	limits, _ := os.ReadFile(fmt.Sprintf("/proc/%d/limits", pid))
	if !regexp.MustCompile(fmt.Sprintf(`Max data size +%d `, hardLimit)).Match(limits) {
		t.Errorf("its limits are\n%s", limits)
	}
	if group, _ := syscall.Getpgid(pid); group != pid {
		t.Error("it would get the terminal's signals")
	}
}

func TestNothingIsLeftBehind(t *testing.T) {
	descriptors := func() int {
		open, _ := filepath.Glob("/proc/self/fd/*")
		return len(open)
	}
	started(t, setupOf("")).Close() // the runtime opens some of its own
	before := descriptors()
	for i := range 4 {
		r := started(t, setupOf(""))
		process := r.child.cmd.Process
		pid := process.Pid
		if i%2 == 0 {
			r.Close()
		} else {
			process.Kill()
			r.Tick(console.Input{})
		}
		if _, err := os.Stat(fmt.Sprint("/proc/", pid)); err == nil {
			t.Errorf("process %d remains", pid)
		}
	}
	if after := descriptors(); after != before {
		t.Errorf("%d descriptors are open, and %d were", after, before)
	}
}
