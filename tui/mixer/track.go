package mixer

import (
	"github.com/gopxl/beep/v2"

	"tty8/console"
	"tty8/console/notify"
)

const (
	resampleQuality = 2 // cubic
	// idleSamples is how long a track stays in the mix after its last samples arrive. It is enough
	// to play out a full queue and fade.
	idleSamples = 1 << 14
)

// A Track is a [console.SoundSink] that plays into a mixer. It needs no closing, as the mixer
// holds nothing for an idle track.
type Track struct {
	mixer  *Mixer
	exact  bool
	margin int // of its queue, at first
}

// NewTrack returns a track for a sound device, whose clock drifts from the game's. The track
// resamples to keep its queue at the target length, and fades at any gap.
func (m *Mixer) NewTrack() *Track { return &Track{mixer: m} }

// NewNetworkTrack is NewTrack for samples that arrive unevenly. Its queue is longer, and grows if it runs dry.
func (m *Mixer) NewNetworkTrack() *Track {
	return &Track{mixer: m, margin: 3 * console.SamplesPerTick / 2}
}

// NewExactTrack returns a track whose samples are mixed unchanged, for an output on the game's clock.
func (m *Mixer) NewExactTrack() *Track { return &Track{mixer: m, exact: true} }

// Play queues a copy of a tick's samples. It never waits for the output.
func (t *Track) Play(samples []console.Sample) {
	m := t.mixer
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.connected {
		return
	}
	s := m.active[t]
	if s == nil {
		s = &source{track: t, queue: queue{exact: t.exact, margin: t.margin}}
		if !t.exact {
			s.resampler = beep.ResampleRatio(resampleQuality, 1, &s.queue)
		}
		m.active[t] = s
		m.sum.Add(s)
		notify.Send(m.ready)
	}
	s.queue.push(samples)
	s.idle = 0
}

// DeviceMissing reports whether the mixer has no output.
func (t *Track) DeviceMissing() bool {
	t.mixer.mu.Lock()
	defer t.mixer.mu.Unlock()
	return !t.mixer.connected
}

// A source is the [beep.Streamer] of an active track. It ends when the track falls idle.
type source struct {
	track     *Track
	queue     queue
	resampler *beep.Resampler // nil for an exact track
	idle      int             // samples mixed since the last Play
}

func (s *source) Stream(out [][2]float64) (n int, ok bool) {
	if s.idle >= idleSamples {
		delete(s.track.mixer.active, s.track)
		return 0, false
	}
	s.idle += len(out)
	if s.resampler == nil {
		return s.queue.Stream(out)
	}
	s.resampler.SetRatio(s.queue.speed())
	return s.resampler.Stream(out)
}

func (s *source) Err() error { return nil }
