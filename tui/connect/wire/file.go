package wire

import (
	"bytes"
	"image/gif"
	"image/png"

	"tty8/console"
)

const (
	// MaxFile bounds a screenshot or a GIF, in bytes.
	MaxFile     = 32 << 20
	maxCartName = 256
)

// A File is a screenshot or a GIF, for the client to keep.
type File struct {
	Cart string // any text at all, so no part of a path
	Data []byte
}

// Append appends the file.
func (f File) Append(out []byte) []byte {
	return append(appendBytes(out, console.Shorten(f.Cart, maxCartName/2)), f.Data...)
}

// ParseFile reads what [File.Append] wrote. It judges the ending of the file's name by the data, which must be a picture.
func ParseFile(payload []byte) (file File, ending string, err error) {
	p := parser{rest: payload}
	file = File{Cart: string(p.bytes(maxCartName)), Data: p.rest}
	if _, err := png.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
		return file, ".png", nil
	}
	if _, err := gif.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
		return file, ".gif", nil
	}
	return File{}, "", ErrMalformed
}
