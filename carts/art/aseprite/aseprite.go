// Package aseprite reads the JSON data that Aseprite exports with a sprite sheet, in its hash and array forms.
package aseprite

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"

	"tty8/carts/art/jsonfile"
)

// ErrNotSheet is the error for JSON of some other kind.
var ErrNotSheet = errors.New(`it is not Aseprite's data: it has no "frames"`)

// A Sheet says where the frames are in a picture.
type Sheet struct {
	Image  string // the picture's path
	Frames []Frame
	Tags   []Tag
}

// A Frame is one picture of an animation.
type Frame struct {
	Area     Rect `json:"frame"`            // in the sheet's picture
	Trimmed  Rect `json:"spriteSourceSize"` // where that area goes in the whole frame
	Whole    Rect `json:"sourceSize"`
	Rotated  bool `json:"rotated"`
	Duration int  `json:"duration"` // in milliseconds
}

// A Rect is a rectangle of pixels.
type Rect struct{ X, Y, W, H int16 }

// Bounds returns the rectangle for package image.
func (r Rect) Bounds() image.Rectangle {
	return image.Rect(0, 0, int(r.W), int(r.H)).Add(image.Pt(int(r.X), int(r.Y)))
}

// A Tag names a range of frames.
type Tag struct {
	Name      string
	From, To  int // inclusive
	Direction string
}

// Decode reads a sheet's data. It has at least one frame, and its tags are among its frames.
func Decode(text string) (*Sheet, error) {
	file, err := jsonfile.Decode[struct {
		Frames json.RawMessage
		Meta   struct {
			Image     string
			FrameTags []Tag
		}
	}](text)
	if err != nil {
		return nil, err
	}
	frames, err := decodeFrames(file.Frames)
	if err != nil {
		return nil, fmt.Errorf("frame %d: %w", len(frames), err)
	}
	if len(frames) == 0 {
		return nil, ErrNotSheet
	}
	for _, tag := range file.Meta.FrameTags {
		if tag.From < 0 || tag.To < tag.From || tag.To >= len(frames) {
			return nil, fmt.Errorf("tag %q has frames %d to %d, and the last frame is %d", tag.Name, tag.From, tag.To, len(frames)-1)
		}
	}
	return &Sheet{file.Meta.Image, frames, file.Meta.FrameTags}, nil
}

// decodeFrames reads an array or an object. Tags count an object's frames in the file's order, which a map would lose.
func decodeFrames(data []byte) (frames []Frame, err error) {
	d := json.NewDecoder(bytes.NewReader(data))
	open, _ := d.Token() // the syntax has been checked
	for d.More() {
		if open == json.Delim('{') {
			_, _ = d.Token()
		}
		var frame Frame
		if err := d.Decode(&frame); err != nil {
			return frames, errors.New("it is not a frame's position and size")
		}
		frames = append(frames, frame)
	}
	return frames, nil
}
