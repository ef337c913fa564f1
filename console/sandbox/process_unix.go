//go:build unix

package sandbox

import (
	"os"
	"syscall"
	"time"
)

// detached puts the child in a process group of its own, which the terminal's signals do not reach.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// setNice lowers the priority of all of a detached process's threads.
func setNice(process *os.Process, nice int) {
	syscall.Setpriority(syscall.PRIO_PGRP, process.Pid, nice)
}

// standardInput does not block: a read that did would keep the cart off the process's one thread.
func standardInput() *os.File {
	syscall.SetNonblock(syscall.Stdin, true)
	return os.NewFile(uintptr(syscall.Stdin), "requests")
}

func cpuTime() time.Duration {
	var used syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
