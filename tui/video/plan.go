package video

import (
	"image"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/video/bitmap"
	"tty8/tui/video/cells"
)

// The longest sides of an image, in pixels. xterm crops a larger sixel, and a larger PNG takes
// more than a frame's time to make and to unpack.
const maxSixelSide, maxKittySide = 1000, 2048

// A setting is everything that decides how a frame is shown, but the wish.
type setting struct {
	term.Capabilities
	frame    *console.Frame // not empty
	room     image.Point    // in cells; not empty
	atBottom bool           // the room's last row is the screen's
	slow     bool
}

// choose returns the mode to show for a wish. A mode of glyphs can always be scaled down, but an
// image that cannot be shown gives way to what Auto would use.
func (s *setting) choose(wish Mode) Mode {
	switch {
	case wish != Auto && !wish.IsImage(), wish.IsImage() && s.suits(wish):
		return wish
	case s.slow && s.suits(Kitty):
		return Kitty
	}
	for mode := Blocks; mode < Scaled; mode++ {
		if s.suits(mode) && (mode != Sextants || s.tooNarrowToScale()) {
			return mode
		}
	}
	return Scaled
}

// tooNarrowToScale reports whether a picture in its true shape would have fewer rows than one in
// sextants, which stretch it by a third. Only that is worth the stretch.
func (s *setting) tooNarrowToScale() bool { return 3*s.room.X < 2*s.frame.Width }

func (s *setting) suits(mode Mode) bool { return mode.confirmedBy(s.Capabilities) && s.zoom(mode) > 0 }

// zoom returns how many whole times the frame fits across the room in a mode.
func (s *setting) zoom(mode Mode) int {
	cell := s.cell()
	var field image.Point
	switch mode {
	case Scaled:
		return 0
	case Kitty:
		field = image.Pt(min(s.room.X*cell.X, maxKittySide), min(s.room.Y*cell.Y, maxKittySide))
	case Sixel:
		field = image.Pt(min(s.room.X*cell.X, maxSixelSide), min(s.imageRoom(mode).Y*cell.Y, maxSixelSide))
		field.Y -= field.Y % bitmap.SixelBand
	default:
		return mode.tiling().Zoom(s.frame, s.room)
	}
	return min(field.X/s.frame.Width, field.Y/s.frame.Height)
}

// imageRoom leaves out the screen's last row for a sixel, as the cursor ends up below it.
func (s *setting) imageRoom(mode Mode) image.Point {
	if mode == Sixel && s.atBottom {
		return s.room.Sub(image.Pt(0, 1))
	}
	return s.room
}

// imagePixels returns the size of the image in a mode that suits.
func (s *setting) imagePixels(mode Mode) image.Point {
	return image.Pt(s.frame.Width, s.frame.Height).Mul(s.zoom(mode))
}

// imageArea returns the cells of the room that the image touches.
func (s *setting) imageArea(mode Mode) image.Rectangle {
	pixels, cell := s.imagePixels(mode), s.cell()
	if mode == Sixel {
		pixels.Y = divUp(pixels.Y, bitmap.SixelBand) * bitmap.SixelBand
	}
	size := image.Pt(divUp(pixels.X, cell.X), divUp(pixels.Y, cell.Y))
	return cells.Centred(size, image.Rectangle{Max: s.imageRoom(mode)})
}

// cell returns the pixels of a cell, or a usual size if the terminal has not said.
func (s *setting) cell() image.Point {
	if knowsCell(s.Capabilities) {
		return s.CellPixels
	}
	return image.Pt(8, 16)
}

func knowsCell(caps term.Capabilities) bool { return caps.CellPixels.X > 0 && caps.CellPixels.Y > 0 }

func divUp(a, b int) int { return (a + b - 1) / b }
