package room

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tty8/carts"
	"tty8/console"
)

// A fakeCart is a runner whose picture changes on every tick, and the store of its progress.
type fakeCart struct {
	console.Runner // for the requests that a room never makes

	mu         sync.Mutex
	input      console.Input
	ticks      int
	unheard    bool
	delay, cpu time.Duration // of a tick
	ended      chan struct{}
	end        sync.Once
}

func (c *fakeCart) with(f func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f()
}

func (c *fakeCart) output() *console.Output {
	out := &console.Output{Frame: console.Frame{Width: 1, Height: 1, Pixels: []byte{byte(c.ticks)}}}
	if !c.unheard {
		out.Samples = make([]console.Sample, console.SamplesPerTick)
	}
	return out
}

func (c *fakeCart) Start(console.Setup) (out *console.Output, _ error) {
	c.with(func() { out = c.output() })
	return out, nil
}

func (c *fakeCart) Tick(input console.Input) (out *console.Output, _ error) {
	var delay time.Duration
	c.with(func() { c.ticks++; c.input, delay, out = input, c.delay, c.output() })
	select {
	case <-time.After(delay):
	case <-c.ended:
	}
	return out, nil
}

func (c *fakeCart) Usage() (usage console.Usage) {
	c.with(func() { usage.CPU = c.cpu })
	return usage
}

func (c *fakeCart) SetHeard(heard bool)                     { c.with(func() { c.unheard = !heard }) }
func (c *fakeCart) Interrupt()                              { c.end.Do(func() { close(c.ended) }) }
func (c *fakeCart) Close() error                            { return nil }
func (c *fakeCart) Put(map[string]console.SaveUpdate) error { return nil }

// A fakePerson holds the same keys all the time, and counts what they hear.
type fakePerson struct {
	holds console.Input
	deaf  bool
	heard int
}

func (v *fakePerson) Play(samples []console.Sample) { v.heard += len(samples) }
func (v *fakePerson) DeviceMissing() bool           { return v.deaf }

func (v *fakePerson) as(name string) Person {
	return Person{Name: name, Sound: v, Input: func(console.Devices) console.Input { return v.holds }}
}

func holding(pads ...console.Buttons) *fakePerson {
	v := &fakePerson{}
	copy(v.holds.Pads[:], pads)
	return v
}

// A fixture is a running room, on synctest's clock.
type fixture struct {
	*testing.T
	cart *fakeCart
	host *Seat
}

func withRoom(t *testing.T, host *fakePerson, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) {
		r := &fixture{T: t, cart: &fakeCart{ended: make(chan struct{})}}
		r.host = New(Config{Runner: r.cart, Cart: &carts.Cart{}, Seed: func() int64 { return 0 }, Store: r.cart, Load: &Load{}}, host.as("ann"))
		var running sync.WaitGroup
		defer running.Wait()
		defer r.host.Leave()
		running.Go(func() { r.host.Room.Run(t.Context()) })
		synctest.Wait()
		test(r)
	})
}

const asPlayer, asWatcher = true, false

func (r *fixture) join(plays bool, person Person) *Seat {
	r.Helper()
	seat, err := r.host.Room.Admit(person, plays)
	if err != nil {
		r.Fatal(err)
	}
	return seat
}

// after lets time pass, and returns how many ticks that took and the input of the last.
func (r *fixture) after(d time.Duration) (ticks int, input console.Input) {
	r.cart.with(func() { ticks = -r.cart.ticks })
	time.Sleep(d)
	synctest.Wait()
	r.cart.with(func() { ticks, input = ticks+r.cart.ticks, r.cart.input })
	return ticks, input
}

// frames counts the pictures that each seat is given in a second.
func (r *fixture) frames(seats ...*Seat) []int {
	counts, frames := make([]int, len(seats)), make([]console.Frame, len(seats))
	for step := range 201 {
		for i, seat := range seats {
			var before console.Frame
			before.CopyFrom(&frames[i])
			seat.TakeFrame(&frames[i])
			if step > 0 && !before.LooksLike(&frames[i]) {
				counts[i]++
			}
		}
		r.after(5 * time.Millisecond)
	}
	return counts
}
