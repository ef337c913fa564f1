package debugger

import (
	"tty8/console"
	"tty8/console/media"
)

// The most that is kept to step back through.
const (
	maxFrames     = 60 * console.TickRate
	maxFrameBytes = 8 << 20
)

// A history is the frames of the most recent ticks, and what led to each. Tick 0 is the cart's start.
type history struct {
	frames         media.Ring
	records        []tickRecord // one for each of the frames
	oldest, newest int
}

type tickRecord struct {
	input  console.Input
	failed bool
}

func newHistory() *history {
	return &history{frames: media.Ring{MaxTicks: maxFrames, MaxBytes: maxFrameBytes}}
}

func (h *history) at(tick int) *tickRecord { return &h.records[tick-h.oldest] }

// put adds the next tick, or updates the newest except for its input. It reports whether the picture changed.
func (h *history) put(tick int, frame *console.Frame, input console.Input, failed bool) (changed bool) {
	if len(h.records) > 0 && tick == h.newest {
		changed = h.frames.Replace(frame)
		h.at(tick).failed = failed
	} else {
		changed = h.frames.Add(frame)
		h.records = append(h.records, tickRecord{input, failed})
	}
	oldest, newest := h.frames.Range()
	h.records, h.oldest, h.newest = h.records[oldest-h.oldest:], oldest, newest
	return changed
}

// truncate drops the ticks after one that is kept, and returns their inputs.
func (h *history) truncate(tick int) (inputs []console.Input) {
	kept := tick + 1 - h.oldest
	for _, record := range h.records[kept:] {
		inputs = append(inputs, record.input)
	}
	h.frames.Truncate(tick)
	h.records, h.newest = h.records[:kept], tick
	return inputs
}
