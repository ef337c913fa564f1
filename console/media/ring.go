package media

import (
	"crypto/subtle"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/golang/snappy"

	"tty8/console"
)

// ticksPerShot is 2, as a GIF can show no more.
const ticksPerShot = 2

// A Ring keeps the last [ClipTicks] of a game's pictures, compressed. It is safe for concurrent use.
type Ring struct {
	// Limit, if set, is the most bytes to keep. Pictures that do not fit make the clip shorter.
	Limit int

	mu    sync.Mutex
	ticks int
	shots []*shot
	bytes int

	key                  *shot
	keyFlat, flat, delta []byte
	packed               []byte
}

// A shot is a picture that never changes: whole, or as its difference from a whole one. Where a
// scene stands still, that is next to nothing.
type shot struct {
	width, height int
	packed        []byte
	key           *shot // nil if it is whole
}

// Add takes the screen after the next tick.
func (r *Ring) Add(frame *console.Frame) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ticks++; r.ticks%ticksPerShot != 1 {
		return
	}
	s := r.pack(frame)
	r.shots, r.bytes = append(r.shots, s), r.bytes+cap(s.packed)
	for len(r.shots)*ticksPerShot > ClipTicks || r.Limit > 0 && r.bytes > r.Limit {
		r.bytes -= cap(r.shots[0].packed)
		r.shots = slices.Delete(r.shots, 0, 1)
	}
}

func (r *Ring) pack(frame *console.Frame) *shot {
	s := &shot{width: frame.Width, height: frame.Height}
	r.flat = flatten(r.flat[:0], frame)
	if r.key != nil && len(r.flat) == len(r.keyFlat) {
		r.delta = append(r.delta[:0], r.flat...)
		subtle.XORBytes(r.delta, r.delta, r.keyFlat)
		if r.compress(r.delta); len(r.packed) < len(r.key.packed)*3/4 {
			s.packed, s.key = slices.Clone(r.packed), r.key
			return s
		}
	}
	r.compress(r.flat)
	s.packed = slices.Clone(r.packed)
	r.key, r.keyFlat, r.flat = s, r.flat, r.keyFlat
	return s
}

func (r *Ring) compress(data []byte) { r.packed = snappy.Encode(r.packed[:cap(r.packed)], data) }

// Clip returns what the ring holds now. It unpacks nothing until it is played.
func (r *Ring) Clip() Clip {
	r.mu.Lock()
	defer r.mu.Unlock()
	shots := slices.Clone(r.shots)
	return func(yield func(*console.Frame) bool) {
		var frame console.Frame
		for _, s := range shots {
			s.unpack(&frame)
			for range ticksPerShot {
				if !yield(&frame) {
					return
				}
			}
		}
	}
}

// flatten adds a frame's pixels to out, and then each palette after its length.
func flatten(out []byte, frame *console.Frame) []byte {
	out = append(out, frame.Pixels...)
	for _, palette := range frame.Palettes {
		out = binary.LittleEndian.AppendUint32(out, uint32(len(palette)))
		for _, color := range palette {
			out = binary.LittleEndian.AppendUint32(out, uint32(color))
		}
	}
	return out
}

func (s *shot) flat() []byte {
	flat, _ := snappy.Decode(nil, s.packed) // which is our own
	if s.key != nil {
		subtle.XORBytes(flat, flat, s.key.flat())
	}
	return flat
}

func (s *shot) unpack(frame *console.Frame) {
	flat, area := s.flat(), s.width*s.height
	*frame = console.Frame{Width: s.width, Height: s.height, Pixels: flat[:area]}
	next := func() (word uint32) {
		word, flat = binary.LittleEndian.Uint32(flat), flat[4:]
		return word
	}
	for flat = flat[area:]; len(flat) > 0; {
		palette := make([]console.Color, next())
		for i := range palette {
			palette[i] = console.Color(next())
		}
		frame.Palettes = append(frame.Palettes, palette)
	}
}
