//go:build !linux

package sandbox

import "os/exec"

// startUnhurried is a plain start: only Linux lets a process's timers be late.
func startUnhurried(cmd *exec.Cmd) error { return cmd.Start() }
