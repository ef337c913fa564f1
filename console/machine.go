package console

import (
	"image"

	"tty8/lua"
	"tty8/lua/syntax"
)

// A Machine describes one kind of console. Code outside its own package knows it only by this.
type Machine struct {
	Name    string // as in --machine
	Title   string // as people write it
	Screen  image.Point
	Sheet   image.Point // in pixels
	Map     image.Point // in cells
	Palette []Color
	Buttons Buttons // those that its pads have
	Dialect syntax.Dialect
	API     []lua.Section // its functions, without Lua's own library

	// Boot builds the hardware, loads the cart's assets, and defines the API in the host's
	// Lua. It runs none of the cart's code. An error means that the cart does not fit.
	Boot func(*Host) (Hardware, error)
}

// Hardware is a machine with a cart in it.
type Hardware interface {
	// Start runs the cart's compiled top-level code, and whatever else precedes the first tick.
	Start(main lua.Value) error
	// Tick runs the cart's code for one tick.
	Tick(Input) error
	// Show writes the screen into frame, reusing its memory.
	Show(frame *Frame)
	// Mix overwrites samples with the next tick's sound.
	Mix(samples []Sample)
}
