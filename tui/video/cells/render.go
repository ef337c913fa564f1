package cells

import (
	"image"

	"tty8/console"
)

// Size returns the fewest cells that have a dot for each pixel of a frame.
func (t Tiling) Size(frame *console.Frame) image.Point {
	return t.cellsFor(image.Pt(frame.Width, frame.Height))
}

func (t Tiling) cellsFor(dots image.Point) image.Point {
	cell := t.dots()
	return image.Pt((dots.X+cell.X-1)/cell.X, (dots.Y+cell.Y-1)/cell.Y)
}

// Zoom returns how many whole times a frame, which must not be empty, fits across space cells.
func (t Tiling) Zoom(frame *console.Frame, space image.Point) int {
	cell := t.dots()
	return min(space.X*cell.X/frame.Width, space.Y*cell.Y/frame.Height)
}

// A Renderer draws frames on grids. Its zero value is ready to use, and it keeps its buffers.
type Renderer struct {
	resampler resampler
	captioner captioner
	dots      []sum // those of one row of cells
}

// Sharp draws the frame in the middle of the grid, enlarged by whole steps, and returns the cells
// that it takes. It must fit.
func (r *Renderer) Sharp(grid *Grid, frame *console.Frame, tiling Tiling) image.Rectangle {
	zoom := tiling.Zoom(frame, grid.Size)
	covered := image.Pt(frame.Width, frame.Height).Mul(zoom)
	area := Centred(tiling.cellsFor(covered), image.Rectangle{Max: grid.Size})
	if tiling == Halves {
		drawHalves(grid, area, frame, zoom)
	} else {
		r.draw(grid, area, frame, covered, tiling)
	}
	return area
}

// Smooth draws the frame as large as fits in space, a part of the grid that is not empty, given the
// shape of a cell, and returns the cells that it takes. Printed text becomes the terminal's own.
func (r *Renderer) Smooth(grid *Grid, frame *console.Frame, tiling Tiling, space image.Rectangle, cell image.Point) image.Rectangle {
	// A picture of this many columns and rows would have square pixels.
	wide, high := frame.Width*cell.Y, frame.Height*cell.X
	size := image.Pt(
		min(max(divRound(space.Dy()*wide, high), 1), space.Dx()),
		min(max(divRound(space.Dx()*high, wide), 1), space.Dy()),
	)
	area := Centred(size, space)
	r.captioner.layOut(frame, area, grid.Size)
	covered := image.Pt(size.X*tiling.dots().X, size.Y*tiling.dots().Y)
	r.draw(grid, area, r.captioner.erase(frame), covered, tiling)
	r.captioner.print(grid)
	return area
}

// draw stretches the frame over the covered dots of area, and fits a glyph to each cell.
func (r *Renderer) draw(grid *Grid, area image.Rectangle, frame *console.Frame, covered image.Point, tiling Tiling) {
	cell := tiling.dots()
	width, count := area.Dx()*cell.X, cell.X*cell.Y
	r.resampler.reset(frame, covered, image.Pt(width, area.Dy()*cell.Y))
	r.dots = resized(r.dots, width*cell.Y+count)
	field, own := r.dots[:width*cell.Y], r.dots[width*cell.Y:]
	for y := range area.Dy() {
		for row := range cell.Y {
			r.resampler.row(field[row*width:][:width], y*cell.Y+row)
		}
		cells := grid.Row(area.Min.Y + y)[area.Min.X:area.Max.X]
		for x := range cells {
			for row := range cell.Y {
				for column := range cell.X {
					own[row*cell.X+column] = field[row*width+x*cell.X+column]
				}
			}
			cells[x] = tiling.fit(own)
		}
	}
}

// drawHalves is the usual case, and has no colours to choose: a cell has two pixels at most.
func drawHalves(grid *Grid, area image.Rectangle, frame *console.Frame, zoom int) {
	line := func(dot int) ([]byte, []console.Color) {
		y := min(dot/zoom, frame.Height-1)
		return frame.Pixels[y*frame.Width:][:frame.Width], frame.Palette(y)
	}
	shape := Halves.shape(0b10)
	for y := range area.Dy() {
		upper, upperColors := line(2 * y)
		lower, lowerColors := line(2*y + 1)
		cells := grid.Row(area.Min.Y + y)[area.Min.X:area.Max.X]
		for x := 0; x < len(upper); { // by runs, which are long in most pictures
			start, above, below := x, upper[x], lower[x]
			for x++; x < len(upper) && upper[x] == above && lower[x] == below; x++ {
			}
			cell, run := shape.colored(lowerColors[below], upperColors[above]), cells[start*zoom:x*zoom]
			for i := range run {
				run[i] = cell
			}
		}
	}
}

// Centred returns a rectangle of some size in the middle of space.
func Centred(size image.Point, space image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(space.Min).Add(space.Size().Sub(size).Div(2))
}

// divRound divides a number that is not negative, to the nearest whole.
func divRound(a, b int) int { return (a + b/2) / b }
