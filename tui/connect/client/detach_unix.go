//go:build unix

package client

import "syscall"

// detached returns what starts a process that cannot open the terminal.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
