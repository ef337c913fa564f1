package ticfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"tty8/carts"
	"tty8/carts/pngfile"
)

// A picture cart is a zipped .tic file, in a chunk of the PNG or else in its pixels' low bits.
const (
	cartChunk      = "caRt"
	maxUnzipped    = 2 << 20 // more than eight full banks and their code
	headerChannels = 8
)

// DecodePNG reads a picture cart. One that is only a picture is [pngfile.ErrNoCart].
func DecodePNG(data []byte) (*carts.Cart, error) {
	zipped, err := pngfile.Chunk(data, cartChunk)
	if err == nil && zipped == nil {
		zipped, err = hiddenData(data)
	}
	if err != nil {
		return nil, err
	}
	file, err := unzip(zipped, maxUnzipped)
	if err != nil {
		return nil, fmt.Errorf("the cart in the picture %w", err)
	}
	return decodeChunks(file)
}

// EncodePNG returns a picture as a PNG file with a cart in it.
func EncodePNG(cart *carts.Cart, picture image.Image) ([]byte, error) {
	file, err := Encode(cart)
	if err != nil {
		return nil, err
	}
	var zipped, plain bytes.Buffer // which cannot fail
	zipper := zlib.NewWriter(&zipped)
	zipper.Write(file)
	zipper.Close()
	if err := png.Encode(&plain, withoutHiddenData(picture)); err != nil {
		return nil, err
	}
	return pngfile.WithChunk(plain.Bytes(), cartChunk, zipped.Bytes())
}

// withoutHiddenData spoils the header of any cart in a picture's pixels, which would otherwise come
// back, out of date, if the file lost its chunk.
func withoutHiddenData(picture image.Image) image.Image {
	pixels, ok := picture.(*image.NRGBA)
	if !ok {
		return picture
	}
	clean := *pixels
	clean.Pix = bytes.Clone(pixels.Pix)
	for i := range min(headerChannels, len(clean.Pix)) {
		clean.Pix[i] &^= 0xf
	}
	return &clean
}

// Cover returns the picture that a cart has of itself, or nil.
func Cover(cart *carts.Cart) image.Image {
	screen := Banks(cart)[0].Screen[:]
	if trimmed(screen) == "" || len(cart.Palette) < Colors {
		return nil
	}
	cover := image.NewRGBA(image.Rect(0, 0, ScreenWidth, ScreenHeight))
	for i := range ScreenWidth * ScreenHeight {
		r, g, b := cart.Palette[screen[i/2]>>(i%2*4)&0xf].RGB()
		cover.SetRGBA(i%ScreenWidth, i/ScreenWidth, color.RGBA{r, g, b, 0xff})
	}
	return cover
}

// hiddenData reads the channels' low bits: four each for a header, which says how many hold the
// rest, and how many bytes that is.
func hiddenData(file []byte) ([]byte, error) {
	decoded, err := pngfile.Pixels(file)
	if err != nil {
		return nil, err
	}
	picture, ok := decoded.(*image.NRGBA)
	if !ok || len(picture.Pix) < headerChannels {
		return nil, pngfile.ErrNoCart
	}
	header, channels := binary.LittleEndian.Uint32(lowBits(picture.Pix, 4, 4)), picture.Pix[headerChannels:]
	depth, size := int(header&0xff), int(header>>8)
	if depth > 8 || size == 0 || size*8 > len(channels)*depth {
		return nil, pngfile.ErrNoCart
	}
	data := lowBits(channels, depth, size)
	if _, err := zlib.NewReader(bytes.NewReader(data)); err != nil {
		return nil, pngfile.ErrNoCart
	}
	return data, nil
}

func lowBits(channels []byte, depth, size int) []byte {
	data := make([]byte, size)
	for bit := range 8 * size {
		data[bit/8] |= channels[bit/depth] >> (bit % depth) & 1 << (bit % 8)
	}
	return data
}
