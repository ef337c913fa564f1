package ticfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"slices"

	"tty8/carts"
)

// A picture cart is a zipped .tic file, in a chunk of the PNG or else in its pixels' low bits.
const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	cartChunk    = "caRt"
	maxUnzipped  = 2 << 20 // more than eight full banks and their code
	maxPixels    = 1 << 20
)

// ErrNoCart is the error for a picture that is only a picture.
var ErrNoCart = errors.New("the picture holds no TIC-80 cart")

// DecodePNG reads a picture cart.
func DecodePNG(data []byte) (*carts.Cart, error) {
	parts, err := splitPNG(data)
	if err != nil {
		return nil, err
	}
	var zipped []byte
	if i := slices.IndexFunc(parts, pngChunk.isCart); i >= 0 {
		zipped = parts[i].data()
	} else if zipped, err = hiddenData(data); err != nil {
		return nil, err
	}
	file, err := unzip(zipped, maxUnzipped)
	if err != nil {
		return nil, fmt.Errorf("the cart in the picture %w", err)
	}
	return decodeChunks(file)
}

// EncodePNG returns a PNG file, the label, with a cart in it in place of any that it had.
func EncodePNG(cart *carts.Cart, label []byte) ([]byte, error) {
	file, err := Encode(cart)
	if err != nil {
		return nil, err
	}
	parts, err := splitPNG(label)
	if err != nil {
		return nil, err
	}
	body := bytes.NewBufferString(cartChunk)
	zipper := zlib.NewWriter(body)
	zipper.Write(file) // a buffer cannot fail
	zipper.Close()
	chunk := binary.BigEndian.AppendUint32(nil, uint32(body.Len()-len(cartChunk)))
	chunk = binary.BigEndian.AppendUint32(append(chunk, body.Bytes()...), crc32.ChecksumIEEE(body.Bytes()))

	parts = slices.DeleteFunc(parts, pngChunk.isCart)
	parts = slices.Insert(parts, len(parts)-1, chunk) // TIC-80 looks only after the pixels
	return append([]byte(pngSignature), slices.Concat(parts...)...), nil
}

// A pngChunk is a length, a name, data and a checksum.
type pngChunk []byte

func (c pngChunk) name() string { return string(c[4:8]) }
func (c pngChunk) data() []byte { return c[8 : len(c)-4] }
func (c pngChunk) isCart() bool { return c.name() == cartChunk }

// splitPNG returns a file's chunks, of which the last is its end mark.
func splitPNG(data []byte) (parts []pngChunk, err error) {
	const overhead = 12
	data, ok := bytes.CutPrefix(data, []byte(pngSignature))
	if !ok {
		return nil, errors.New("not a PNG picture")
	}
	for len(data) >= overhead && uint64(binary.BigEndian.Uint32(data)) <= uint64(len(data)-overhead) {
		chunk := pngChunk(data[:overhead+binary.BigEndian.Uint32(data)])
		if chunk.isCart() && crc32.ChecksumIEEE(chunk[4:len(chunk)-4]) != binary.BigEndian.Uint32(chunk[len(chunk)-4:]) {
			return nil, errors.New("the cart in the picture is damaged: its checksum is wrong")
		}
		if parts, data = append(parts, chunk), data[len(chunk):]; chunk.name() == "IEND" {
			return parts, nil
		}
	}
	return nil, errors.New("the picture is cut short or damaged")
}

// hiddenData reads the channels' low bits: four each for a header, which says how many hold the
// rest, and how many bytes that is.
func hiddenData(file []byte) ([]byte, error) {
	const headerChannels = 8
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err == nil && int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, ErrNoCart
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("the picture is cut short or damaged: %w", err)
	}
	picture, ok := decoded.(*image.NRGBA)
	if !ok || len(picture.Pix) < headerChannels {
		return nil, ErrNoCart
	}
	header, channels := binary.LittleEndian.Uint32(lowBits(picture.Pix, 4, 4)), picture.Pix[headerChannels:]
	depth, size := int(header&0xff), int(header>>8)
	if depth > 8 || size == 0 || size*8 > len(channels)*depth {
		return nil, ErrNoCart
	}
	data := lowBits(channels, depth, size)
	if _, err := zlib.NewReader(bytes.NewReader(data)); err != nil {
		return nil, ErrNoCart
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
