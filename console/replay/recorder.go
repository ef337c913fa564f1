package replay

import (
	"bytes"
	"sync"
	"time"

	"tty8/console"
)

// A Recorder is a runner that wraps another and records everything needed to repeat its run.
type Recorder struct {
	console.Runner

	mu      sync.Mutex // Encode may be called during a tick that never ends
	log     *Log
	started bool
}

// NewRecorder returns a recorder around runner.
func NewRecorder(runner console.Runner) *Recorder {
	return &Recorder{Runner: runner, log: NewLog(console.Setup{})}
}

// Start implements [console.Runner]. After the first, each must be of the same cart.
func (r *Recorder) Start(setup console.Setup) (*console.Output, error) {
	r.mu.Lock()
	if s := &r.log.script; r.started {
		s.restarts = append(s.restarts, restart{s.Ticks, setup.Seed})
		setup.Began = s.timeAt(s.Ticks)
	} else {
		r.log, r.started = NewLog(setup), true
	}
	r.mu.Unlock()
	return r.recordSaves(r.Runner.Start(setup))
}

// Tick implements [console.Runner].
func (r *Recorder) Tick(input console.Input) (*console.Output, error) {
	r.mu.Lock()
	r.log.AddTick(input)
	r.mu.Unlock()
	return r.recordSaves(r.Runner.Tick(input))
}

func (r *Recorder) recordSaves(out *console.Output, err error) (*console.Output, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.log.AddSaves(out.Saves)
	return out, err
}

// Encode returns the recording so far as text. It does not hold up a tick.
func (r *Recorder) Encode() []byte {
	r.mu.Lock()
	script := r.log.Script()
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
