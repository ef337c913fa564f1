package bitmap

import (
	"slices"

	"tty8/console"
)

// SixelBand is the height of a sixel. Some terminals round an image up to a multiple of it.
const SixelBand = 6

// A Sixel encodes frames as sixel images. Its zero value is ready to use, and it keeps its buffers.
type Sixel struct {
	FewColors bool // the terminal may have only 16 colour registers

	picture indexed
	columns []byte // for each colour and each column of the frame, its bits in one band
}

// Append adds to out an image at the cursor, with each pixel zoom times as large.
// Colours that the terminal has no room for are merged with similar ones.
func (s *Sixel) Append(out []byte, frame *console.Frame, zoom int) []byte {
	for bits := 8; !s.picture.convert(frame, bits) || s.FewColors && len(s.picture.colors) > 16; bits-- {
	}
	// With "1" the terminal does not clear the area first, which would flicker.
	out = append(out, "\x1bP0;1q\"1;1"...)
	height := frame.Height * zoom
	out = appendField(appendField(out, ";", frame.Width*zoom), ";", height)
	for i, color := range s.picture.colors {
		r, g, b := color.RGB()
		out = appendField(appendField(out, "#", i), ";2;", percent(r))
		out = appendField(appendField(out, ";", percent(g)), ";", percent(b))
	}
	size := len(s.picture.colors) * frame.Width
	s.columns = slices.Grow(s.columns[:0], size)[:size]
	for top := 0; top < height; top += SixelBand {
		out = s.appendBand(out, frame.Width, top, min(SixelBand, height-top), zoom)
		out[len(out)-1] = '-'
	}
	return append(out[:len(out)-1], "\x1b\\"...) // A last new line could scroll the screen.
}

func percent(channel uint8) int { return (int(channel)*100 + 127) / 255 }

// appendBand adds a pass over the band for each colour in it, each ending in a carriage return.
func (s *Sixel) appendBand(out []byte, width, top, rows, zoom int) []byte {
	clear(s.columns)
	var ends [maxColors]int // the column after the last that has the colour
	for row := 0; row < rows; {
		y := (top + row) / zoom
		next := min((y+1)*zoom-top, rows)
		bits := byte(1<<next - 1<<row)
		for x, color := range s.picture.pixels[y*width:][:width] {
			s.columns[int(color)*width+x] |= bits
			ends[color] = max(ends[color], x+1)
		}
		row = next
	}
	for color, end := range ends[:len(s.picture.colors)] {
		if end > 0 {
			out = appendRuns(appendField(out, "#", color), s.columns[color*width:][:end], zoom)
			out = append(out, '$')
		}
	}
	return out
}

func appendRuns(out, columns []byte, zoom int) []byte {
	for len(columns) > 0 {
		same := 1
		for same < len(columns) && columns[same] == columns[0] {
			same++
		}
		repeats := same * zoom
		if repeats > 3 {
			out, repeats = appendField(out, "!", repeats), 1
		}
		for range repeats {
			out = append(out, '?'+columns[0])
		}
		columns = columns[same:]
	}
	return out
}
