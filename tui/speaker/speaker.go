// Package speaker plays consoles' samples on the machine's sound device.
//
// A game feeds a [Track] by its own clock. The [Speaker] mixes its tracks with beep and writes
// them out by the device's clock. Each track's queue takes up the difference.
package speaker

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gopxl/beep/v2"

	"tty8/console"
)

const (
	sampleRate    = beep.SampleRate(console.SampleRate)
	sampleBytes   = 4   // two channels of 16 bits
	blockSamples  = 256 // mixed and written at a time
	deviceLatency = 60 * time.Millisecond
	deviceTimeout = 3 * time.Second // A device that takes nothing for this long is gone.
	idleBlocks    = 64              // after the last samples arrive; enough to play out any queue
)

func pcmFormat() beep.Format {
	return beep.Format{SampleRate: sampleRate, NumChannels: 2, Precision: sampleBytes / 2}
}

// A device takes samples in pcmFormat, and blocks while it has enough of them.
type device interface {
	io.WriteCloser
	SetWriteDeadline(time.Time) error
}

// An opener opens one kind of device.
type opener struct {
	name string
	open func() (device, error)
}

// A Speaker mixes tracks onto the first device that works.
type Speaker struct {
	devices []opener
	fed     chan struct{} // holds a signal when a track has new samples
	missing atomic.Bool
	inUse   atomic.Pointer[opener]

	mu    sync.Mutex // for the mixer and its tracks
	mixer beep.Mixer
}

// New returns a speaker, which is silent until [Speaker.Run] is called.
func New() *Speaker { return newSpeaker(systemDevices()...) }

func newSpeaker(devices ...opener) *Speaker {
	return &Speaker{devices: devices, fed: make(chan struct{}, 1)}
}

// Run plays until ctx ends or no device is left to try. It opens none until there is sound.
func (s *Speaker) Run(ctx context.Context) {
	if !s.awaitSamples(ctx) {
		return
	}
	for _, kind := range s.devices {
		if device, err := kind.open(); err == nil {
			s.inUse.Store(&kind)
			s.pump(ctx, device)
			s.inUse.Store(nil)
		}
		if ctx.Err() != nil {
			return
		}
	}
	s.missing.Store(true)
}

// Device names the device that is playing, if one is.
func (s *Speaker) Device() string {
	if kind := s.inUse.Load(); kind != nil {
		return kind.name
	}
	return ""
}

// pump feeds a device until it fails or ctx ends, and sleeps while the tracks are unfed.
func (s *Speaker) pump(ctx context.Context, out device) {
	defer out.Close()
	var pace pacer
	block := make([][2]float64, blockSamples)
	pcm := make([]byte, blockSamples*sampleBytes)
	for idle := 0; ctx.Err() == nil; idle++ {
		if len(s.fed) > 0 || idle == idleBlocks {
			if !s.awaitSamples(ctx) {
				return
			}
			idle = 0
		}
		pace.wait()
		s.mix(block)
		for i, sample := range block {
			pcmFormat().EncodeSigned(pcm[i*sampleBytes:], sample)
		}
		if err := out.SetWriteDeadline(time.Now().Add(deviceTimeout)); err != nil {
			return
		}
		if _, err := out.Write(pcm); err != nil {
			return
		}
	}
}

func (s *Speaker) awaitSamples(ctx context.Context) bool {
	select {
	case <-s.fed:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s *Speaker) mix(block [][2]float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mixer.Stream(block)
}

// A pacer keeps writes near real time on a device that never blocks. It runs a little fast, so
// that a real device is always the one to set the pace.
type pacer struct {
	due time.Time
}

func (p *pacer) wait() {
	if earliest := time.Now().Add(-deviceLatency); p.due.Before(earliest) {
		p.due = earliest
	}
	p.due = p.due.Add(sampleRate.D(blockSamples) * 999 / 1000)
	time.Sleep(time.Until(p.due))
}
