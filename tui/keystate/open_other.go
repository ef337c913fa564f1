//go:build !linux && !darwin && !windows

package keystate

// Open returns the keyboards that can be asked, of which this system has none.
func Open() []Keyboard { return nil }
