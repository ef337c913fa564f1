//go:build !linux

package sandbox

import "os"

// limitMemory leaves it to the interpreter's own check: only Linux counts mapped memory against a limit.
func limitMemory() error { return nil }

func executable() (string, error) { return os.Executable() }
