package debugger

import (
	"time"

	"tty8/console"
)

// A meter takes the mean of some ticks' times and loads.
type meter struct {
	ticks       int
	total, mean console.Usage
}

func (m *meter) add(usage console.Usage) {
	m.ticks++
	m.total.CPU += usage.CPU
	m.total.Load += usage.Load
}

// read returns the latest usage, with the means since the last reading, or those again if there have been no ticks.
func (m *meter) read(latest console.Usage) console.Usage {
	if m.ticks > 0 {
		*m = meter{mean: console.Usage{CPU: m.total.CPU / time.Duration(m.ticks), Load: m.total.Load / float64(m.ticks)}}
	}
	latest.CPU, latest.Load = m.mean.CPU, m.mean.Load
	return latest
}
