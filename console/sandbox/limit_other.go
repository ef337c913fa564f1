//go:build !linux

package sandbox

// limitMemory leaves it to the interpreter's own check: only Linux counts mapped memory against a limit.
func limitMemory() error { return nil }
