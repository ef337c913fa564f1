package bundled

import (
	"fmt"
	"io/fs"
	"slices"

	"tty8/carts"
)

// StarterInfo names a cart that is meant to be copied and changed.
type StarterInfo struct {
	Name  string // as [Starter] and [Open] take it
	Title string // as a menu shows it
}

// Starters returns the starters in the order of a menu, the simplest first.
func Starters() []StarterInfo {
	return []StarterInfo{
		{"blank", "O8 blank"},
		{"platformer", "O8 platformer"},
	}
}

// Starter returns a fresh copy of a starter. The error for any other name wraps [fs.ErrNotExist].
func Starter(name string) (*carts.Cart, error) {
	if !isStarter(name) {
		return nil, fmt.Errorf("starter %q: %w", name, fs.ErrNotExist)
	}
	return Open(name)
}

func isStarter(name string) bool {
	return slices.ContainsFunc(Starters(), func(s StarterInfo) bool { return s.Name == name })
}
