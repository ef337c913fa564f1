package media

import (
	"slices"
	"sync"

	"tty8/console"
)

// A Ring keeps a game's most recent frames, compressed: one for each tick, numbered from 0.
// It is safe for concurrent use.
type Ring struct {
	MaxTicks int
	MaxBytes int  // 0 for no limit; the newest frame is kept in any case
	ForGIF   bool // keep only what a GIF can show: every second frame, and no Text

	mu     sync.Mutex
	frames []*packedFrame // neighbours that look the same share one
	oldest int            // the tick of frames[0]
	bytes  int
	newest console.Frame // unpacked
	packer packer
}

// Add stores the frame of the next tick, and reports whether it looks different from the last.
func (r *Ring) Add(frame *console.Frame) (changed bool) { return r.put(frame, false, 2) }

// AddCheaply is like Add, but a ring for a GIF keeps only every fourth frame.
func (r *Ring) AddCheaply(frame *console.Frame) (changed bool) { return r.put(frame, false, 4) }

// Replace is like Add, but the frame takes the place of the newest, which must exist.
func (r *Ring) Replace(frame *console.Frame) (changed bool) { return r.put(frame, true, 2) }

func (r *Ring) put(frame *console.Frame, replace bool, gifInterval int) (changed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	count := len(r.frames)
	skipped := r.ForGIF && (r.oldest+count)%gifInterval != 0
	changed = count == 0 || !skipped && !r.newest.LooksLike(frame)
	var packed *packedFrame
	if changed {
		r.newest.CopyFrom(frame)
		packed = r.packer.pack(frame, !r.ForGIF)
	} else {
		packed = r.frames[count-1]
	}
	if replace {
		r.remove(count - 1)
	}
	r.frames = append(r.frames, packed)
	r.bytes += r.unsharedSize(len(r.frames) - 1)
	for len(r.frames) > r.MaxTicks || r.MaxBytes > 0 && r.bytes > r.MaxBytes && len(r.frames) > 1 {
		r.remove(0)
		r.oldest++
	}
	return changed
}

func (r *Ring) remove(i int) {
	r.bytes -= r.unsharedSize(i)
	if i == 0 { // as on every tick, when moving the others would be slow
		r.frames[0], r.frames = nil, r.frames[1:]
		return
	}
	r.frames = slices.Delete(r.frames, i, i+1)
}

// unsharedSize returns the size of frames[i], or 0 if a neighbour shares it.
func (r *Ring) unsharedSize(i int) int {
	f := r.frames[i]
	if i > 0 && r.frames[i-1] == f || i+1 < len(r.frames) && r.frames[i+1] == f {
		return 0
	}
	return f.size
}

// Range returns the first and last ticks that are kept. Both are 0 if the ring is empty.
func (r *Ring) Range() (oldest, newest int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.oldest, r.oldest + max(len(r.frames)-1, 0)
}

// Truncate drops the frames after a tick, which must be in Range.
func (r *Ring) Truncate(tick int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.oldest+len(r.frames)-1 > tick {
		r.remove(len(r.frames) - 1)
	}
	r.newest.CopyFrom(r.frames[tick-r.oldest].unpack())
}

// CopyFrame copies the frame of a tick in Range. An empty ring leaves frame alone.
func (r *Ring) CopyFrame(frame *console.Frame, tick int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch i := tick - r.oldest; {
	case len(r.frames) == 0:
	case i == len(r.frames)-1:
		frame.CopyFrom(&r.newest)
	default:
		frame.CopyFrom(r.frames[i].unpack())
	}
}

// Clip returns those frames from tick first to tick last that are kept. Later changes to the ring
// do not affect it, and nothing is unpacked until it is played.
func (r *Ring) Clip(first, last int) Clip {
	r.mu.Lock()
	defer r.mu.Unlock()
	index := func(tick int) int { return min(max(tick-r.oldest, 0), len(r.frames)) }
	frames := slices.Clone(r.frames[index(first):index(max(first, last+1))])
	return func(yield func(*console.Frame) bool) {
		var frame *console.Frame
		for i, packed := range frames {
			if i == 0 || packed != frames[i-1] {
				frame = packed.unpack()
			}
			if !yield(frame) {
				return
			}
		}
	}
}
