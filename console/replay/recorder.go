package replay

import (
	"bytes"
	"maps"
	"slices"
	"sync"
	"time"

	"tty8/console"
)

// A Recorder is a runner that wraps another and records everything needed to repeat its run.
type Recorder struct {
	console.Runner

	mu     sync.Mutex // Encode may be called during a tick that never ends
	script Script
	saves  map[string]console.Save // at the first start
}

// NewRecorder returns a recorder around runner.
func NewRecorder(runner console.Runner) *Recorder { return &Recorder{Runner: runner} }

// Start implements [console.Runner]. After the first, each must be of the same cart.
func (r *Recorder) Start(setup console.Setup) (*console.Output, error) {
	r.mu.Lock()
	if s := &r.script; s.IsRecording {
		s.restarts = append(s.restarts, restart{s.Ticks, setup.Seed})
		setup.Began = s.timeAt(s.Ticks)
	} else {
		*s = Script{IsRecording: true, Seed: setup.Seed, Began: setup.Began, Saves: map[string][]byte{}}
		r.saves = setup.Saves
	}
	r.mu.Unlock()
	return r.recordSaves(r.Runner.Start(setup))
}

// Tick implements [console.Runner].
func (r *Recorder) Tick(input console.Input) (*console.Output, error) {
	r.mu.Lock()
	s := &r.script
	if last := s.Input(s.Ticks); input.Pads != last.Pads || input.Mouse != last.Mouse || !slices.Equal(input.Keys, last.Keys) {
		input.Keys = slices.Clone(input.Keys)
		s.changes = append(s.changes, change{s.Ticks, input})
	}
	if input.Menu.Item != 0 {
		s.press(s.Ticks, input.Menu)
	}
	s.Ticks++
	r.mu.Unlock()
	return r.recordSaves(r.Runner.Tick(input))
}

// recordSaves records only the saves that the cart opens, so that a recording reveals no others.
func (r *Recorder) recordSaves(out *console.Output, err error) (*console.Output, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id := range out.Saves {
		if data := r.saves[id].Data; len(data) > 0 {
			r.script.Saves[id] = data
		}
	}
	return out, err
}

// Encode returns the recording so far as text. It does not hold up a tick.
func (r *Recorder) Encode() []byte {
	r.mu.Lock()
	script := r.script // whose slices are only ever appended to
	script.Saves, script.presses = maps.Clone(script.Saves), maps.Clone(script.presses)
	r.mu.Unlock()
	return script.Encode()
}

// Autosave writes the recording about once a second, so that a process that is killed leaves nearly
// all of it. Calling finish stops that, and writes it for the last time.
func (r *Recorder) Autosave(write func([]byte) error) (finish func() error) {
	const interval, costRatio = time.Second, 20 // a very long recording is written less often
	stop := make(chan struct{})
	go func() {
		var written []byte
		for wait := interval; ; {
			select {
			case <-stop:
				return
			case <-time.After(wait):
			}
			began := time.Now()
			if text := r.Encode(); !bytes.Equal(text, written) && write(text) == nil {
				written = text
			}
			wait = max(interval, costRatio*time.Since(began))
		}
	}()
	return func() error {
		stop <- struct{}{} // which waits for a write in progress
		return write(r.Encode())
	}
}
