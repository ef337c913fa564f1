package cells

import (
	"image"
	"math/bits"

	"tty8/console"
)

// A span is the pixels under one row, or one column, of cells.
type span struct {
	first   int
	samples []samples // those that fall in each pixel, from the first
	// Each pixel belongs to the one span that has its middle.
	firstOwn int
	middles  []samples // the line of samples nearest to the middle of each such pixel
}

// spans divides pixels among cells of count samples each. The pixels stretch over covered dots, of
// which a cell has dots. line is the first line of samples, and step shifts it to the next.
func spans(pixels, cells, covered, dots, count int, line samples, step int) []span {
	all := make([]span, cells)
	// In these units a sample is sampleSize long, and a pixel is pixelSize.
	sampleSize, pixelSize := 2*pixels*dots, 2*covered*count
	for cell := range all {
		s, start := &all[cell], cell*count*sampleSize
		middleOf := func(pixel int) int { return pixel*pixelSize + pixelSize/2 - start }
		add := func(pixel, sample int) {
			for len(s.samples) <= pixel-s.first {
				s.samples = append(s.samples, 0)
			}
			s.samples[pixel-s.first] |= line << (sample * step)
		}
		under := func(sample int) int { return min((start+sample*sampleSize+sampleSize/2)/pixelSize, pixels-1) }
		s.firstOwn = (start + pixelSize/2 - 1) / pixelSize
		s.first = min(under(0), s.firstOwn)
		for sample := range count {
			add(under(sample), sample)
		}
		for pixel := s.firstOwn; pixel < pixels && middleOf(pixel) < count*sampleSize; pixel++ {
			middle := middleOf(pixel) / sampleSize
			add(pixel, middle) // A small pixel may lie between two samples.
			s.middles = append(s.middles, line<<(middle*step))
		}
	}
	return all
}

// A patch is the samples of a cell that have one colour.
type patch struct {
	samples samples
	color   console.Color
	weight  int32 // what each sample counts for
}

func (s samples) count() int32 { return int32(bits.OnesCount64(uint64(s))) }

// appendPatches adds a patch for each colour under a cell.
func appendPatches(patches []patch, frame *console.Frame, across, down *span) []patch {
	for i, row := range down.samples {
		y := down.first + i
		palette, pixels := frame.Palette(y), frame.Pixels[y*frame.Width+across.first:][:len(across.samples)]
	nextPixel:
		for x, column := range across.samples {
			color := palette[pixels[x]]
			for p := range patches {
				if patches[p].color == color {
					patches[p].samples |= row & column
					continue nextPixel
				}
			}
			patches = append(patches, patch{row & column, color, 1})
		}
	}
	return patches
}

// Least error alone would drop a bullet, a star or a thin line, as every glyph is larger than they are.
const (
	detailContrast = 80 * 80 * distanceUnit // the least distance from its ground at which a detail is kept
	detailReach    = 2                      // how many pixels away the ground is looked for
	speckWeight    = 20                     // outweighs the wrong samples of a quadrant, and the price of its bytes
	lineWeight     = 4                      // the most that a line's samples are multiplied by
	lineSamples    = 40                     // what they need count for in all, to outweigh half of a cell
)

// weighDetails gives extra weight to specks and lines on plain ground. A speck gets a patch of its own.
func weighDetails(patches []patch, frame *console.Frame, across, down *span) []patch {
	colors, width := len(patches), frame.Width
	for i, middleRow := range down.middles {
		y := down.firstOwn + i
		row := frame.Pixels[y*width:][:width]
		above := frame.Pixels[beside(y, -detailReach, frame.Height)*width:][:width]
		below := frame.Pixels[beside(y, detailReach, frame.Height)*width:][:width]
		for j, middleColumn := range across.middles {
			x := across.firstOwn + j
			before, after := beside(x, -detailReach, width), beside(x, detailReach, width)
			pixel, left, right := row[x], row[before], row[after]
			narrow, low := pixel != left && left == right, pixel != above[x] && above[x] == below[x]
			if !narrow && !low {
				continue
			}
			palette := frame.Palette(y)
			color := palette[pixel]
			switch {
			case narrow && low && left == above[x] && left == above[before] && left == below[after]:
				if len(patches) < colors+2 && distance(color, palette[left]) >= detailContrast {
					patches = append(patches, patch{middleRow & middleColumn, color, speckWeight})
				}
			case colors == 2 && (low && pixel == left && pixel == right || narrow && pixel == above[x] && pixel == below[x]):
				line, ground := &patches[0], &patches[1]
				if line.color != color {
					line, ground = ground, line
				}
				if distance(color, ground.color) >= detailContrast {
					line.weight = max(min(lineWeight, lineSamples/line.samples.count()), 1)
				}
			}
		}
	}
	return patches
}

// beside returns the position an offset from another, or the opposite way if that is not below limit.
func beside(position, offset, limit int) int {
	if uint(position+offset) < uint(limit) {
		return position + offset
	}
	return min(max(position-offset, 0), limit-1)
}

// spansOf returns the spans of a placement's columns and rows.
func spansOf(pixels image.Point, at Placement) (across, down []span) {
	dots := at.Tiling.dots()
	across = spans(pixels.X, at.Area.Dx(), at.dots.X, dots.X, sampleColumns, firstColumn, 1)
	if at.Tiling.hasEveryMask() {
		// Both of a dot's rows are sampled at its middle. Apart they would often tie, and lose a row of pixels.
		return across, spans(pixels.Y, at.Area.Dy(), at.dots.Y, dots.Y, dots.Y, firstRow|firstRow<<sampleColumns, 2*sampleColumns)
	}
	return across, spans(pixels.Y, at.Area.Dy(), at.dots.Y, dots.Y, at.Tiling.sampleRows(), firstRow, sampleColumns)
}
