package bitmap

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"

	"tty8/console"
)

// PNG's numbers for kinds of pixel, and for the ways to predict a row.
const (
	colorRGB, colorIndexed = 2, 3
	filterNone, filterUp   = 0, 2
)

// A pngEncoder enlarges as it encodes. image/png would need the large picture, and would pack each
// of its pixels; here a repeated row costs next to nothing.
type pngEncoder struct {
	picture     indexed
	row, repeat []byte // one of the frame's rows, and the filtered row that repeats it
	deflated    bytes.Buffer
	deflater    *zlib.Writer
	file        []byte
}

// A padding extends an image to the right and down, to at least a size.
type padding struct {
	size  image.Point
	color console.Color
}

// encode returns a file that is valid until the next call.
func (e *pngEncoder) encode(frame *console.Frame, zoom int, pad padding) []byte {
	size := image.Pt(frame.Width, frame.Height).Mul(zoom)
	pad.size = image.Pt(max(pad.size.X, size.X), max(pad.size.Y, size.Y))
	fits, padIndex := e.picture.convert(frame, 8), 0
	if fits && pad.size != size {
		padIndex = e.picture.number(pad.color, 0xffffff) - 1
	}
	kind, depth := byte(colorIndexed), byte(8)
	padPixel := []byte{byte(padIndex)}
	if !fits || padIndex >= maxColors {
		kind, padPixel = colorRGB, appendRGB(nil, pad.color)
	} else if len(e.picture.colors) <= 16 {
		depth = 4
	}
	e.file = append(e.file[:0], "\x89PNG\r\n\x1a\n"...)
	e.chunk("IHDR", func(out []byte) []byte {
		out = binary.BigEndian.AppendUint32(out, uint32(pad.size.X))
		out = binary.BigEndian.AppendUint32(out, uint32(pad.size.Y))
		return append(out, depth, kind, 0, 0, 0)
	})
	if kind == colorIndexed {
		e.chunk("PLTE", func(out []byte) []byte {
			for _, color := range e.picture.colors {
				out = appendRGB(out, color)
			}
			return out
		})
	}
	e.deflate(frame, zoom, kind, depth, pad.size, padPixel)
	e.chunk("IDAT", func(out []byte) []byte { return append(out, e.deflated.Bytes()...) })
	e.chunk("IEND", func(out []byte) []byte { return out })
	return e.file
}

func (e *pngEncoder) chunk(name string, appendBody func([]byte) []byte) {
	start := len(e.file)
	e.file = appendBody(append(append(e.file, 0, 0, 0, 0), name...))
	binary.BigEndian.PutUint32(e.file[start:], uint32(len(e.file)-start-8))
	e.file = binary.BigEndian.AppendUint32(e.file, crc32.ChecksumIEEE(e.file[start+4:]))
}

// deflate compresses the rows. Neither the level nor a write to memory can fail.
func (e *pngEncoder) deflate(frame *console.Frame, zoom int, kind, depth byte, size image.Point, padPixel []byte) {
	if e.deflater == nil {
		e.deflater, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed)
	}
	e.deflated.Reset()
	e.deflater.Reset(&e.deflated)
	for y := range frame.Height {
		e.row = append(e.row[:0], filterNone)
		for x := range frame.Width {
			for range zoom {
				if kind == colorRGB {
					e.row = appendRGB(e.row, frame.At(x, y))
				} else {
					e.row = append(e.row, e.picture.pixels[y*frame.Width+x])
				}
			}
		}
		for range size.X - frame.Width*zoom {
			e.row = append(e.row, padPixel...)
		}
		e.writeRow(depth, zoom)
	}
	if rows := size.Y - frame.Height*zoom; rows > 0 {
		e.row = append(append(e.row[:0], filterNone), bytes.Repeat(padPixel, size.X)...)
		e.writeRow(depth, rows)
	}
	e.deflater.Close()
}

// writeRow compresses the current row, a number of times.
func (e *pngEncoder) writeRow(depth byte, times int) {
	if depth == 4 {
		e.row = e.row[:1+packNibbles(e.row[1:])]
	}
	if len(e.repeat) != len(e.row) {
		e.repeat = slices.Concat([]byte{filterUp}, make([]byte, len(e.row)-1))
	}
	e.deflater.Write(e.row)
	for range times - 1 {
		e.deflater.Write(e.repeat)
	}
}

// packNibbles puts two pixels in each byte, and returns how many bytes that takes.
func packNibbles(pixels []byte) int {
	for i, pixel := range pixels {
		if i%2 == 0 {
			pixels[i/2] = pixel << 4
		} else {
			pixels[i/2] |= pixel
		}
	}
	return (len(pixels) + 1) / 2
}

func appendRGB(out []byte, c console.Color) []byte {
	r, g, b := c.RGB()
	return append(out, r, g, b)
}
