//go:build !unix

package client

import "syscall"

// detached returns nil, as nothing here makes ssh fail at once where it would prompt.
func detached() *syscall.SysProcAttr { return nil }
