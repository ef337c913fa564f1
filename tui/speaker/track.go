package speaker

import (
	"github.com/gopxl/beep/v2"

	"tty8/console"
	"tty8/console/notify"
)

// A Track is one source of sound. When its samples stop coming, it fades to silence.
type Track struct {
	speaker   *Speaker
	queue     queue
	resampler *beep.Resampler
}

// NewTrack adds a track to the mix, for as long as the speaker lasts.
func (s *Speaker) NewTrack() *Track {
	const quality = 2 // cubic
	t := &Track{speaker: s}
	t.resampler = beep.ResampleRatio(quality, 1, &t.queue)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer.Add(t.resampler)
	return t
}

// Play queues a copy of a tick's samples. It never waits for the device.
func (t *Track) Play(samples []console.Sample) {
	t.speaker.mu.Lock()
	defer t.speaker.mu.Unlock()
	t.queue.push(samples)
	t.resampler.SetRatio(t.queue.speed())
	notify.Send(t.speaker.fed)
}

// DeviceMissing reports whether the speaker has tried every device in vain.
func (t *Track) DeviceMissing() bool { return t.speaker.missing.Load() }
