package arcade

import (
	"runtime/debug"
	"time"
)

// sweepDelay is how long after the last departure memory is given back to the system. Go would
// take minutes over that in a process that has fallen idle.
const sweepDelay = 3 * time.Second

// newSweeper returns a timer to reset at each departure.
func newSweeper() *time.Timer {
	timer := time.AfterFunc(sweepDelay, debug.FreeOSMemory)
	timer.Stop()
	return timer
}
