package pico8

import (
	"bytes"
	"image"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/console"
	"tty8/console/gfx"
)

var colors = p8file.Colors()

func colorOf(entry byte) console.Color { return colors[entry>>7<<4|entry&15] }

// The values of rasterMode.
const (
	secondOnRows   = 0x10 // the marked rows use the second palette
	secondByMask   = 0x20 // so do pixels for which the hidden right half is not black
	secondGradient = 0x30 // plus a colour, which runs through the second palette down the screen
)

// A display holds the screen unpacked to a byte for each pixel, and the text printed on it.
type display struct {
	pixels  carts.Grid
	packed  bitmap // what the pixels were unpacked from
	printed gfx.TextLog
}

func newDisplay() display { return display{pixels: carts.NewGrid(side, side)} }

// refresh unpacks the screen's rows from top up to end.
func (d *display) refresh(screen *bitmap, top, end int) {
	top, end = min(max(top, 0), side), min(max(end, 0), side)
	rows, known := screen[top*side/2:end*side/2], d.packed[top*side/2:end*side/2]
	if !bytes.Equal(rows, known) {
		copy(known, rows)
		gfx.Unpack(d.pixels.Cells[top*side:end*side], rows)
	}
}

// Show leaves the last picture in place while the next is half drawn.
func (m *machine) Show(frame *console.Frame) {
	if !m.frameHeld {
		m.ShowUnfinished(frame)
	}
}

// ShowUnfinished implements [console.FrameHolder].
func (m *machine) ShowUnfinished(frame *console.Frame) {
	d, r := &m.display, &m.ram
	d.refresh(r.displayed(), 0, side)
	frame.Width, frame.Height = side, side
	frame.Pixels = append(frame.Pixels[:0], d.pixels.Cells...)
	d.printed.Show(d.pixels, 15, frame)

	source := screenTransform(r[screenMode])
	if source == nil {
		r.showPalettes(frame, func(y int) int { return y })
		return
	}
	frame.Text = frame.Text[:0]
	for i := range frame.Pixels {
		p := source(i%side, i/side)
		frame.Pixels[i] = d.pixels.At(p.X, p.Y)
		if r[rasterMode] == secondByMask && d.pixels.At(p.X+side/2, p.Y) != 0 {
			frame.Pixels[i] += 16
		}
	}
	r.showPalettes(frame, func(y int) int { return source(0, y).Y })
}

// screenTransform returns which pixel of memory a mode shows at each place; nil if it is the same.
func screenTransform(mode byte) func(x, y int) image.Point {
	const last = side - 1
	each := func(along func(int) int) func(x, y int) image.Point {
		return func(x, y int) image.Point {
			if mode&1 != 0 {
				x = along(x)
			}
			if mode&2 != 0 {
				y = along(y)
			}
			return image.Pt(x, y)
		}
	}
	mode &^= 0x40
	switch mode {
	case 1, 2, 3:
		return each(func(i int) int { return i / 2 })
	case 5, 6, 7:
		return each(func(i int) int { return min(i, last-i) })
	case 129, 130, 131:
		return each(func(i int) int { return last - i })
	case 133:
		return func(x, y int) image.Point { return image.Pt(y, last-x) }
	case 134:
		return func(x, y int) image.Point { return image.Pt(last-x, last-y) }
	case 135:
		return func(x, y int) image.Point { return image.Pt(last-y, x) }
	}
	return nil
}

func (r *memory) showPalettes(frame *console.Frame, memoryRow func(y int) int) {
	mode, rows := r[rasterMode], 1
	if mode == secondOnRows || mode&0xf0 == secondGradient {
		rows = side
	}
	frame.SetPaletteCount(rows)
	for y := range frame.Palettes {
		row := memoryRow(y)
		marked := int(r[rasterRows+row/8] >> (row % 8) & 1)
		address := screenPalette
		if mode == secondOnRows && marked == 1 {
			address = secondPalette
		}
		palette := r.appendPalette(frame.Palettes[y][:0], address)
		if mode == secondByMask {
			palette = r.appendPalette(palette, secondPalette)
		} else if mode&0xf0 == secondGradient {
			palette[mode&15] = colorOf(r[secondPalette+(row/8+marked)%16])
		}
		frame.Palettes[y] = palette
	}
}

func (r *memory) appendPalette(palette []console.Color, address int) []console.Color {
	for _, entry := range r[address:][:16] {
		palette = append(palette, colorOf(entry))
	}
	return palette
}
