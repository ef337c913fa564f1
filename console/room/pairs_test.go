package room

import (
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console"
)

// A repeatLog notes whether each tick promises another, and asks for a pause on the third.
type repeatLog struct {
	console.Runner
	repeats []bool
}

func (r *repeatLog) SetHeard(bool) {}

func (r *repeatLog) Tick(input console.Input) (*console.Output, error) {
	r.repeats = append(r.repeats, input.Repeats)
	return &console.Output{Pause: len(r.repeats) == 3}, nil
}

type nowhere struct{}

func (nowhere) Put(map[string]console.SaveUpdate) error { return nil }
func (nowhere) Play([]console.Sample)                   {}
func (nowhere) DeviceMissing() bool                     { return true }

func TestABusyServerTicksInPairsUnlessTheFirstStops(t *testing.T) {
	runner := &repeatLog{}
	host := Person{Input: func(console.Devices) console.Input { return console.Input{} }, Sound: nowhere{}}
	r := New(Config{Runner: runner, Cart: &carts.Cart{}, Store: nowhere{}}, host).Room
	var clock Clock
	for _, interval := range []int{2, 2, 1} {
		r.intervals.cells = interval
		r.tick(&clock)
	}
	if want := []bool{true, false, true, false}; !slices.Equal(runner.repeats, want) {
		t.Errorf("got %v, want %v", runner.repeats, want)
	}
}

// A pairedCounter shows its number of ticks, except on the first tick of a pair.
type pairedCounter struct {
	console.Runner
	ticks, shown byte
}

func (c *pairedCounter) SetHeard(bool) {}

func (c *pairedCounter) Start(console.Setup) (*console.Output, error) { return &console.Output{}, nil }

func (c *pairedCounter) Tick(input console.Input) (*console.Output, error) {
	c.ticks++
	if !input.Repeats {
		c.shown = c.ticks
	}
	return &console.Output{Frame: console.Frame{Width: 1, Height: 1, Pixels: []byte{c.shown}}}, nil
}

func startPairedCounter() *Seat {
	host := Person{Input: func(console.Devices) console.Input { return console.Input{} }, Sound: nowhere{}}
	seat := New(Config{Runner: &pairedCounter{}, Cart: &carts.Cart{}, Store: nowhere{}, Seed: func() int64 { return 0 }}, host)
	seat.Room.start()
	seat.TakeFrame(&console.Frame{})
	return seat
}

func TestPairsOfferTheNewestFrameAtTheLoadsInterval(t *testing.T) {
	for interval, want := range map[int][]byte{2: {2, 4, 6, 8, 10, 12}, 3: {4, 6, 10, 12}, 4: {4, 8, 12}} {
		seat := startPairedCounter()
		seat.Room.intervals.cells = interval
		var got []byte
		for range 6 {
			var frame console.Frame
			seat.Room.tick(&Clock{})
			seat.TakeFrame(&frame)
			got = append(got, frame.Pixels...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("every %d ticks: got frames %v, want %v", interval, got, want)
		}
	}
}

func TestNoCheckpointIsTakenInTheMiddleOfAPair(t *testing.T) {
	r := startPairedCounter().Room
	for _, repeats := range []bool{true, false} {
		r.step(console.Input{Repeats: repeats})
		if _, taken := r.checkpoint(); taken == repeats {
			t.Errorf("after a tick with Repeats %v, taken is %v", repeats, taken)
		}
	}
}
