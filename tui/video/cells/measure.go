package cells

import (
	"image"
	"math"
	"math/rand/v2"

	"tty8/console"
)

// MeasureError returns the RMS error, from 0 to 255, between a picture of some size and what a placement
// shows of it. It compares the middles of pixels, as the eye minds a lost pixel but not an edge
// that is slightly out. It measures a test picture, so that the result does not vary as a game is played.
func MeasureError(pixels image.Point, at Placement) float64 {
	frame := testPicture(pixels)
	across, down := spansOf(pixels, at)
	var f fitter
	f.setTiling(at.Tiling)
	p := pen{colors: [2]console.Color{noColor, noColor}}
	var total, count float64
	for y := range down {
		for x := y % 3; x < len(across); x += 3 { // A third of the cells are enough.
			f.patches = appendPatches(f.patches[:0], frame, &across[x], &down[y])
			best := f.fit(nil, &p, 0)
			for i, row := range down[y].middles {
				for j, column := range across[x].middles {
					shown := best.paper
					if best.shape.ink&row&column != 0 {
						shown = best.ink
					}
					total += float64(distance(shown, frame.At(across[x].firstOwn+j, down[y].firstOwn+i)))
					count++
				}
			}
		}
	}
	return math.Sqrt(total / max(count, 1) / distanceUnit)
}

// testPicture returns random pixels in two colours. That is the detail of letters and small sprites,
// in which sets of glyphs differ; all are alike in having two colours to a cell.
func testPicture(size image.Point) *console.Frame {
	frame := &console.Frame{Width: size.X, Height: size.Y, Pixels: make([]byte, size.X*size.Y), Palettes: [][]console.Color{{black, white}}}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range frame.Pixels {
		frame.Pixels[i] = byte(random.IntN(2))
	}
	return frame
}
