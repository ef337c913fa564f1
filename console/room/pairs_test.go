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
