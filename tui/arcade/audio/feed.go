package audio

import (
	"context"
	"math"
	"slices"
	"sync"

	"tty8/console"
	"tty8/console/notify"
)

const (
	lead     = 2 * console.SamplesPerTick // a track starts this far ahead, so that a late tick leaves no gap
	maxAhead = 8 * console.SamplesPerTick
)

// A Feed is all the sound of one person's visit.
type Feed struct {
	station *Station
	token   string
	closed  chan struct{}

	mu       sync.Mutex
	listener *listener
	sent     int64            // how many samples have left the mix
	mix      []console.Sample // those that come next, in which tracks add up
}

type listener struct {
	stop context.CancelCauseFunc
	fed  chan struct{} // holds a signal when there is something to hear
}

// Token returns what a listener must give to [Station.Stream].
func (f *Feed) Token() string { return f.token }

// Close ends the feed and its stream.
func (f *Feed) Close() {
	if f.station.remove(f) {
		close(f.closed)
	}
}

// A Track is one source of a feed's sound. It needs no closing.
type Track struct {
	feed *Feed
	next int64 // where its next sample goes, counted as the feed's sent is
}

// NewTrack returns a track that is mixed with the feed's others.
func (f *Feed) NewTrack() *Track { return &Track{feed: f} }

// DeviceMissing reports whether nobody is listening.
func (t *Track) DeviceMissing() bool {
	t.feed.mu.Lock()
	defer t.feed.mu.Unlock()
	return t.feed.listener == nil
}

// Play adds a tick's samples to the mix, unless nobody listens or the listener is behind.
func (t *Track) Play(samples []console.Sample) {
	f := t.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listener == nil {
		return
	}
	at := int(t.next - f.sent)
	if at < 0 || len(f.mix) == 0 {
		at = lead
	}
	end := at + len(samples)
	if end > maxAhead || len(f.mix) == 0 && silent(samples) {
		return
	}
	t.next = f.sent + int64(end)
	f.mix = append(f.mix, make([]console.Sample, max(end-len(f.mix), 0))...)
	for i, sample := range samples {
		sum := &f.mix[at+i]
		sum[0], sum[1] = add(sum[0], sample[0]), add(sum[1], sample[1])
	}
	notify.Send(f.listener.fed)
}

// take moves the next samples out of the mix.
func (f *Feed) take(block []console.Sample) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n := copy(block, f.mix)
	clear(block[n:])
	f.mix = slices.Delete(f.mix, 0, n)
	f.sent += int64(len(block))
}

// drop empties the mix.
func (f *Feed) drop() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.mix = f.mix[:0]
	f.sent += maxAhead
}

func (f *Feed) attach(l *listener) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listener != nil {
		f.listener.stop(ErrReplaced)
	}
	f.listener = l
}

func (f *Feed) detach(l *listener) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listener == l {
		f.listener, f.mix = nil, nil
	}
}

func add(a, b int16) int16 { return int16(min(max(int(a)+int(b), math.MinInt16), math.MaxInt16)) }

func silent(samples []console.Sample) bool {
	return !slices.ContainsFunc(samples, func(s console.Sample) bool { return s != console.Sample{} })
}
