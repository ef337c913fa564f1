package paint

import (
	"image"

	"tty8/tui/video"
	"tty8/tui/widget"
)

// maxPixels bounds a side of a picture that is shown as an image. No larger frame can be sent to a connected client.
const maxPixels = 512

// A scale says how large a picture's squares, such as tiles, are on the screen. Lengths on the screen are in
// units: the terminal's pixels for an image, and otherwise dots, one to a column and two to a row.
type scale struct {
	mode   video.Mode  // of the image; Auto for a picture made of characters
	cell   image.Point // the units of one of the terminal's cells
	side   int         // the units of a square
	pixels int         // the picture's pixels to the side of a square
}

func dotScale(columns, pixels int) scale {
	return scale{cell: image.Pt(1, 2), side: columns, pixels: pixels}
}

// scaleFor returns the scale at which squares of so many pixels are about so many columns wide. It is that of an
// image if half blocks would lose pixels and the terminal can show one.
func (p *Picture) scaleFor(c widget.Canvas, columns, pixels int) scale {
	space, ok := p.display.ImageSpace(c, p.settings.Display)
	if !ok || columns >= pixels {
		return dotScale(columns, pixels)
	}
	// A square is never smaller than a cell, or the mouse could not point at every one.
	zoom := max(columns*min(2*space.Cell.X, space.Cell.Y)/(2*pixels), divUp(max(space.Cell.X, space.Cell.Y), pixels))
	return scale{space.Mode, space.Cell, zoom * pixels, pixels}
}

// cellsFor returns the columns and rows that hold some squares.
func (s scale) cellsFor(squares image.Point) image.Point {
	step := s.step()
	return image.Pt(divUp(squares.X*s.side, s.cell.X*step.X)*step.X, divUp(squares.Y*s.side, s.cell.Y*step.Y)*step.Y)
}

// step returns the fewest columns and rows that hold a whole number of pixels. An image may end within a cell.
func (s scale) step() image.Point {
	along := func(cell int) int {
		n := 1
		for !s.mode.IsImage() && n*cell*s.pixels%s.side != 0 {
			n++
		}
		return n
	}
	return image.Pt(along(s.cell.X), along(s.cell.Y))
}

// fit returns the part of a canvas, from its top left, that the picture can fill at a scale, and its size in pixels.
func (p *Picture) fit(c widget.Canvas, s scale) (widget.Canvas, image.Point) {
	size, step := c.Size(), s.step()
	size = image.Pt(size.X-size.X%step.X, size.Y-size.Y%step.Y)
	units := image.Pt(size.X*s.cell.X, size.Y*s.cell.Y)
	if s.mode.IsImage() {
		space, _ := p.display.ImageSpace(c, s.mode)
		most := maxPixels * s.side / s.pixels
		units = image.Pt(min(space.Pixels.X, most), min(space.Pixels.Y, most))
		size = image.Pt(divUp(units.X, s.cell.X), min(divUp(units.Y, s.cell.Y)+1, size.Y)) // A sixel's last band may need the row.
	}
	return c.Part(0, 0, size.X, size.Y), units.Mul(s.pixels).Div(s.side)
}

// squareAt returns the square in the middle of a cell.
func (s scale) squareAt(cell image.Point) image.Point {
	return image.Pt((2*cell.X+1)*s.cell.X, (2*cell.Y+1)*s.cell.Y).Div(2 * s.side)
}

// cellsIn returns the cells that lie wholly within some pixels.
func (s scale) cellsIn(r image.Rectangle) image.Rectangle {
	per := s.cell.Mul(s.pixels)
	return image.Rect(divUp(r.Min.X*s.side, per.X), divUp(r.Min.Y*s.side, per.Y), r.Max.X*s.side/per.X, r.Max.Y*s.side/per.Y)
}

func divUp(a, b int) int { return (a + b - 1) / b }
