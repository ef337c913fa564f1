package media

import (
	"image"
	"image/png"
	"io"

	"tty8/console"
)

// WritePNG writes a frame as a PNG, enlarged by [DefaultScale].
func WritePNG(w io.Writer, frame *console.Frame) error {
	small, scale := frame.Image(), DefaultScale(frame.Width)
	large := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(scale)})
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.SetRGBA(x, y, small.RGBAAt(x/scale, y/scale))
		}
	}
	return png.Encode(w, large)
}
