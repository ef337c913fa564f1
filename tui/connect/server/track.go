package server

import (
	"slices"
	"sync"

	"tty8/console"
	"tty8/tui/connect/wire"
)

// A track is a source of sound that plays on the client's speaker.
type track struct {
	screen *Screen
	number int

	mu      sync.Mutex
	encoder wire.SoundEncoder
	block   []byte
}

// NewTrack returns a source of sound, which the client mixes with the others.
func (s *Screen) NewTrack() console.SoundSink {
	return &track{screen: s, number: int(s.tracks.Add(1) % wire.Tracks)}
}

func (t *track) Play(samples []console.Sample) {
	c := t.screen.connection.Load()
	if c == nil || t.DeviceMissing() {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for block := range slices.Chunk(samples, wire.MaxBlock) {
		if budget := c.sender.soundBudget(); budget > 0 {
			t.block = t.encoder.Append(t.block[:0], t.number, block, budget)
			c.sender.sendSound(t.block)
		}
	}
}

func (t *track) DeviceMissing() bool { return t.screen.currentWindow().NoSound }
