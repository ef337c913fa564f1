package video

import (
	"fmt"
	"slices"
	"strings"

	"tty8/tui/term"
	"tty8/tui/video/cells"
)

// A Mode is a way to show a frame in a terminal.
type Mode uint8

// The modes, from the most wanted to the least.
const (
	Auto     Mode = iota // the best of the others for the terminal and the space
	Blocks               // two pixels to a cell
	Kitty                // an image, by kitty's graphics protocol
	Sixel                // an image, in sixels
	Octants              // eight pixels to a cell, in two colours
	Sextants             // six pixels to a cell, in two colours
	Scaled               // scaled to fit, in block elements that every font has
)

// Modes returns every mode.
func Modes() []Mode { return []Mode{Auto, Blocks, Kitty, Sixel, Octants, Sextants, Scaled} }

var modeNames = []string{"auto", "blocks", "kitty", "sixel", "octants", "sextants", "scaled"}

// String returns the name that [ParseMode] takes.
func (m Mode) String() string { return modeNames[m] }

// ParseMode returns the mode with a name.
func ParseMode(name string) (Mode, error) {
	if i := slices.Index(modeNames, name); i >= 0 {
		return Mode(i), nil
	}
	return Auto, fmt.Errorf("there is no display mode %q: choose from %s", name, strings.Join(modeNames, ", "))
}

// IsImage reports whether the mode sends pictures as images, not as cells.
func (m Mode) IsImage() bool { return m == Kitty || m == Sixel }

// tiling returns the glyphs of a mode. Those of Scaled stand in for an image.
func (m Mode) tiling() cells.Tiling {
	switch m {
	case Blocks:
		return cells.Halves
	case Octants:
		return cells.Octants
	case Sextants:
		return cells.Sextants
	}
	return cells.Quadrants
}

// ConfirmedBy reports whether a terminal is known to show the mode.
func (m Mode) ConfirmedBy(caps term.Capabilities) bool {
	switch m {
	case Kitty:
		return caps.KittyImages
	case Sixel:
		return caps.Sixel && knowsCell(caps) // or nothing could keep it within its cells
	case Octants:
		return caps.Octants
	case Sextants:
		return caps.Sextants
	}
	return true
}

// possibleIn reports whether the mode is worth trying. Only the person can tell whether their font has
// a mode's glyphs, or whether images get through a multiplexer that says nothing of the terminal around it.
func (m Mode) possibleIn(caps term.Capabilities) bool {
	return !m.IsImage() || m.ConfirmedBy(caps) || m == Kitty && caps.MaybeKittyImages || m == Sixel && caps.MaybeSixel && knowsCell(caps)
}
