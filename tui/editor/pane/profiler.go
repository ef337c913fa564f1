package pane

import "tty8/tui/editor/document"

// A Profiler is the pane that measures the running cart.
type Profiler interface {
	// LineCosts returns those of a source's lines, by index. It is nil while the profiler is off.
	LineCosts(*document.Source) map[int]LineCost
}

// A LineCost is the time spent on a line and in what it calls, as a share of that of all the code.
type LineCost struct {
	Share      float64
	OfFunction bool // it is that of a whole function, which begins on the line
}
