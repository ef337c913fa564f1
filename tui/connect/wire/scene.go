package wire

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/json"
	"image"
	"slices"

	"tty8/console"
	"tty8/tui/video"
)

const (
	// MaxPictures is how many a scene may have.
	MaxPictures = 8
	// MaxClipboard bounds the text that is copied, in bytes.
	MaxClipboard = 4 << 20

	maxUpdate        = 16 << 20 // bytes, whether compressed or not
	compressionLevel = 2
)

// A Scene is all that a client shows.
type Scene struct {
	Size      image.Point
	Cells     []Cell // row by row
	Pictures  []Picture
	Cursor    image.Point
	HasCursor bool
	Controls  Controls

	// These are requests, which only one scene has.
	Clipboard []byte
	Suspend   bool
}

// A Picture is a cart's frame, for a [video.Display] to draw. It hides the cells of its area,
// unless it is dimmed: then it shows only where they are transparent.
type Picture struct {
	video.Placement
	Frame console.Frame
}

// An Encoder turns scenes into updates, which are the differences between them in one deflate stream.
type Encoder struct {
	sent       Scene
	begun      bool
	body       []byte
	compressed bytes.Buffer
	deflate    *flate.Writer
}

// Append appends the update that leads to a scene, or nothing if that would change nothing. It does not
// keep the scene. It looks at the cells only if they may have changed.
func (e *Encoder) Append(out []byte, s *Scene, cellsMayDiffer bool) []byte {
	old := &e.sent
	if s.Size != old.Size {
		old.Size, old.Cells, cellsMayDiffer = s.Size, make([]Cell, len(s.Cells)), true
	}
	var controls []byte
	if !e.begun || s.Controls != old.Controls {
		controls, _ = json.Marshal(s.Controls) // which cannot fail
	}
	hasCursor := s.HasCursor && s.Cursor.In(image.Rectangle{Max: s.Size})
	body := appendInts(e.body[:0], s.Size.X, s.Size.Y, bit(s.Suspend), bit(hasCursor))
	if hasCursor {
		body = appendInts(body, s.Cursor.X, s.Cursor.Y)
	}
	body = appendBytes(appendBytes(body, controls), s.Clipboard)
	cells := s.Cells
	if !cellsMayDiffer {
		cells = nil
	}
	body, cellsDiffer := appendCells(body, cells, old.Cells)
	if !cellsDiffer && controls == nil && len(s.Clipboard) == 0 && !s.Suspend && s.HasCursor == old.HasCursor && s.Cursor == old.Cursor &&
		slices.EqualFunc(s.Pictures, old.Pictures, samePicture) {
		return out
	}
	e.begun, old.Controls, old.Cursor, old.HasCursor = true, s.Controls, s.Cursor, s.HasCursor
	e.body = e.appendPictures(body, s.Pictures)
	return append(out, e.compress(e.body)...)
}

func samePicture(a, b Picture) bool {
	return a.Placement == b.Placement && a.Frame.LooksLike(&b.Frame) && slices.EqualFunc(a.Frame.Text, b.Frame.Text, console.Text.Equal)
}

func (e *Encoder) appendPictures(out []byte, pictures []Picture) []byte {
	old := e.sent.Pictures[:min(len(e.sent.Pictures), len(pictures))]
	old = append(old, make([]Picture, len(pictures)-len(old))...)
	out = appendInts(out, len(pictures))
	for i := range pictures {
		p := &pictures[i]
		out = appendInts(appendRectangle(out, p.Area), int(p.Mode), bit(p.Dimmed))
		out = appendFrame(out, &p.Frame, &old[i].Frame)
		old[i].Placement = p.Placement
	}
	e.sent.Pictures = old
	return out
}

// compress ignores errors, as the level is valid and a buffer takes everything.
func (e *Encoder) compress(body []byte) []byte {
	if e.deflate == nil {
		e.deflate, _ = flate.NewWriter(&e.compressed, compressionLevel)
	}
	e.compressed.Reset()
	e.deflate.Write(appendInts(nil, len(body)))
	e.deflate.Write(body)
	e.deflate.Flush()
	return e.compressed.Bytes()
}

// A Decoder turns updates back into scenes. It is of no use after an error.
type Decoder struct {
	last       Scene
	body       []byte
	compressed bytes.Buffer
	inflate    *bufio.Reader
}

// Add takes a part of an update.
func (d *Decoder) Add(part []byte) error {
	if d.compressed.Len()+len(part) > maxUpdate {
		return ErrMalformed
	}
	d.compressed.Write(part)
	return nil
}

// Decode returns the scene, once all parts of its update are added. Scenes share memory, and must not be changed.
func (d *Decoder) Decode() (_ *Scene, err error) {
	if d.inflate == nil {
		d.inflate = bufio.NewReader(flate.NewReader(&d.compressed))
	}
	d.body, err = readBytes(d.inflate, d.body, maxUpdate)
	if err != nil {
		return nil, ErrMalformed
	}
	p := parser{rest: d.body}
	scene := p.scene(&d.last)
	if err := p.finish(); err != nil {
		return nil, err
	}
	d.last = *scene
	return scene, nil
}

func (p *parser) scene(old *Scene) *Scene {
	s := &Scene{Size: image.Pt(p.int(MaxColumns), p.int(MaxRows)), Suspend: p.bool(), HasCursor: p.bool(), Cells: old.Cells, Controls: old.Controls}
	if s.HasCursor {
		s.Cursor = image.Pt(p.int(s.Size.X-1), p.int(s.Size.Y-1))
	}
	if text := p.bytes(maxPayload); len(text) > 0 {
		controls, err := ParseJSON[Controls](text)
		p.require(err == nil)
		s.Controls = controls
	}
	s.Clipboard = bytes.Clone(p.bytes(MaxClipboard))
	if s.Size != old.Size {
		s.Cells = make([]Cell, s.Size.X*s.Size.Y)
	}
	s.Cells = p.cells(s.Cells)
	s.Pictures = make([]Picture, p.int(MaxPictures))
	for i := range s.Pictures {
		var previous console.Frame
		if i < len(old.Pictures) {
			previous = old.Pictures[i].Frame
		}
		s.Pictures[i].Placement = video.Placement{Area: p.rectangle(s.Size), Mode: video.Mode(p.int(int(video.Scaled))), Dimmed: p.bool()}
		s.Pictures[i].Frame = p.frame(&previous)
	}
	return s
}
