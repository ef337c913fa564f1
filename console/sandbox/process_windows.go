package sandbox

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// detached gives the child no console, and so none of its signals.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}

// setNice lowers a process's priority to the class that is nearest to a Unix niceness.
func setNice(process *os.Process, nice int) {
	class := uint32(windows.BELOW_NORMAL_PRIORITY_CLASS)
	if nice == hogNice {
		class = windows.IDLE_PRIORITY_CLASS
	}
	process.WithHandle(func(handle uintptr) { windows.SetPriorityClass(windows.Handle(handle), class) })
}
