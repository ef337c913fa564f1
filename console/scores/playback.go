package scores

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/notify"
	"tty8/console/replay"
	"tty8/console/room"
)

// afterScore is how many ticks a playback goes on for once the score is reached, if they were recorded.
const afterScore = 2 * console.TickRate

// ErrDiffers ends a playback that does not reach its entry's score.
var ErrDiffers = errors.New("this run no longer plays as it did, because tty8 has changed since; its score stands")

// A Playback replays an entry's run in real time, on the version of the cart that it was made with.
// Its methods may be called while [Playback.Run] runs.
type Playback struct {
	Entry   Entry
	Machine *console.Machine
	Length  int // in ticks

	cart    *carts.Cart
	script  *replay.Script
	changed chan struct{}
	wake    chan struct{}

	mu     sync.Mutex
	state  PlaybackState
	target int // the tick to go to at full speed, or -1
	frame  console.Frame
}

// PlaybackState is how far a playback has got.
type PlaybackState struct {
	Tick   int
	Score  float64
	Paused bool
	Err    error // why it has stopped early
}

// NewPlayback reads the run of an entry on one of the game's boards.
func (g *Game) NewPlayback(board Board, entry Entry) (*Playback, error) {
	if entry.Run == "" {
		return nil, errors.New("that run was too long to keep")
	}
	p := &Playback{Entry: entry, changed: make(chan struct{}, 1), wake: make(chan struct{}, 1)}
	switch err := p.load(g, board.Version); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("that run is no longer kept: it may just have been beaten")
	case err != nil:
		return nil, fmt.Errorf("that run cannot be shown: %w", err)
	}
	p.Length = min(entry.Ticks+afterScore, p.script.Ticks)
	return p, nil
}

func (p *Playback) load(g *Game, version string) error {
	data, err := g.store.Read(g.path(p.Entry.Run))
	if err != nil {
		return err
	}
	if p.script, err = replay.ReadScript("its recording", data); err != nil {
		return err
	}
	if data, err = g.store.Read(g.path(cartFile(version))); err != nil {
		return err
	}
	var files cartFiles
	if err := json.Unmarshal(data, &files); err != nil {
		return err
	}
	if p.cart, err = files.decode(); err != nil {
		return err
	}
	p.Machine, err = machines.For(p.cart)
	return err
}

// Run plays the run until ctx ends, and then closes the runner. At the run's end it waits for a seek.
func (p *Playback) Run(ctx context.Context, runner console.Runner, sound console.SoundSink) {
	defer runner.Close()
	defer context.AfterFunc(ctx, runner.Interrupt)()
	run := replay.NewReplay(runner, p.script)
	var clock room.Clock
	for started := false; ctx.Err() == nil; started = true {
		p.mu.Lock()
		state, target := p.state, p.target
		p.mu.Unlock()
		seeking := target > state.Tick
		switch {
		case !started || target >= 0 && target < state.Tick: // A cart cannot run backwards.
			out, err := run.Start(console.Setup{Cart: p.cart, Seed: p.script.Seed})
			p.publish(0, out, err)
		case state.Err != nil || state.Tick >= p.Length || state.Paused && !seeking:
			select {
			case <-p.wake:
			case <-ctx.Done():
			}
			clock.Reset()
		case seeking:
			run.SetHeard(false)
			out, err := run.Tick(console.Input{})
			p.publish(state.Tick+1, out, err)
			clock.Reset()
		default:
			run.SetHeard(!sound.DeviceMissing())
			out, err := run.Tick(console.Input{})
			if len(out.Samples) > 0 {
				sound.Play(out.Samples)
			}
			p.publish(state.Tick+1, out, err)
			time.Sleep(clock.Advance())
		}
	}
}

// publish stores the output after a number of ticks, and checks it against the entry.
func (p *Playback) publish(tick int, out *console.Output, err error) {
	_, isFault := errors.AsType[*console.Fault](err)
	if tick == p.Entry.Ticks && out.Score != p.Entry.Score || tick < p.Entry.Ticks && isFault {
		err = errors.Join(ErrDiffers, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.state.Tick, p.state.Score, p.state.Err = tick, out.Score, err
	if tick == p.target {
		p.target = -1
	}
	if tick >= p.target || tick%console.TickRate == 0 || err != nil {
		p.frame.CopyFrom(&out.Frame)
		notify.Send(p.changed)
	}
}

// Changed delivers when there is something new to show.
func (p *Playback) Changed() <-chan struct{} { return p.changed }

// Look copies the newest frame, and returns the state.
func (p *Playback) Look(frame *console.Frame) PlaybackState {
	p.mu.Lock()
	defer p.mu.Unlock()
	frame.CopyFrom(&p.frame)
	return p.state
}

// TogglePause stops the playback, or lets it go on.
func (p *Playback) TogglePause() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.state.Paused = !p.state.Paused
	notify.Send(p.wake)
}

// Skip moves forwards or backwards by a number of ticks, within the run.
func (p *Playback) Skip(ticks int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	from := p.target
	if from < 0 {
		from = p.state.Tick
	}
	p.target = min(max(from+ticks, 0), p.Length)
	if p.target == p.state.Tick {
		p.target = -1
	}
	notify.Send(p.wake)
}
