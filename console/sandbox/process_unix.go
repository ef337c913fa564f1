//go:build unix

package sandbox

import (
	"os"
	"runtime"
	"syscall"
)

// detached puts the child in a process group of its own, which the terminal's signals do not reach.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// setNice sets the niceness of all of a detached process's threads to this process's plus steps.
func setNice(process *os.Process, steps int) {
	syscall.Setpriority(syscall.PRIO_PGRP, process.Pid, niceness(0)+steps)
}

func niceness(pid int) int {
	priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, pid)
	if runtime.GOOS == "linux" { // whose system call counts from the other end
		return 20 - priority
	}
	return priority
}
