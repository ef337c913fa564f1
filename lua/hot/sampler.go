package hot

// This file measures where hot code spends its time.

import (
	"math/rand/v2"
	"time"
)

// Costs of statements, in nanoseconds.
const (
	sampleInterval = 12_000 // the mean of the estimates between two samples of cheap statements
	costly         = 2_000  // from here on, a statement is timed whenever it runs
	leastCost      = 3
	// surcharge is added to the weight of a costly statement, so that no credit covers it.
	surcharge = 1 << 20
	// containerCost stands for the own cost of a statement that runs others, which cannot be timed.
	containerCost = 20
)

// A Sampler finds out which statements take the time. Reading the clock costs more than most statements
// do, and a timer would need a second processor, so it works from estimates.
//
// Each statement has an estimate of its cost, from the times that it was measured. A costly one, such as
// a call that draws the map, is always measured. A cheap one is picked with a probability in proportion
// to its estimate, and is then charged for all cheap statements since the last pick.
type Sampler struct {
	// Now reads a clock.
	Now func() time.Duration
	// Locate is told the instruction of the running call that the following charges are for.
	Locate func(pc int)
	Charge func(time.Duration)

	credit    int32         // until the next pick
	last      time.Duration // when the time was last accounted for
	uncharged time.Duration
	overhead  time.Duration // of timing a statement
}

// Resume starts to count time, and leaves out any since the last sample.
func (s *Sampler) Resume() { s.last = s.Now() }

// Pause counts the time since the last sample. No statement may run until Resume.
func (s *Sampler) Pause() { s.uncharged += s.Now() - s.last }

// Calibrate measures how long a statement that does nothing seems to take.
func (s *Sampler) Calibrate() {
	const tries = 50
	empty := &node{run: func(*Thread) *node { return nil }}
	s.overhead = costly
	for range tries {
		_, began := s.time(nil, empty)
		s.overhead = min(s.overhead, s.Now()-began)
	}
}

//go:noinline
func (s *Sampler) time(t *Thread, n *node) (next *node, began time.Duration) {
	began = s.Now()
	s.last = began
	return n.run(t), began
}

// run is the loop of [Thread.run].
func (s *Sampler) run(t *Thread, n *node) {
	for n != nil {
		if credit := s.credit - n.weight; credit >= 0 {
			s.credit = credit
			n = n.run(t)
		} else {
			n = s.sample(t, n)
		}
	}
}

func (s *Sampler) sample(t *Thread, n *node) *node {
	s.Pause()
	s.Locate(int(n.pc))
	if n.weight < costly {
		s.credit += costly + rand.Int32N(2*(sampleInterval-costly)) - n.weight // at random, or it could keep in step with a loop
		s.Charge(s.uncharged)
		s.uncharged = 0
	}
	credit := s.credit
	next, began := s.time(t, n)
	if s.credit != credit || s.last != began { // other statements have run, or the program has been paused
		n.weight = containerCost
		return next
	}
	s.last = s.Now()
	took := max(s.last-began-s.overhead, leastCost)
	s.Charge(took)
	n.learn(took)
	return next
}

// learn moves the estimate towards a measurement. A statement stays costly through a few quick runs. Once
// it is cheap, it is seldom measured, so an estimate that is far too high is corrected at once.
func (n *node) learn(took time.Duration) {
	measured := int32(min(took, 32*costly))
	cost := (n.weight%surcharge + measured) / 2
	if cost < costly {
		n.weight = min(cost, 2*measured)
	} else {
		n.weight = cost + surcharge
	}
}
