package sandbox

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
	"tty8/lua/cputime"
)

// Command is the first argument of a child process. The executable must then call [Serve] with the second.
const Command = "sandbox"

const (
	gcPercent = 100
	softLimit = console.MemoryLimit * 3 / 2 // where the collector works harder rather than let the heap grow
)

// Serve is the main loop of a child process. It returns once its standard input is closed, even in the
// middle of a request, and the process must then exit.
func Serve(machineName string) error {
	machine, err := machines.Named(machineName)
	if err != nil {
		return err
	}
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(softLimit)
	if err := limitMemory(); err != nil {
		return err
	}
	ended := make(chan error, 2)
	in, out := parentPipes(func() { ended <- nil })
	go func() { ended <- serve(console.New(machine), in, out) }()
	return <-ended
}

// ServeIfChild lets a test binary be its own sandbox: call it first in TestMain.
func ServeIfChild() {
	if len(os.Args) != 3 || os.Args[1] != Command {
		return
	}
	if err := Serve(os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// A request is a call of one of a runner's methods.
type request struct {
	method    method
	setup     console.Setup
	input     console.Input
	inputs    []console.Input
	heard     bool
	patch     carts.Patch
	revision  console.Revision
	code      string
	debugging console.Debugging
	step      console.Step
	profiling bool
}

type method int

const (
	start method = iota
	tick
	eval
	inspect
	edit
	reload
	fastForward
	setDebugging
	continueCart
	profile
)

// serve answers requests until their stream ends.
func serve(runner *console.Console, in io.Reader, out io.Writer) error {
	var replies replyEncoder
	meter := newMeter()
	for messages := newReceiver(in); ; {
		message, err := messages.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		r, err := decodeRequest(message)
		if err != nil {
			return err
		}
		output, err := r.call(runner)
		if r.method == start {
			runtime.GC() // or the meter would show the last cart's memory
		}
		replies.reset()
		if r.input.Repeats && err == nil && !output.Stops() {
			// Both replies go in one write. The parent would otherwise wake, and take the processor, between the ticks.
			replies.addWithoutFrame(output, meter.read(runner))
			output, err = r.call(runner)
		}
		replies.add(output, err, meter.read(runner))
		out.Write(replies.data) // If the parent has gone, the next read says so.
	}
}

func decodeRequest(message []byte) (r request, err error) {
	d := decoder{rest: message}
	r.method = method(d.number())
	switch r.method {
	case start:
		r.setup, err = decodeGob[console.Setup](d.rest)
	case tick:
		r.input = d.input()
		r.heard, r.input.Repeats = d.flag(), d.flag()
	case fastForward:
		r.inputs = d.inputs()
	case edit:
		r.patch, err = decodeGob[carts.Patch](d.rest)
	case reload:
		r.revision, err = decodeGob[console.Revision](d.rest)
	case setDebugging:
		r.debugging, err = decodeGob[console.Debugging](d.rest)
	case continueCart:
		r.step = console.Step(d.number())
	case profile:
		r.profiling = d.flag()
	case eval, inspect:
		r.code = d.text()
	default:
		err = errMalformed
	}
	return r, errors.Join(err, d.err)
}

func (r request) call(runner *console.Console) (*console.Output, error) {
	switch r.method {
	case start:
		return runner.Start(r.setup)
	case tick:
		runner.SetHeard(r.heard)
		return runner.Tick(r.input)
	case fastForward:
		return runBatch(runner, r.inputs)
	case setDebugging:
		return runner.Debug(r.debugging)
	case continueCart:
		return runner.Continue(r.step)
	case profile:
		return runner.Profile(r.profiling)
	case eval:
		return runner.Eval(r.code)
	case inspect:
		return runner.Inspect(r.code)
	case edit:
		return runner.Edit(r.patch)
	}
	return runner.Reload(r.revision)
}

// A meter measures this process.
type meter struct {
	heap []metrics.Sample
	cpu  time.Duration // used by the last reading
}

func newMeter() *meter {
	return &meter{heap: []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, cpu: cputime.Used()}
}

func (m *meter) read(runner console.Runner) console.Usage {
	before := m.cpu
	m.cpu = cputime.Used()
	metrics.Read(m.heap)
	usage := runner.Usage()
	usage.CPU, usage.Memory = m.cpu-before, m.heap[0].Value.Uint64()
	return usage
}
