// Package keystate asks the operating system whether a key is down, for terminals that do not
// report releases. It needs no privileges, and offers no way to list the keys that are down.
package keystate

import "github.com/gdamore/tcell/v2"

// A Key is a key as a terminal names it, without modifiers.
type Key struct {
	Code tcell.Key
	Rune rune // in lower case, when Code is tcell.KeyRune
}

// A Code is a system's number for a physical key.
type Code int

// A Keyboard is one source of key state. It may not be the keyboard that the terminal is typed at.
// It is not safe for concurrent use.
type Keyboard interface {
	// Name is the system's name, for people to read.
	Name() string
	// Codes returns the physical keys that may have typed a key, the likeliest first.
	Codes(Key) []Code
	// IsDown reports whether a key is down. It is false if the system does not answer.
	IsDown(Code) bool
	Close()
}
