package debugger

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
)

const counter = `cartdata("count")
n, x = 0, 0
function _update() n += 1 dset(0, n) if btn(1) then x += 1 end printh(n) end
function _draw() cls() pset(n % 128, 0, 7) pset(0, 1, sget(0, 0)) pset(1, 1, rnd(16)) end`

// A fixture is a debugger with carts in this process, on synctest's clock.
type fixture struct {
	*Debugger
	t *testing.T

	pad                                         atomic.Uint32
	delay                                       atomic.Int64 // of each request of the next runner
	open, ticks, sounds, saves, failures, stops atomic.Int32
}

func debug(t *testing.T, code string, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) {
		var working sync.WaitGroup
		r := &fixture{t: t}
		ctx, closeDocument := context.WithCancel(t.Context())
		r.Debugger = New(Config{
			Go:        func(work func(context.Context)) { working.Go(func() { work(ctx) }) },
			NewRunner: r.newRunner,
			Input: func(console.Devices) console.Input {
				return console.Input{Pads: [console.Players]console.Buttons{console.Buttons(r.pad.Load())}}
			},
			Sound:     r,
			Changed:   func() {},
			Suspended: func(bool) { r.stops.Add(1) },
		})
		r.start(code)
		test(r)
		closeDocument()
		working.Wait()
		if r.open.Load() != 0 {
			t.Errorf("%d runners were left open", r.open.Load())
		}
	})
}

func (r *fixture) start(code string) {
	r.Run(console.Setup{Cart: &carts.Cart{Name: "cart.lua", Code: code}, Seed: 3}, r, func(error) { r.failures.Add(1) })
	synctest.Wait()
}

func (r *fixture) Play([]console.Sample) { r.sounds.Add(1) }
func (r *fixture) DeviceMissing() bool   { return false }

func (r *fixture) Put(progress map[string]console.SaveUpdate) error {
	r.saves.Add(int32(len(progress)))
	return nil
}

// A slowRunner takes some time over a tick or a line of Lua, unless it is interrupted.
type slowRunner struct {
	*console.Console
	fixture     *fixture
	delay       time.Duration
	interrupted chan struct{}
}

func (r *fixture) newRunner() console.Runner {
	r.open.Add(1)
	return slowRunner{console.New(machines.Native()), r, time.Duration(r.delay.Load()), make(chan struct{})}
}

func (s slowRunner) wait() {
	select {
	case <-time.After(s.delay):
	case <-s.interrupted:
	}
}

func (s slowRunner) Tick(input console.Input) (*console.Output, error) {
	s.fixture.ticks.Add(1)
	s.wait()
	return s.Console.Tick(input)
}

func (s slowRunner) Inspect(code string) (*console.Output, error) {
	s.wait()
	return s.Console.Inspect(code)
}

func (s slowRunner) Interrupt()           { close(s.interrupted) }
func (s slowRunner) Usage() console.Usage { return console.Usage{CPU: time.Millisecond, Memory: 5} }

func (s slowRunner) Close() error {
	s.fixture.open.Add(-1)
	return s.Console.Close()
}

func (r *fixture) after(d time.Duration) Status {
	time.Sleep(d)
	synctest.Wait()
	return r.Status()
}

func (r *fixture) settle() Status { return r.after(time.Second / 10) }

// playFor leaves the cart paused.
func (r *fixture) playFor(d time.Duration) Status {
	r.Resume()
	r.after(d)
	r.Pause()
	return r.settle()
}

func (r *fixture) want(code string, want any) {
	r.t.Helper()
	r.Inspect(code)
	r.settle()
	if entries := r.Log().Entries; entries[len(entries)-1].Text != fmt.Sprint(want) {
		r.t.Errorf("%s is %s, want %v", code, entries[len(entries)-1].Text, want)
	}
}

func (r *fixture) pixels() []byte {
	var frame console.Frame
	r.CopyFrame(&frame)
	return frame.Pixels
}

func painted(color byte) *carts.Cart {
	cart := &carts.Cart{}
	cart.Apply(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.Sheet, Point: image.Pt(0, 0)}: color}})
	return cart
}

