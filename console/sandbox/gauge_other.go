//go:build !linux

package sandbox

import "time"

// A gauge goes by what a child has said of itself, and so is blind in the middle of a request.
type gauge struct{ child *child }

func newGauge(c *child) gauge { return gauge{c} }

// read allows for the garbage that gathers between collections.
func (g gauge) read() (memory int64, cpu time.Duration) {
	return Footprint + g.child.heap.Load()*(100+gcPercent)/100, time.Duration(g.child.cpu.Load())
}

func (gauge) close() {}
