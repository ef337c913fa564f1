package video

import (
	"image"

	"tty8/console"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

// An ImageSpace is the room for an image on a canvas, for a caller that makes its frame to fit.
type ImageSpace struct {
	Mode   Mode
	Pixels image.Point // the largest image
	Cell   image.Point // the pixels of a cell
}

// ImageSpace returns the room on a canvas, if the requested mode and the terminal allow an image.
func (d *Display) ImageSpace(canvas widget.Canvas, requested Mode) (ImageSpace, bool) {
	_, rows := canvas.Screen.Size()
	c := conditions{Capabilities: d.terminal.Capabilities(), space: canvas.Size(), atBottom: canvas.Area.Max.Y >= rows}
	for _, mode := range []Mode{Kitty, Sixel} {
		if requested == mode && mode.possibleIn(c.Capabilities) {
			return ImageSpace{mode, c.imageField(mode), c.cell()}, true
		}
	}
	for _, mode := range []Mode{Kitty, Sixel} {
		if (requested == Auto || requested.IsImage()) && mode.ConfirmedBy(c.Capabilities) {
			return ImageSpace{mode, c.imageField(mode), c.cell()}, true
		}
	}
	return ImageSpace{}, false
}

// Stretch returns the cells of a still picture that fills a space exactly, in the requested mode's glyphs.
// Neither may be empty. The caller puts them on the screen, and so may draw over them. They are valid until
// the display is next used.
func (d *Display) Stretch(space image.Point, frame *console.Frame) *cells.Grid {
	c := conditions{Capabilities: d.terminal.Capabilities(), frame: frame, space: space}
	mode, isExact := d.Mode, c.zoom(Blocks) > 0
	if isExact {
		mode = Blocks
	} else if mode == Auto || mode.IsImage() {
		mode = d.glyphs.best(&c)
	}
	d.grid.Reset(space, backdrop())
	d.renderer.Still = true
	d.renderer.Draw(&d.grid, frame, mode.tiling().Stretch(image.Rectangle{Max: space}))
	d.renderer.Still = false
	if !isExact && !c.TrueColor {
		d.palette.Reduce(&d.grid)
	}
	return &d.grid
}
