package debugger

import (
	"slices"

	"tty8/console"
)

// The most that is kept to step back through.
const (
	maxFrames     = 60 * console.TickRate
	maxFrameBytes = 8 << 20
)

// A ring is the most recent frames, one for each tick. The start's is frame 0.
type ring struct {
	moments []moment
	oldest  int
	bytes   int
	last    console.Frame // the newest, unpacked
	scratch []byte
}

type moment struct {
	picture *packed // shared with a neighbour that looks the same
	input   console.Input
	failed  bool
}

func (r *ring) newest() int { return r.oldest + max(len(r.moments)-1, 0) }

func (r *ring) at(tick int) moment { return r.moments[tick-r.oldest] }

// upTo returns a copy of the last so many moments up to a tick. The start's is not a tick's.
func (r *ring) upTo(tick, count int) []moment {
	first := max(tick+1-count, r.oldest, 1)
	if first > tick {
		return nil
	}
	return slices.Clone(r.moments[first-r.oldest : tick+1-r.oldest])
}

// put adds the next frame, or replaces the newest but for its input. It reports whether that looks new.
func (r *ring) put(tick int, frame *console.Frame, input console.Input, failed bool) (moved bool) {
	m := moment{input: input, failed: failed}
	if moved = len(r.moments) == 0 || !r.last.LooksLike(frame); !moved {
		m.picture = r.at(r.newest()).picture
	}
	if len(r.moments) > 0 && tick == r.newest() {
		m.input = r.pop().input
	}
	if moved {
		r.last.CopyFrom(frame)
		r.scratch = appendRuns(r.scratch[:0], frame.Pixels)
		m.picture = pack(frame, r.scratch)
	}
	r.moments = append(r.moments, m)
	r.bytes += m.picture.hold()
	for len(r.moments) > maxFrames || r.bytes > maxFrameBytes && len(r.moments) > 1 {
		r.bytes -= r.moments[0].picture.drop()
		r.moments[0] = moment{}
		r.moments = r.moments[1:]
		r.oldest++
	}
	return moved
}

func (r *ring) pop() moment {
	last := len(r.moments) - 1
	m := r.moments[last]
	r.moments = slices.Delete(r.moments, last, last+1)
	r.bytes -= m.picture.drop()
	return m
}

// truncate forgets the frames after one that is kept, and returns their inputs.
func (r *ring) truncate(tick int) (inputs []console.Input) {
	for r.newest() > tick {
		inputs = append(inputs, r.pop().input)
	}
	slices.Reverse(inputs)
	r.at(tick).picture.unpack(&r.last)
	return inputs
}

func (r *ring) copyTo(frame *console.Frame, tick int) {
	switch {
	case len(r.moments) == 0:
	case tick == r.newest():
		frame.CopyFrom(&r.last)
	default:
		r.at(tick).picture.unpack(frame)
	}
}

// A packed frame has its pixels as runs, where that is smaller: pairs of a count and a colour.
type packed struct {
	frame   console.Frame
	runs    []byte
	size    int
	holders int
}

func appendRuns(runs, pixels []byte) []byte {
	for len(pixels) > 0 {
		n := 1
		for n < min(len(pixels), 0xff) && pixels[n] == pixels[0] {
			n++
		}
		runs, pixels = append(runs, byte(n), pixels[0]), pixels[n:]
	}
	return runs
}

func pack(frame *console.Frame, runs []byte) *packed {
	const overhead = 100 // of a slice and what holds it, roughly
	p, rest := new(packed), *frame
	if len(runs) < len(frame.Pixels) {
		p.runs, rest.Pixels = slices.Clone(runs), nil
	}
	p.frame.CopyFrom(&rest)
	p.size = overhead + len(p.runs) + len(rest.Pixels)
	for _, palette := range rest.Palettes {
		p.size += overhead + 4*len(palette)
	}
	for _, text := range rest.Text {
		p.size += overhead + len(text.String) + len(text.Under)
	}
	return p
}

func (p *packed) unpack(frame *console.Frame) {
	frame.CopyFrom(&p.frame)
	for run := range slices.Chunk(p.runs, 2) {
		for range run[0] {
			frame.Pixels = append(frame.Pixels, run[1])
		}
	}
}

// hold and drop return the memory that they take up or free.

func (p *packed) hold() (bytes int) {
	if p.holders++; p.holders == 1 {
		return p.size
	}
	return 0
}

func (p *packed) drop() (bytes int) {
	if p.holders--; p.holders == 0 {
		return p.size
	}
	return 0
}
