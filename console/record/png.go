package record

import (
	"bytes"
	"image/png"

	"tty8/carts/safefile"
	"tty8/console"
)

// WritePNG saves a frame, a pixel per pixel.
func WritePNG(path string, frame *console.Frame) error {
	var file bytes.Buffer
	if err := png.Encode(&file, frame.Image()); err != nil {
		return err
	}
	return safefile.Write(path, file.Bytes())
}
