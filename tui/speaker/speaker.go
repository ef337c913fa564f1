// Package speaker plays carts' sound on the local sound device.
package speaker

import (
	"context"
	"encoding/binary"
	"io"
	"sync/atomic"
	"time"

	"github.com/gopxl/beep/v2"

	"tty8/console"
	"tty8/tui/mixer"
)

const (
	sampleRate    = beep.SampleRate(console.SampleRate)
	sampleBytes   = 4   // two channels of 16 bits
	blockSamples  = 256 // mixed and written at a time
	deviceLatency = 60 * time.Millisecond
	deviceTimeout = 3 * time.Second // A device that takes nothing for this long is gone.
)

// A device takes signed 16-bit little-endian stereo samples, and blocks while it has enough of them.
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
	inUse   atomic.Pointer[opener]
	mixer   *mixer.Mixer
}

// New returns a speaker, which is silent until [Speaker.Run] is called.
func New() *Speaker { return newSpeaker(systemDevices()...) }

func newSpeaker(devices ...opener) *Speaker {
	s := &Speaker{devices: devices, mixer: mixer.New()}
	s.mixer.SetConnected(true) // until every device has failed
	return s
}

// NewTrack returns a new source of sound.
func (s *Speaker) NewTrack() *mixer.Track { return s.mixer.NewTrack() }

// NewNetworkTrack returns a new source of sound that arrives unevenly.
func (s *Speaker) NewNetworkTrack() *mixer.Track { return s.mixer.NewNetworkTrack() }

// Run plays until ctx ends or no device is left to try. It opens none until there is sound.
func (s *Speaker) Run(ctx context.Context) {
	if !s.awaitSamples(ctx) {
		return
	}
	for _, kind := range s.devices {
		if device, err := kind.open(); err == nil {
			s.inUse.Store(&kind)
			s.writeTo(ctx, device)
			s.inUse.Store(nil)
		}
		if ctx.Err() != nil {
			return
		}
	}
	s.mixer.SetConnected(false)
}

// Device names the device that is playing, if one is.
func (s *Speaker) Device() string {
	if kind := s.inUse.Load(); kind != nil {
		return kind.name
	}
	return ""
}

// writeTo plays on a device until it fails or ctx ends, and sleeps while the mixer is idle.
func (s *Speaker) writeTo(ctx context.Context, out device) {
	defer out.Close()
	var pace pacer
	block := make([]console.Sample, blockSamples)
	for ctx.Err() == nil {
		if s.mixer.Idle() && !s.awaitSamples(ctx) {
			return
		}
		pace.wait()
		s.mixer.Mix(block)
		if err := out.SetWriteDeadline(time.Now().Add(deviceTimeout)); err != nil {
			return
		}
		if err := binary.Write(out, binary.LittleEndian, block); err != nil {
			return
		}
	}
}

func (s *Speaker) awaitSamples(ctx context.Context) bool {
	select {
	case <-s.mixer.Ready():
		return true
	case <-ctx.Done():
		return false
	}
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
