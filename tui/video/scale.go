package video

import (
	"image"

	"tty8/console"
)

// A placement is a frame fitted into a field of square dots.
type placement struct {
	frame  *console.Frame
	bounds image.Rectangle // the dots that the frame covers
	zoom   int             // dots across a pixel; 0 when there are more pixels than dots
}

func place(frame *console.Frame, field image.Point) placement {
	if frame.Width == 0 || frame.Height == 0 {
		return placement{}
	}
	zoom := min(field.X/frame.Width, field.Y/frame.Height)
	size := image.Pt(frame.Width, frame.Height).Mul(zoom)
	if zoom == 0 {
		size.X = max(min(field.X, field.Y*frame.Width/frame.Height), 1)
		size.Y = max(min(field.Y, field.X*frame.Height/frame.Width), 1)
	}
	corner := field.Sub(size).Div(2)
	corner.Y &^= 1 // On a cell's edge, enlarged pixels are whole cells, which cost less to send.
	return placement{frame, image.Rectangle{Min: corner, Max: corner.Add(size)}, zoom}
}

// at returns the colour of a dot.
func (p *placement) at(x, y int, border console.Color) console.Color {
	if !image.Pt(x, y).In(p.bounds) {
		return border
	}
	x, y = x-p.bounds.Min.X, y-p.bounds.Min.Y
	if p.zoom > 0 {
		return p.frame.At(x/p.zoom, y/p.zoom)
	}
	return p.average(x, y)
}

// average mixes the pixels under a dot by how much of it each covers. Mixing amounts of light
// would be truer, but washes out the dark outlines that make sprites readable.
func (p *placement) average(x, y int) console.Color {
	// In these units a dot is as large as the frame, and a pixel as large as the bounds.
	dot, pixel := image.Pt(p.frame.Width, p.frame.Height), p.bounds.Size()
	left, top := x*dot.X, y*dot.Y
	var red, green, blue int
	for row := top / pixel.Y; row*pixel.Y < top+dot.Y; row++ {
		height := overlap(top, dot.Y, row*pixel.Y, pixel.Y)
		for column := left / pixel.X; column*pixel.X < left+dot.X; column++ {
			area := height * overlap(left, dot.X, column*pixel.X, pixel.X)
			r, g, b := p.frame.At(column, row).RGB()
			red += area * int(r)
			green += area * int(g)
			blue += area * int(b)
		}
	}
	whole := dot.X * dot.Y
	channel := func(sum int) console.Color { return console.Color((sum + whole/2) / whole) }
	return channel(red)<<16 | channel(green)<<8 | channel(blue)
}

func overlap(startA, lengthA, startB, lengthB int) int {
	return min(startA+lengthA, startB+lengthB) - max(startA, startB)
}
