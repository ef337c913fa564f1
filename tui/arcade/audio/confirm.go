package audio

import (
	"errors"
	"io"
)

// confirmEvery is a quarter of a second of sound. A link with a longer round trip has gaps.
const confirmEvery = 15 // writes

var errUnconfirmed = errors.New("the listener does not answer")

// Confirmed returns a writer that blocks while the listener is behind. Without it, the network's buffers
// would hold many seconds of sound. roundTrip must return once the listener has all earlier writes.
func Confirmed(w io.Writer, roundTrip func() (ok bool)) io.Writer {
	c := &confirmed{w: w, roundTrip: roundTrip, answer: make(chan bool, 1)}
	c.answer <- true
	return c
}

type confirmed struct {
	w         io.Writer
	roundTrip func() bool
	writes    int
	answer    chan bool // the result of the last roundTrip
}

func (c *confirmed) Write(data []byte) (int, error) {
	c.writes++
	if c.writes%confirmEvery == 0 {
		ok := <-c.answer
		go func() { c.answer <- ok && c.roundTrip() }()
		if !ok {
			return 0, errUnconfirmed
		}
	}
	return c.w.Write(data)
}
