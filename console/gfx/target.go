package gfx

import (
	"image"

	"tty8/carts"
)

// A Target is what a rasteriser in another package needs to draw as a canvas would.
type Target struct {
	Screen      carts.Grid
	Clip        image.Rectangle // within the screen
	Camera      image.Point
	ColorMask   byte
	Palette     *[256]byte // by colour, after the mask
	Transparent *[256]bool // likewise
}

// Target returns the canvas's screen and its present state.
func (c *Canvas) Target() Target {
	return Target{c.screen, c.clip, c.Camera, c.colorMask, &c.palette, &c.transparent}
}
