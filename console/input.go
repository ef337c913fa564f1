package console

import (
	"slices"
	"strings"
)

// Players is the number of pads on every machine.
const Players = 4

// Buttons is a set of pad buttons. Each machine maps them to its own numbers.
type Buttons uint8

// The buttons of a pad.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	A
	B
	X
	Y
)

var buttonNames = [...]string{"left", "right", "up", "down", "a", "b", "x", "y"}

// ButtonNamed returns the button that input scripts and key settings call name.
func ButtonNamed(name string) (Buttons, bool) {
	i := slices.Index(buttonNames[:], name)
	if i < 0 {
		return 0, false
	}
	return 1 << i, true
}

// String joins the buttons' names with "+".
func (b Buttons) String() string {
	var names []string
	for i, name := range buttonNames {
		if b&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, "+")
}

// Input is the state of every control during one tick.
type Input struct {
	Pads  [Players]Buttons
	Keys  []string // by a browser's names: "ArrowLeft", "a", " "
	Mouse Mouse
	Menu  MenuPress // a tick with one only runs that item

	// Repeats promises that the next request is a tick with the same input, unless this tick
	// [Output.Stops] or fails. A cart in another process can then run both in one turn, which is cheaper.
	// Unless it stops or fails, this tick's output may have an older frame.
	Repeats bool
}

// A MenuItem is a cart's own entry in the pause menu.
type MenuItem struct {
	Number int // from 1
	Label  string
}

// A MenuPress is Left, Right or A, pressed on an item. The zero MenuPress is none.
type MenuPress struct {
	Item   int
	Button Buttons
}

// Devices is a set of the kinds of input besides pads. A cart is sent only those that it reads, so
// that the terminal keeps its own use of the mouse, and recordings stay short.
type Devices uint8

// The devices.
const (
	MouseDevice Devices = 1 << iota
	KeyboardDevice
)

// Mouse is the pointer, in the machine's pixels.
type Mouse struct {
	Present             bool // false until the pointer has been over the screen
	X, Y                int
	Left, Middle, Right bool
	Wheel               int // notches turned during this tick; up is positive
}
