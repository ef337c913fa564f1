package audio

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"tty8/console"
	"tty8/tui/mixer"
)

// maxSilentTicks is how much silence a track passes on after a sound. Shorter rests keep their timing.
const maxSilentTicks = console.TickRate / 2

// A Feed is the mixed sound of one person's session.
type Feed struct {
	directory *Directory
	token     string
	closed    chan struct{}
	mixer     *mixer.Mixer

	mu       sync.Mutex
	listener *listener
}

type listener struct{ stop context.CancelCauseFunc }

// Token returns what a listener must give to [Directory.Stream].
func (f *Feed) Token() string { return f.token }

// Close ends the feed and its stream.
func (f *Feed) Close() {
	if f.directory.remove(f) {
		close(f.closed)
	}
}

// A Track is a source of sound without its long silences.
type Track struct {
	console.SoundSink
	restLeft atomic.Int64 // how many more silent ticks to pass on
}

// NewTrack returns a track that is mixed with the feed's others. Its device is missing while nobody listens.
func (f *Feed) NewTrack() *Track { return Trim(f.mixer.NewExactTrack()) }

// Trim returns a track that plays into a sink.
func Trim(sink console.SoundSink) *Track { return &Track{SoundSink: sink} }

// Play queues a tick's samples. It drops long silences, so that the stream can pause.
func (t *Track) Play(samples []console.Sample) {
	if !silent(samples) {
		t.restLeft.Store(maxSilentTicks)
	}
	left := t.restLeft.Add(-1)
	if left >= 0 {
		t.SoundSink.Play(samples)
	}
}

// attach makes l the listener, and stops any other.
func (f *Feed) attach(l *listener) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listener != nil {
		f.listener.stop(ErrReplaced)
	}
	f.listener = l
	f.mixer.SetConnected(true)
}

func (f *Feed) detach(l *listener) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.listener == l {
		f.listener = nil
		f.mixer.SetConnected(false)
	}
}

func silent(samples []console.Sample) bool {
	return !slices.ContainsFunc(samples, func(s console.Sample) bool { return s != console.Sample{} })
}
