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

// testPicture returns overlapping rectangles of the sizes that the parts of sprites and tiles have.
func testPicture(size image.Point) *console.Frame {
	palette := []console.Color{0x102040, 0x508030, 0xd04040, 0xf0e0c0}
	frame := &console.Frame{Width: size.X, Height: size.Y, Pixels: make([]byte, size.X*size.Y), Palettes: [][]console.Color{palette}}
	random := rand.New(rand.NewPCG(1, 1))
	for range len(frame.Pixels) / 6 {
		corner := image.Pt(random.IntN(size.X), random.IntN(size.Y))
		box := image.Rect(0, 0, 1+random.IntN(3), 1+random.IntN(3)).Add(corner).Intersect(image.Rectangle{Max: size})
		color := byte(random.IntN(len(palette)))
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				frame.Pixels[y*size.X+x] = color
			}
		}
	}
	return frame
}
