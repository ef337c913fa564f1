package mixer

import (
	"math"
	"slices"

	"tty8/console"
)

const (
	targetQueued = 3 * console.SamplesPerTick // just after a tick's samples have arrived
	maxQueued    = 8 * console.SamplesPerTick
	maxMargin    = 6 * console.SamplesPerTick
	maxDrift     = 0.003 // five cents of pitch
	offsetDecay  = 0.99  // per sample, so that an offset is gone in about 10 ms
)

// A queue holds samples on their way from a game to the output. It is an endless [beep.Streamer].
//
// An underrun, a restart or a skip makes the wave jump, which would click. Unless the queue is
// exact, it cancels the jump with an offset that then decays.
type queue struct {
	exact   bool
	margin  int // samples on top of the target and the limit; if there are any, each underrun adds more
	samples []console.Sample
	level   float64 // a running average of len(samples)
	playing bool    // else it is filling up
	jump    bool    // the next sample does not follow on from the last
	last    [2]float64
	offset  [2]float64
}

func (q *queue) target() int { return targetQueued + q.margin }

func (q *queue) push(samples []console.Sample) {
	q.samples = append(q.samples, samples...)
	if len(q.samples) > maxQueued+2*q.margin {
		q.samples = slices.Delete(q.samples, 0, len(q.samples)-q.target())
		q.jump = true
	}
	if !q.playing {
		q.level = float64(q.target())
		if len(q.samples) >= q.target() {
			q.playing, q.jump = true, true
		}
	}
	q.level += (float64(len(q.samples)) - q.level) / console.TickRate
}

// speed returns how fast to play, near 1, to bring the queue to its target.
func (q *queue) speed() float64 {
	excess := (q.level - float64(q.target())) / console.SamplesPerTick
	return 1 + maxDrift*min(max(excess, -1), 1)
}

func (q *queue) Stream(out [][2]float64) (n int, ok bool) {
	taken := 0
	for i := range out {
		if q.playing && taken == len(q.samples) {
			q.playing, q.jump = false, true
			q.margin = min(2*q.margin, maxMargin)
		}
		var next console.Sample
		if q.playing {
			next = q.samples[taken]
			taken++
		}
		out[i] = q.smoothed(next)
	}
	q.samples = slices.Delete(q.samples, 0, taken)
	return len(out), true
}

func (q *queue) Err() error { return nil }

func (q *queue) smoothed(next console.Sample) [2]float64 {
	for side, amplitude := range next {
		value := float64(amplitude) / fullScale
		if q.jump && !q.exact {
			q.offset[side] = q.last[side] - value
		}
		q.offset[side] *= offsetDecay
		if math.Abs(q.offset[side]) < 1.0/fullScale {
			q.offset[side] = 0 // before it becomes a denormal, which is slow
		}
		q.last[side] = value + q.offset[side]
	}
	q.jump = false
	return q.last
}