func TestItTicksOnlyWhileRunningAndSeen(t *testing.T) {
	debug(t, counter, func(r *fixture) {
		if s := r.after(time.Second); s.Tick != 61 || s.Usage != (console.Usage{CPU: time.Millisecond, Memory: 5}) {
			t.Errorf("after a second: %+v", s)
		}
		for _, halt := range []func(){r.Pause, func() { r.SetVisibility(Hidden) }, r.Stop} {
			r.SetVisibility(ValuesVisible)
			r.Resume()
			before := r.ticks.Load()
			r.settle()
			halt()
			ticks := r.ticks.Load()
			r.after(time.Minute)
			if r.ticks.Load() != ticks || ticks == before {
				t.Errorf("the ticks went from %d to %d and %d", before, ticks, r.ticks.Load())
			}
		}
	})
}

func TestSteppingBackShowsOldFramesWithoutTheCart(t *testing.T) {
	debug(t, counter, func(r *fixture) {
		start := r.playFor(time.Second)
		then := r.pixels()
		r.Step(3)
		r.settle()
		now, ticks := r.pixels(), r.ticks.Load()
		r.Step(-3)
		if s := r.Status(); s.Phase != Rewound || s.Tick != start.Tick || !slices.Equal(r.pixels(), then) {
			t.Errorf("three frames back: %+v", s)
		}
		r.Step(-1000)
		if r.Status().Tick != 0 {
			t.Errorf("far back: %+v", r.Status())
		}
		r.Seek(1000)
		if s := r.settle(); s.Phase != Paused || !slices.Equal(r.pixels(), now) || r.ticks.Load() != ticks {
			t.Errorf("forward again: %+v", s)
		}
	})
}

func TestAReplayRepeatsEverythingQuietly(t *testing.T) {
	debug(t, counter, func(r *fixture) {
		r.ToggleWatch("looks = (looks or 0) + 1 rnd()")
		r.playFor(time.Second)
		r.pad.Store(uint32(console.Right))
		r.Edit(painted(9))
		r.Inspect("x = 1000")
		r.Reload(console.Revision{Code: strings.Replace(counter, "x += 1", "x += 2", 1)}, func([]string, error) {})
		there := r.playFor(time.Second)
		r.ToggleWatch("looks = (looks or 0) + 1 rnd()")
		r.Inspect("n, x, looks")
		r.settle()
		state := r.Log().Entries
		r.Step(1)
		r.settle()
		next := r.pixels()
		r.playFor(time.Second)

		r.pad.Store(0)
		sounds, saves := r.sounds.Load(), r.saves.Load()
		r.ClearLog()
		r.Seek(there.Tick)
		r.Inspect("n, x, looks")
		s := r.settle()
		log := r.Log().Entries
		if len(log) != 5 || !slices.Equal(log[2:], state[len(state)-3:]) || s.Phase != Paused || s.Newest != there.Tick {
			t.Errorf("the log is %v, want %v; %+v", log, state[len(state)-3:], s)
		}
		if r.sounds.Load() != sounds || r.saves.Load() != saves {
			t.Error("the replay was heard, or saved progress")
		}
		r.Inspect("was = x")
		r.Step(1)
		r.want("x - was", 2)
		if !slices.Equal(r.pixels(), next) {
			t.Error("a step did not repeat what had happened next")
		}
	})
}

func TestResumingEarlierKeepsLaterEdits(t *testing.T) {
	debug(t, counter, func(r *fixture) {
		r.playFor(time.Second)
		r.Step(1)
		r.Inspect("x = 50")
		r.Edit(painted(9))
		r.Reload(console.Revision{Code: counter + "\nfunction added() return 4 end"}, func([]string, error) {})
		r.settle()
		r.Seek(10)
		if s := r.playFor(time.Second / 2); s.Tick != 41 {
			t.Errorf("got %+v", s)
		}
		r.want("n .. ' ' .. x .. sget(0, 0) .. added()", `"41 094"`)
	})
}

func TestACancelledReplayLeavesTheRunIntact(t *testing.T) {
	debug(t, counter, func(r *fixture) {
		end := r.playFor(2 * time.Second)
		r.delay.Store(int64(time.Second))
		r.Seek(100)
		r.Inspect("n = -1")
		if s := r.after(40 * time.Second); s.Phase != Replaying || s.Replayed != 40 {
			t.Errorf("during it: %+v", s)
		}
		r.Pause()
		if s := r.after(0); s.Phase != Rewound || s.Newest != end.Tick || r.open.Load() != 1 {
			t.Errorf("after it: %+v", s)
		}
		r.Seek(end.Tick)
		r.want("n", end.Tick)
	})
}

