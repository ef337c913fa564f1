// Package sandbox runs a cart in a child process, so that no cart can freeze or exhaust this one.
//
// The child is this executable again, with the arguments [Command] and a machine's name. It answers
// each request on its standard input with one reply on its standard output, and ends as soon as that
// input is closed, so it never outlives its parent. A server keeps its children in a [Pool].
package sandbox

import (
	"fmt"
	"sync"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
)

// A Runner is a [console.Runner] whose cart is in another process. If that dies or stops answering,
// every request gives a [console.Fault] that says so, until Start makes a new one.
type Runner struct {
	machine   string
	pool      *Pool // or nil
	timeout   time.Duration
	name      string // of the cart
	request   encoder
	reply     reply
	unheard   bool
	repeating bool // the child runs the next tick unasked

	mu          sync.Mutex
	child       *child
	noChildErr  error // why there is no child
	interrupted bool
}

// New returns a runner for a machine. It has no process until the first Start.
func New(machineName string) *Runner {
	// The child enforces the time limit, and can name the line. The timeout is for a child that hangs.
	r := &Runner{machine: machineName, timeout: 3 * console.TimeLimit, noChildErr: console.ErrNoCart}
	if machine, err := machines.Named(machineName); err == nil { // Start reports the error
		blank, _ := console.New(machine).Tick(console.Input{})
		r.reply.Frame = blank.Frame
	}
	return r
}

// Start implements [console.Runner].
func (r *Runner) Start(setup console.Setup) (*console.Output, error) {
	r.name = setup.Cart.Name
	request := r.begin(start)
	if err := r.ensureChild(); err != nil {
		return r.fail(err)
	}
	request.gob(setup)
	return r.send()
}

// Tick implements [console.Runner].
func (r *Runner) Tick(input console.Input) (*console.Output, error) {
	if r.repeating {
		r.repeating = false
		return r.exchange(nil)
	}
	r.begin(tick).input(input)
	r.request.flag(!r.unheard)
	r.request.flag(input.Repeats)
	out, err := r.send()
	r.repeating = input.Repeats && err == nil && !out.Stops()
	return out, err
}

// SetHeard implements [console.Runner].
func (r *Runner) SetHeard(heard bool) { r.unheard = !heard }

// Eval implements [console.Runner].
func (r *Runner) Eval(code string) (*console.Output, error) {
	r.begin(eval).text(code)
	return r.send()
}

// Inspect implements [console.Runner].
func (r *Runner) Inspect(code string) (*console.Output, error) {
	r.begin(inspect).text(code)
	return r.send()
}

// Edit implements [console.Runner].
func (r *Runner) Edit(patch carts.Patch) (*console.Output, error) {
	r.begin(edit).gob(patch)
	return r.send()
}

// Reload implements [console.Runner].
func (r *Runner) Reload(revision console.Revision) (*console.Output, error) {
	r.begin(reload).gob(revision)
	return r.send()
}

// Usage implements [console.Runner].
func (r *Runner) Usage() console.Usage { return r.reply.usage }

// Close implements [console.Runner]. It ends the process.
func (r *Runner) Close() error {
	r.stop(false)
	return nil
}

// Interrupt implements [console.Runner]. It kills the process.
func (r *Runner) Interrupt() { r.stop(true) }

func (r *Runner) stop(interrupted bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.interrupted = interrupted
	r.stopChild(console.ErrInterrupted)
}

// stopChild ends the process, and makes requests fail with why. The caller holds r.mu.
func (r *Runner) stopChild(why error) {
	if r.child != nil {
		r.child.close()
		r.pool.remove(r.child)
	}
	r.child, r.noChildErr = nil, why
}

// ensureFirstChild starts the process for a request that precedes the first Start.
func (r *Runner) ensureFirstChild() error {
	if r.name != "" {
		return nil
	}
	return r.ensureChild()
}

func (r *Runner) ensureChild() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.interrupted {
		return console.ErrInterrupted
	}
	if r.child != nil && !r.child.dead() {
		return nil
	}
	r.stopChild(console.ErrNoCart)
	_, err := machines.Named(r.machine)
	if err != nil {
		return err
	}
	r.child, err = r.pool.admit(func() (*child, error) { return spawn(r.machine, r.timeout) })
	if err != nil && err != ErrFull {
		return fmt.Errorf("cannot start a process for the cart: %w", err)
	}
	return err
}

// begin starts a request. It first drops the reply to a tick that was promised and not asked for.
func (r *Runner) begin(v method) *encoder {
	if r.repeating {
		r.Tick(console.Input{})
	}
	r.request.reset()
	r.request.begin()
	r.request.number(int(v))
	return &r.request
}

// send makes the request that has been encoded.
func (r *Runner) send() (*console.Output, error) {
	r.request.end()
	return r.exchange(r.request.data)
}

// exchange sends a request, unless it is empty, and waits for a reply.
func (r *Runner) exchange(request []byte) (*console.Output, error) {
	r.mu.Lock()
	child, noChildErr := r.child, r.noChildErr
	r.mu.Unlock()
	if child == nil {
		return r.fail(noChildErr)
	}
	message, err := child.exchange(request)
	if err == nil {
		err = r.reply.decode(message)
	}
	if err != nil {
		return r.fail(r.handleCrash(child))
	}
	child.heap.Store(int64(r.reply.usage.Memory))
	child.cpu.Add(int64(r.reply.usage.CPU))
	return &r.reply.Output, r.reply.err
}

// handleCrash cleans up after a child that has failed to reply, and returns the reason.
func (r *Runner) handleCrash(c *child) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.child != c {
		return console.ErrInterrupted
	}
	r.stopChild(nil) // the reason is known only once it has exited
	r.noChildErr = &console.Fault{File: r.name, Message: c.exitReason()}
	return r.noChildErr
}

func (r *Runner) fail(err error) (*console.Output, error) {
	r.reply.Output, r.reply.usage = console.Output{Frame: r.reply.Frame}, console.Usage{}
	return &r.reply.Output, err
}
