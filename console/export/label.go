package export

import (
	"context"
	"errors"
	"image"

	"tty8/console"
)

// labelTicks is long enough for most title screens to settle.
const labelTicks = 3 * console.TickRate

// label runs the cart and picks a frame: the last if the job says when to stop, and otherwise the most
// colourful, which avoids fades and blinks. A fault in the cart does not fail the export.
func (j *Job) label(ctx context.Context) (image.Image, error) {
	screen := j.Machine.Screen
	best := console.Frame{Width: screen.X, Height: screen.Y, Pixels: make([]byte, screen.X*screen.Y), Palettes: [][]console.Color{{0}}}
	takesLast, most := j.Length(0) > 0, 0
	err := j.Play(ctx, j.Length(labelTicks), func(out *console.Output) error {
		if count := countColors(&out.Frame); takesLast || count >= most {
			most = count
			best.CopyFrom(&out.Frame)
		}
		return nil
	})
	if fault, ok := errors.AsType[*console.Fault](err); ok {
		err = nil
		j.note(fault.Error() + " (the label shows the screen before this)")
	}
	return best.Image(), err
}

func countColors(frame *console.Frame) int {
	var seen [256]bool
	colors := map[console.Color]bool{}
	for i, pixel := range frame.Pixels {
		if !seen[pixel] {
			seen[pixel], colors[frame.Palette(i / frame.Width)[pixel]] = true, true
		}
	}
	return len(colors)
}
