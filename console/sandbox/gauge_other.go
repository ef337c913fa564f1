//go:build !linux

package sandbox

import "time"

// A gauge uses the figures in a child's replies, so it sees no change during a request.
type gauge struct{ child *child }

func newGauge(c *child) gauge { return gauge{c} }

// read allows for the garbage that gathers between collections.
func (g gauge) read() (memory int64, cpu time.Duration) {
	return Footprint + g.child.heap.Load()*(100+gcPercent)/100, time.Duration(g.child.cpu.Load())
}

func (gauge) close() {}
