package ticfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"

	"tty8/carts"
	"tty8/carts/format/pngfile"
)

// A picture cart is a zipped .tic file, in a chunk of the PNG and in its pixels' low bits. Either will do.
const (
	cartChunk      = "caRt"
	maxUnzipped    = 2 << 20 // more than eight full banks and their code
	headerChannels = 8
	headerDepth    = 4 // bits in each
	maxDepth       = 4 // that we write: more would spoil the picture
)

// DecodePNG reads a picture cart. A picture with no cart gives [pngfile.ErrNoCart].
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
	return Decode(file)
}

// EncodePNG returns a picture as a PNG file with a cart in it.
func EncodePNG(cart *carts.Cart, picture image.Image) ([]byte, error) {
	file, err := Encode(cart)
	if err != nil {
		return nil, err
	}
	var zipped, plain bytes.Buffer // writes to a buffer cannot fail
	zipper := zlib.NewWriter(&zipped)
	zipper.Write(file)
	zipper.Close()
	if err := png.Encode(&plain, withHiddenData(picture, zipped.Bytes())); err != nil {
		return nil, err
	}
	return pngfile.WithChunk(plain.Bytes(), cartChunk, zipped.Bytes())
}

// withHiddenData returns a picture with data in as few low bits of its channels as will hold it.
// If there is no room, the header says that there is no data, so that an earlier cart cannot come back.
func withHiddenData(picture image.Image, data []byte) image.Image {
	bounds := picture.Bounds()
	carrier := image.NewNRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			carrier.Set(x, y, picture.At(x, y))
		}
	}
	if len(carrier.Pix) < headerChannels {
		return carrier
	}
	var header uint32
	for depth := 1; depth <= maxDepth && header == 0; depth++ {
		if len(data) <= len(carrier.Pix)*depth/8-headerChannels { // as TIC-80 computes the capacity
			header = uint32(len(data)<<8 | depth)
			setLowBits(carrier.Pix[headerChannels:], depth, data)
		}
	}
	setLowBits(carrier.Pix, headerDepth, binary.LittleEndian.AppendUint32(nil, header))
	return carrier
}

func setLowBits(channels []byte, depth int, data []byte) {
	for bit := range 8 * len(data) {
		channel, shift := &channels[bit/depth], bit%depth
		*channel = *channel&^(1<<shift) | data[bit/8]>>(bit%8)&1<<shift
	}
}

// Cover returns a cart's cover image, which is the first bank's screen, or nil.
func Cover(cart *carts.Cart) image.Image {
	screen := Banks(cart)[0].Screen[:]
	if trimmed(screen) == "" || len(cart.Palette) < Colors {
		return nil
	}
	cover := image.NewRGBA(image.Rect(0, 0, ScreenWidth, ScreenHeight))
	for i := range ScreenWidth * ScreenHeight {
		cover.SetRGBA(i%ScreenWidth, i/ScreenWidth, cart.Palette[screen[i/2]>>(i%2*4)&0xf].Opaque())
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
	header, channels := binary.LittleEndian.Uint32(lowBits(picture.Pix, headerDepth, 4)), picture.Pix[headerChannels:]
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
