// Package mixer adds up the sound of running carts with beep, for the local speaker and for the
// arcade's audio streams.
//
// A game writes to a [Track] by its own clock, and the output calls [Mixer.Mix] by another.
// Each track's queue absorbs the difference.
package mixer

import (
	"math"
	"slices"
	"sync"

	"github.com/gopxl/beep/v2"

	"tty8/console"
)

// fullScale is the sample value that beep represents as 1.
const fullScale = 1 << 15

// A Mixer mixes the tracks that have had samples lately. It may be used from any goroutine.
type Mixer struct {
	ready chan struct{}

	mu        sync.Mutex
	connected bool
	active    map[*Track]*source
	sum       beep.Mixer // of the active sources
	buffer    [][2]float64
}

// New returns a mixer that is not yet connected.
func New() *Mixer { return &Mixer{ready: make(chan struct{}, 1), active: map[*Track]*source{}} }

// SetConnected says whether there is an output. Without one, tracks discard their samples.
func (m *Mixer) SetConnected(connected bool) {
	m.mu.Lock()
	m.connected = connected
	m.mu.Unlock()
	if !connected {
		m.Clear()
	}
}

// Clear discards all queued samples.
func (m *Mixer) Clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sum.Clear()
	clear(m.active)
}

// Ready receives a signal when an idle track gets samples.
func (m *Mixer) Ready() <-chan struct{} { return m.ready }

// Idle reports whether every track has played out, so that the output can wait for [Mixer.Ready].
func (m *Mixer) Idle() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.active) == 0
}

// Mix fills block with the sum of the tracks' next samples, clipped to 16 bits.
func (m *Mixer) Mix(block []console.Sample) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.buffer = slices.Grow(m.buffer[:0], len(block))[:len(block)]
	m.sum.Stream(m.buffer)
	for i, sample := range m.buffer {
		block[i] = console.Sample{quantize(sample[0]), quantize(sample[1])}
	}
}

func quantize(value float64) int16 {
	return int16(min(max(value*fullScale, math.MinInt16), math.MaxInt16))
}
