package console

// This file suspends a Start or a Tick at a breakpoint, and shows the calls in progress.

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"tty8/lua"
)

// ErrSuspended is the error of a request that must wait until a suspended one has ended.
var ErrSuspended = errors.New("the cart is stopped in the middle of a frame")

// Debugging is what a debugger asks of a cart.
type Debugging struct {
	Breakpoints []Breakpoint
	Call        int // the index in a [Stack] of the call whose variables it has, and which Inspect sees
}

// Equal reports whether two ask for the same.
func (d Debugging) Equal(other Debugging) bool {
	return d.Call == other.Call && slices.Equal(d.Breakpoints, other.Breakpoints)
}

// A Breakpoint suspends a cart before it runs a line, or the function's next line that has code.
type Breakpoint struct {
	File      string // as a [Fault] names it, in any letter case
	Line      int
	Condition string // an expression that must be true, if not empty
}

// A Step says how far a cart runs before it is suspended, if it meets no breakpoint.
type Step = lua.Step

// The steps.
const (
	NoStep   = lua.NoStep
	StepInto = lua.StepInto
	StepOver = lua.StepOver
	StepOut  = lua.StepOut
)

// A Stack is the calls in progress where a cart is suspended, or those that led to the fault that stopped it.
type Stack struct {
	Calls     []Call // innermost first; at least one
	Selected  int
	Variables []lua.Binding // of the selected call
	Problem   string        // the error in the breakpoint's condition, if that is why it is suspended
}

// A Call is one of a function of the cart.
type Call struct {
	File     string
	Line     int
	Function string // empty if it has no name
}

// A FrameHolder is [Hardware] whose Show leaves the last picture in place while the next is being drawn.
type FrameHolder interface {
	// ShowUnfinished writes the screen into frame as it is.
	ShowUnfinished(frame *Frame)
}

// debugState is that of a console that has been asked to Debug.
type debugState struct {
	Debugging
	lua     lua.Debugger
	problem string
	out     Output // of a suspended request, whose own picture is yet to be made

	// While a request is suspended, these run the rest of it.
	resume func() (conditionErr error, suspended bool)
	abort  func()
}

// Debug implements [Runner].
func (c *Console) Debug(debugging Debugging) (*Output, error) {
	if err := c.begin(); err != nil {
		return &c.out, err
	}
	if c.debug == nil {
		c.debug = &debugState{}
	}
	moved := !slices.Equal(c.debug.Breakpoints, debugging.Breakpoints)
	c.debug.Debugging = debugging
	if moved && c.host != nil {
		c.host.placeBreakpoints()
	}
	return c.report(), nil
}

// Continue implements [Runner].
func (c *Console) Continue(step Step) (*Output, error) {
	if err := c.begin(); err != nil || c.debug == nil {
		return &c.out, err
	}
	c.debug.lua.SetStep(step)
	if !c.suspended() {
		return c.report(), nil
	}
	return c.resume()
}

func (c *Console) suspended() bool { return c.debug != nil && c.debug.resume != nil }

func (c *Console) mayStop() bool { return c.debug != nil && c.debug.lua.CanStop() }

// advance does the work of a Start or a Tick, which sets c.stopped. If the cart may be suspended on the way,
// the work gets a goroutine of its own.
func (c *Console) advance(work func()) (*Output, error) {
	d := c.debug
	if !c.mayStop() {
		work()
		return c.report(), c.stopped
	}
	d.resume, d.abort = iter.Pull(func(yield func(error) bool) {
		d.lua.Stop = yield
		work()
	})
	return c.resume()
}

func (c *Console) resume() (*Output, error) {
	d := c.debug
	conditionErr, suspended := d.resume()
	d.problem, d.Call = "", 0
	if !suspended {
		d.resume, d.abort = nil, nil
		return c.report(), c.stopped
	}
	if e, ok := errors.AsType[*lua.Error](conditionErr); ok {
		d.problem = c.host.describe(e.Message)
	}
	return c.report(), nil
}

// abortSuspended ends a request that is suspended, if there is one.
func (c *Console) abortSuspended() {
	if d := c.debug; c.suspended() {
		d.abort()
		d.resume, d.abort = nil, nil
		c.out = Output{Frame: c.out.Frame}
	}
}

// runCart runs the cart's own code as a request, and keeps the calls that led to any error.
func (c *Console) runCart(run func() error) error {
	return c.request(func() error {
		err := run()
		c.examine(err)
		return err
	})
}

// examine ends the part of a request in which the cart can be suspended.
func (c *Console) examine(err error) {
	if d := c.debug; d != nil {
		d.lua.Examine(err)
		d.Call, d.lua.Stop = 0, nil
	}
}

// selectedCall returns the one that Inspect sees, if the cart is suspended or has failed.
func (c *Console) selectedCall() (call lua.Call, index int, ok bool) {
	if c.debug == nil || c.host == nil || len(c.debug.lua.Calls()) == 0 {
		return call, 0, false
	}
	calls := c.debug.lua.Calls()
	index = min(max(c.debug.Call, 0), len(calls)-1)
	return calls[index], index, true
}

// report returns the output, with what a debugger needs.
func (c *Console) report() *Output {
	if c.debug == nil || c.host == nil {
		return &c.out
	}
	c.out.Stack, c.out.Devices, c.out.Menu = c.stack(), c.host.devices, c.host.menu
	if !c.suspended() {
		return &c.out
	}
	out := &c.debug.out
	frame := out.Frame
	*out = c.out
	out.Frame, out.Suspended = frame, true
	if holder, ok := c.hardware.(FrameHolder); ok {
		holder.ShowUnfinished(&out.Frame)
	} else {
		c.hardware.Show(&out.Frame)
	}
	return out
}

func (c *Console) stack() *Stack {
	selected, index, ok := c.selectedCall()
	if !ok {
		return nil
	}
	d, h := c.debug, c.host
	stack := &Stack{Selected: index, Problem: d.problem}
	for _, call := range d.lua.Calls() {
		file, line := h.locate(call.File, call.Line)
		stack.Calls = append(stack.Calls, Call{file, line, h.describe(call.Name)})
	}
	for _, b := range d.lua.Bindings(selected) {
		b.Name, b.Value = h.describe(b.Name), h.describe(b.Value)
		stack.Variables = append(stack.Variables, b)
	}
	return stack
}

// attachDebugger gives it the Lua state, which must not have run yet.
func (h *Host) attachDebugger() {
	if h.debug != nil {
		h.debug.lua.Attach(h.Lua)
		h.placeBreakpoints()
	}
}

// placeBreakpoints gives them to the Lua state, in terms of the source that it has.
func (h *Host) placeBreakpoints() {
	d := h.debug
	if d == nil {
		return
	}
	if len(d.Breakpoints) == 0 {
		d.lua.SetBreakpoints(nil)
		return
	}
	byLine := map[int][]Breakpoint{}
	for _, b := range d.Breakpoints {
		byLine[b.Line] = append(byLine[b.Line], b)
	}
	d.lua.SetBreakpoints(func(chunk string, line int) (condition string, set bool) {
		file, line := h.locate(chunk, line)
		for _, b := range byLine[line] {
			if strings.EqualFold(b.File, file) {
				return b.Condition, true
			}
		}
		return "", false
	})
}
