// Package pngfile puts a text cart into a picture and gets it out again, as docs/machines/cart-format.md
// describes. Other consoles' picture carts share its reading of chunks and pixels.
//
// The cart lies in the pixels, where it survives an image host that strips a file's extra chunks. Only
// one that is too large for them goes into a chunk.
package pngfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
)

const (
	magic     = "tty8cart"
	version   = 1
	cartChunk = "ttYc"
	maxPixels = 1 << 20
	advice    = "Get the original file"
)

var (
	// ErrNoCart is the error for an ordinary picture, with no cart in it.
	ErrNoCart   = errors.New("the picture holds no cart: if it was one, an image host has stripped or resized it. " + advice)
	errChecksum = errors.New("the cart in the picture is damaged: its checksum is wrong. " + advice)
)

// A header is the first thing in the pixels.
type header struct {
	Magic   [len(magic)]byte
	Version uint8
	InChunk bool
	Size    uint32 // of the zlib stream, which ends with a checksum of the text
}

// Pixels decodes a picture. One too large to be a cart is [ErrNoCart], and is not decoded.
func Pixels(file []byte) (image.Image, error) {
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err == nil && int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, ErrNoCart
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the picture is cut short or damaged: %w", err)
	}
	return picture, nil
}

// Encode returns a picture as a PNG file that carries text, in place of any that it carried.
func Encode(picture image.Image, text []byte) ([]byte, error) {
	var zipped, hidden, file bytes.Buffer // writes to a buffer cannot fail
	zipper, _ := zlib.NewWriterLevel(&zipped, zlib.BestCompression)
	zipper.Write(text)
	zipper.Close()

	c := newCarrier(picture)
	h := header{Magic: [len(magic)]byte([]byte(magic)), Version: version, Size: uint32(zipped.Len())}
	if c.capacity() < binary.Size(h) || len(c.Pix)/4 > maxPixels {
		return nil, fmt.Errorf("a picture of %dx%d cannot carry a cart", c.Rect.Dx(), c.Rect.Dy())
	}
	h.InChunk = binary.Size(h)+zipped.Len() > c.capacity()
	binary.Write(&hidden, binary.BigEndian, h)
	if !h.InChunk {
		hidden.Write(zipped.Bytes())
	}
	c.write(hidden.Bytes())
	if err := png.Encode(&file, c.NRGBA); err != nil || !h.InChunk {
		return file.Bytes(), err
	}
	return WithChunk(file.Bytes(), cartChunk, zipped.Bytes())
}

// Decode returns the text that a PNG file carries, if it has no more than limit bytes.
func Decode(file []byte, limit int) ([]byte, error) {
	zipped, err := Chunk(file, cartChunk)
	if err != nil {
		return nil, err
	}
	picture, err := Pixels(file)
	if err != nil {
		return nil, err
	}
	var h header
	c := newCarrier(picture)
	_, err = binary.Decode(c.read(binary.Size(h)), binary.BigEndian, &h)
	switch {
	case err != nil || string(h.Magic[:]) != magic:
		return nil, ErrNoCart
	case h.Version > version:
		return nil, fmt.Errorf("this picture cart is in format %d, and needs a newer tty8: this one reads format %d", h.Version, version)
	case h.InChunk && zipped == nil:
		return nil, errors.New("an image host has stripped the cart out of this picture. " + advice)
	case !h.InChunk:
		zipped = c.read(binary.Size(h) + int(min(h.Size, maxPixels)))[binary.Size(h):]
	}
	return unzip(zipped, limit)
}

func unzip(zipped []byte, limit int) (text []byte, err error) {
	r, err := zlib.NewReader(bytes.NewReader(zipped))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, int64(limit)+1))
	}
	switch {
	case err != nil:
		return nil, errChecksum
	case len(text) > limit:
		return nil, fmt.Errorf("the cart in the picture unpacks to more than the limit of %d KB", limit>>10)
	}
	return text, nil
}

// A carrier hides bytes in the two low bits of each colour. It keeps away from the picture's edges,
// which may be transparent, and so be repainted by whatever handles the file.
type carrier struct {
	*image.NRGBA
	area image.Rectangle
}

func newCarrier(picture image.Image) carrier {
	size := picture.Bounds().Size()
	c := carrier{NRGBA: image.NewNRGBA(image.Rectangle{Max: size})}
	draw.Draw(c.NRGBA, c.Rect, picture, picture.Bounds().Min, draw.Src)
	c.area = image.Rectangle{size.Div(8), size.Sub(size.Div(8))}
	return c
}

// capacity returns how many bytes fit. Each takes four colour channels.
func (c carrier) capacity() int { return c.area.Dx() * c.area.Dy() * 3 / 4 }

func (c carrier) channel(n int) *byte {
	x, y := n/3%c.area.Dx(), n/3/c.area.Dx()
	return &c.Pix[c.PixOffset(c.area.Min.X+x, c.area.Min.Y+y)+n%3]
}

// write first clears the whole picture, so that no earlier cart is left and the area's edge does not show.
func (c carrier) write(data []byte) {
	for i := 0; i < len(c.Pix); i += 4 {
		c.Pix[i], c.Pix[i+1], c.Pix[i+2] = c.Pix[i]&^3, c.Pix[i+1]&^3, c.Pix[i+2]&^3
	}
	for n := range 4 * len(data) {
		*c.channel(n) |= data[n/4] >> (n % 4 * 2) & 3
	}
}

func (c carrier) read(size int) []byte {
	data := make([]byte, min(size, c.capacity()))
	for n := range 4 * len(data) {
		data[n/4] |= *c.channel(n) & 3 << (n % 4 * 2)
	}
	return data
}