func TestARestartDoesNotWaitForAStuckTick(t *testing.T) {
	debug(t, "", func(r *fixture) {
		r.delay.Store(int64(time.Hour))
		r.start("")
		r.delay.Store(0)
		r.start("fresh = true")
		r.want("fresh", true)
		if r.open.Load() != 1 {
			t.Errorf("%d runners are open", r.open.Load())
		}
	})
}

func TestAReloadGoesOnFromAnErrorAndCanBeReplayed(t *testing.T) {
	const code = "n = 0 function _update() n += 1 if n == 5 then boom() end end"
	debug(t, code, func(r *fixture) {
		if s := r.after(time.Second); s.Phase != Failed || s.Tick != 5 || r.failures.Load() != 1 {
			t.Fatalf("got %+v", s)
		}
		r.Reload(console.Revision{Code: code + " function boom() end"}, func([]string, error) {})
		r.playFor(time.Second)
		r.Seek(20)
		r.want("n", 20)
	})
}

func TestWatchesFollowTheCart(t *testing.T) {
	debug(t, counter, func(r *fixture) {
		r.ToggleWatch("n")
		r.ToggleWatch("no.such")
		r.after(time.Second)
		if r.Watches()[0].Value != "61" || !r.Watches()[1].Failed {
			t.Errorf("running: %v", r.Watches())
		}
		if s := r.playFor(time.Second / 10); r.Watches()[0].Value != fmt.Sprint(s.Tick) {
			t.Errorf("paused at %d: %v", s.Tick, r.Watches())
		}
		r.delay.Store(int64(2 * slowWatch))
		r.start("")
		r.after(time.Minute)
		if r.Watches()[0].Value != "too slow to watch" {
			t.Errorf("slow: %v", r.Watches())
		}
	})
}

func TestTheLogIsBounded(t *testing.T) {
	var log Log
	log.add(Printed, "first")
	log.add(Printed, strings.Repeat("x\n", 5*maxEntries), strings.Repeat("é", maxEntryBytes)+"\nlast")
	end := log.Entries[len(log.Entries)-2:]
	if len(log.Entries) != maxEntries || log.Dropped == 0 || len(end[0].Text) > maxEntryBytes+3 || end[1].Text != "last" {
		t.Errorf("%d entries end with %.20q", len(log.Entries), end[1].Text)
	}
}

func TestAJournalStaysSmall(t *testing.T) {
	const ticks = 10 * 60 * console.TickRate
	pads := func(i int) console.Buttons { return console.Buttons(i * i / 7001 % 64 * (i / 20 % 2)) }
	var j journal
	for i := range ticks {
		j.add(event{Input: console.Input{Pads: [console.Players]console.Buttons{pads(i / 10 * 10)}}})
	}
	i := 0
	for e := range j.events() {
		if e.Input.Pads[0] != pads(i/10*10) {
			t.Fatalf("event %d is %v", i, e)
		}
		i++
	}
	if i != ticks || j.sealed.Len() > ticks/2 {
		t.Errorf("%d events take %d bytes", i, j.sealed.Len())
	}
}

func TestHistoryKeepsInputsInStepWithFrames(t *testing.T) {
	h := newHistory()
	for tick := range maxFrames + 10 {
		frame := console.Frame{Width: 1, Height: 1, Pixels: []byte{byte(tick)}}
		h.put(tick, &frame, console.Input{Mouse: console.Mouse{X: tick}}, false)
		h.put(tick, &frame, console.Input{}, false)
	}
	if h.oldest != 10 || h.newest != maxFrames+9 || len(h.records) != maxFrames {
		t.Fatalf("ticks %d to %d have %d records", h.oldest, h.newest, len(h.records))
	}
	if inputs := h.truncate(20); len(inputs) != maxFrames-11 || inputs[0].Mouse.X != 21 || h.newest != 20 {
		t.Errorf("got %d inputs from %v, and the newest is %d", len(inputs), inputs[0], h.newest)
	}
}
