package media

import (
	"bytes"
	"compress/lzw"
	"image"
	"math/bits"
	"slices"

	"tty8/console"
)

// unchanged stands for a pixel that an image leaves as it was. It is no colour.
const unchanged console.Color = 1 << 24

// An imageEncoder makes the images of a GIF, each of only what has changed since the one before.
type imageEncoder struct {
	before, now   []console.Color // the whole screen
	patch         []console.Color // the changed area
	table         colorTable
	tooManyColors bool // an image has overflowed the colour table, so later ones leave unchanged pixels transparent
	row           []byte
	lzw           lzw.Writer
	packed        bytes.Buffer
	out           []byte
}

// encode returns the next image, which is valid until the next call.
func (p *imageEncoder) encode(frame *console.Frame, scale, delay int) []byte {
	area := p.diff(frame)
	if !p.patchWithGaps(area, frame.Width) && !p.tooManyColors {
		p.patchWhole(area, frame.Width)
	}
	wanted := p.table.index(p.patch)
	if wanted == maxColors+1 && !p.tooManyColors { // perhaps only for the gaps
		p.patchWhole(area, frame.Width)
		wanted = p.table.index(p.patch)
	}
	if wanted > maxColors {
		p.tooManyColors = true
		p.recordSubstitutes(area, frame.Width)
	}
	depth := max(bits.Len(uint(len(p.table.colors)-1)), 2)
	p.compress(area.Dx(), scale, depth)

	const keepUnder, hasClear, hasTable = 1 << 2, 1, 1 << 7
	flags, clearIndex := byte(keepUnder), slices.Index(p.table.colors, unchanged)
	if clearIndex >= 0 {
		flags |= hasClear
	}
	out := appendWords(append(p.out[:0], '!', 0xf9, 4, flags), delay)
	out = append(out, byte(max(clearIndex, 0)), 0, ',')
	out = appendWords(out, area.Min.X*scale, area.Min.Y*scale, area.Dx()*scale, area.Dy()*scale)
	out = append(out, hasTable|byte(depth-1))
	for _, color := range p.table.colors {
		r, g, b := color.RGB()
		out = append(out, r, g, b)
	}
	out = append(out, make([]byte, 3*(1<<depth-len(p.table.colors)))...)
	out = append(out, byte(depth))
	for block := range slices.Chunk(p.packed.Bytes(), 0xff) {
		out = append(append(out, byte(len(block))), block...)
	}
	p.out = append(out, 0)
	return p.out
}

// diff makes frame the current one, and returns the area in which it differs, which is never empty.
func (p *imageEncoder) diff(frame *console.Frame) (area image.Rectangle) {
	if p.now == nil {
		p.now = slices.Repeat([]console.Color{unchanged}, len(frame.Pixels))
		p.before = slices.Clone(p.now)
	}
	p.before, p.now = p.now, p.before
	for y := range frame.Height {
		palette, start := frame.Palette(y), y*frame.Width
		left, right := frame.Width, 0
		for x, pixel := range frame.Pixels[start:][:frame.Width] {
			p.now[start+x] = palette[pixel]
			if palette[pixel] != p.before[start+x] {
				left, right = min(left, x), x+1
			}
		}
		if left < right {
			area = area.Union(image.Rect(left, y, right, y+1))
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// patchWithGaps fills the patch with unchanged pixels left transparent, and reports whether that helps.
// Long runs compress best, so a run of one colour is drawn whole if any of it has changed. Where
// nearly every run has, as in a scroll, gaps would only break up the patterns that repeat.
func (p *imageEncoder) patchWithGaps(area image.Rectangle, width int) bool {
	p.patch = p.patch[:0]
	var runs, gappedRuns int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		now, before := p.now[y*width:][area.Min.X:area.Max.X], p.before[y*width:][area.Min.X:area.Max.X]
		for x := 0; x < len(now); runs++ {
			start, color := x, unchanged
			for ; x < len(now) && now[x] == now[start]; x++ {
				if now[x] != before[x] {
					color = now[x]
				}
			}
			if start == 0 || color != p.patch[len(p.patch)-1] {
				gappedRuns++
			}
			for range x - start {
				p.patch = append(p.patch, color)
			}
		}
	}
	return gappedRuns*10 <= runs*9
}

func (p *imageEncoder) patchWhole(area image.Rectangle, width int) {
	p.patch = p.patch[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		p.patch = append(p.patch, p.now[y*width:][area.Min.X:area.Max.X]...)
	}
}

// recordSubstitutes remembers the colours that were drawn in place of others, so that later images correct them.
func (p *imageEncoder) recordSubstitutes(area image.Rectangle, width int) {
	for i, pixel := range p.table.pixels {
		if color := p.table.colors[pixel]; color != unchanged {
			p.now[(area.Min.Y+i/area.Dx())*width+area.Min.X+i%area.Dx()] = color
		}
	}
}

// compress enlarges and packs the indexed patch. A write to memory cannot fail.
func (p *imageEncoder) compress(width, scale, depth int) {
	p.packed.Reset()
	p.lzw.Reset(&p.packed, lzw.LSB, depth)
	for pixels := range slices.Chunk(p.table.pixels, width) {
		p.row = p.row[:0]
		for _, pixel := range pixels {
			for range scale {
				p.row = append(p.row, pixel)
			}
		}
		for range scale {
			p.lzw.Write(p.row)
		}
	}
	p.lzw.Close()
}
