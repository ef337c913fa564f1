//go:build !linux

package sandbox

import (
	"os"
	"os/exec"
)

// limitMemory leaves it to the interpreter's own check: only Linux counts mapped memory against a limit.
func limitMemory() error { return nil }

func executable() (string, error) { return os.Executable() }

// startWithTimerSlack is a plain start, because only Linux has timer slack.
func startWithTimerSlack(cmd *exec.Cmd) error { return cmd.Start() }
