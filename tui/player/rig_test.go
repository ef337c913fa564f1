package player

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/console"
	"tty8/console/party"
	"tty8/console/room"
	"tty8/tui/config"
	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
	"tty8/tui/widget"
)

// A rig is a player with a scripted cart, store and speaker, on synctest's clock.
type rig struct {
	*Player
	t *testing.T

	// script, if set, fills in each tick's output. It is given the tick's number, from 1.
	script      func(tick int, out *console.Output) error
	putErr      error
	machineName string
	online      *Online
	parties     *party.Directory

	mu   sync.Mutex
	seen record
}

// A record is what the player has done to the things around it.
type record struct {
	setups  []console.Setup
	pads    []console.Buttons // for each tick since the last start
	input   console.Input     // of the last tick
	puts    []map[string]console.SaveUpdate
	samples int
	closed  bool
}

// play starts the rig's player and runs test beside it.
func (r *rig) play(t *testing.T, test func()) {
	synctest.Test(t, func(t *testing.T) {
		r.t = t
		term.Run(t.Context(), tcell.NewSimulationScreen("UTF-8"), func(_ context.Context, terminal *term.Terminal) error {
			r.playOn(terminal, test)
			return nil
		})
	})
}

func (r *rig) playOn(terminal *term.Terminal, test func()) {
	r.Player = New(Config{Terminal: terminal, Settings: config.Defaults(), Sound: r, Online: r.online}, room.Config{
		Runner: scriptedRunner{rig: r},
		Cart:   &carts.Cart{Name: "cart.lua", Machine: r.machineName, Code: "one\ntwo\nthree\n\tfour \x1b\nfive\n"},
		Seed:   func() int64 { return time.Now().UnixNano() },
		Store:  r,
	})
	var running sync.WaitGroup
	defer running.Wait()
	defer r.Close()
	running.Go(func() { r.Run(r.t.Context()) })
	synctest.Wait()
	test()
}

// after lets time pass, and returns the record so far.
func (r *rig) after(d time.Duration) record {
	time.Sleep(d)
	synctest.Wait()
	return r.note(func(*record) {})
}

func (r *rig) note(change func(*record)) record {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.seen)
	return r.seen
}

// press types keys, and reports whether the last of them quit.
func (r *rig) press(keys string) (done bool) {
	for _, char := range keys {
		key := tcell.NewEventKey(tcell.KeyRune, char, tcell.ModNone)
		if char == ctrlC {
			key = tcell.NewEventKey(tcell.KeyCtrlC, 0, tcell.ModCtrl)
		}
		done = r.Handle(term.KeyEvent{Key: term.Key{Code: key.Key(), Rune: key.Rune()}, Time: time.Now()})
	}
	return done
}

const ctrlC = '\x03'

func (r *rig) draw(columns, rows int) tcell.SimulationScreen {
	screen := termtest.NewScreen(r.t, columns, rows)
	r.Draw(widget.NewCanvas(screen))
	return screen
}

func (r *rig) text(columns, rows int) string { return termtest.Text(r.draw(columns, rows)) }

// shows fails the test unless a window of some size has all of texts in it.
func (r *rig) shows(columns, rows int, texts ...string) {
	r.t.Helper()
	got := r.text(columns, rows)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			r.t.Errorf("no %q at %dx%d:\n%s", text, columns, rows, got)
		}
	}
}

func (r *rig) Put(progress map[string]console.SaveUpdate) error {
	if len(progress) > 0 {
		r.note(func(seen *record) { seen.puts = append(seen.puts, progress) })
	}
	return r.putErr
}

func (r *rig) Play(samples []console.Sample) {
	r.note(func(seen *record) { seen.samples += len(samples) })
}

func (r *rig) DeviceMissing() bool { return true }

type scriptedRunner struct {
	*rig
	console.Runner // for the requests that a player never makes
}

func blankOutput() *console.Output {
	return &console.Output{Frame: console.Frame{
		Width: 128, Height: 128, Pixels: make([]byte, 128*128), Palettes: [][]console.Color{{0x336699}},
	}}
}

func (r scriptedRunner) Start(setup console.Setup) (*console.Output, error) {
	r.note(func(seen *record) { seen.setups, seen.pads = append(seen.setups, setup), nil })
	return blankOutput(), nil
}

func (r scriptedRunner) Tick(input console.Input) (*console.Output, error) {
	seen := r.note(func(seen *record) { seen.pads, seen.input = append(seen.pads, input.Pads[0]), input })
	out := blankOutput()
	out.Samples = make([]console.Sample, console.SamplesPerTick)
	if r.script == nil {
		return out, nil
	}
	return out, r.script(len(seen.pads), out)
}

func (scriptedRunner) SetHeard(bool)        {}
func (scriptedRunner) Interrupt()           {}
func (scriptedRunner) Usage() console.Usage { return console.Usage{} }

func (r scriptedRunner) Close() error {
	r.note(func(seen *record) { seen.closed = true })
	return nil
}
