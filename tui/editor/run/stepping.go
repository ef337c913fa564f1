package run

// This file has breakpoints, and steps through lines of code.

import (
	"fmt"

	"tty8/console"
	"tty8/console/debugger"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
	"tty8/tui/term"
)

const (
	keyOver = "F10"
	keyInto = "F11"
	keyOut  = "Shift+F11"
)

func (g *gamePane) lineActions() []pane.Action {
	return []pane.Action{
		{Name: "Step over a line", Keys: []string{keyOver}, Global: true, Do: g.stepper(console.StepOver)},
		{Name: "Step into a call", Keys: []string{keyInto}, Global: true, Do: g.stepper(console.StepInto)},
		{Name: "Step out of a call", Keys: []string{keyOut}, Global: true, Do: g.stepper(console.StepOut)},
	}
}

func (g *gamePane) callActions() []pane.Action {
	return []pane.Action{
		{Name: "Select the calling function", Keys: []string{"Ctrl+Down"}, Do: func() { g.moveInStack(1) }},
		{Name: "Select the called function", Keys: []string{"Ctrl+Up"}, Do: func() { g.moveInStack(-1) }},
	}
}

// handleLineKey handles a letter that steps through a game which is not playing, and reports whether it was
// one. Many terminals keep F10 and F11 for themselves.
func (g *gamePane) handleLineKey(event term.KeyEvent) bool {
	do := map[rune]func(){
		'o': g.stepper(console.StepOver), 'i': g.stepper(console.StepInto), 'u': g.stepper(console.StepOut),
		']': func() { g.moveInStack(1) }, '[': func() { g.moveInStack(-1) },
		'v': func() { g.pictureOnly = !g.pictureOnly },
	}[event.Letter()]
	if do != nil {
		do()
	}
	return do != nil
}

func (g *gamePane) stepper(step console.Step) func() {
	return func() {
		if status := g.debugger.Status(); cannotResume(status) || status.Phase == debugger.Ended {
			g.runTo(console.StepInto)
		} else {
			g.debugger.StepLine(step)
		}
	}
}

func (g *gamePane) sendBreakpoints() {
	if g.running != nil {
		g.debugger.SetBreakpoints(g.running.breakpoints(g.env.Breakpoints))
	}
}

// stackOf returns the calls that belong to the frame on show, or nil.
func stackOf(status debugger.Status) *console.Stack {
	if status.Phase != debugger.Suspended && status.Phase != debugger.Failed {
		return nil
	}
	return status.Stack
}

// stoppedAt returns where the selected call's line now is, if the cart is suspended.
func (g *gamePane) stoppedAt() (place document.Place, found bool) {
	status := g.debugger.Status()
	if status.Phase != debugger.Suspended || g.running == nil {
		return place, false
	}
	call := status.Stack.Calls[status.Stack.Selected]
	return g.running.find(call.File, call.Line)
}

func (g *gamePane) onSuspended(byStep bool) {
	if stack := stackOf(g.debugger.Status()); stack != nil && g.running != nil && len(stack.Calls) > 0 {
		g.running.open(g.env.Doc, stack.Calls[stack.Selected].File)
	}
	place, found := g.stoppedAt()
	if !byStep {
		g.stage.ReleaseAll()
		g.pictureOnly = false
	}
	switch {
	case !found:
	case byStep || g.focused:
		g.reveal(place)
	default: // Another pane has the focus, so do not move its cursor.
		g.env.Say(fmt.Sprintf("The game has stopped at a breakpoint (%s goes to %v)", keyError, place.Line()))
	}
}

// reveal shows a line in the Code pane. The focus stays, so that keys meant for the game do not edit the code.
func (g *gamePane) reveal(place document.Place) {
	if g.focused {
		g.env.Show(place)
		g.focus()
	}
	g.env.Breakpoints.Reveal(place)
}

func (g *gamePane) moveInStack(by int) {
	if stack := stackOf(g.debugger.Status()); stack != nil {
		g.selectCall(stack, min(max(stack.Selected+by, 0), len(stack.Calls)-1))
	}
}

func (g *gamePane) selectCall(stack *console.Stack, index int) {
	g.debugger.SelectCall(index)
	g.running.open(g.env.Doc, stack.Calls[index].File)
	if place, found := g.running.find(stack.Calls[index].File, stack.Calls[index].Line); found {
		g.env.Breakpoints.Reveal(place)
	}
}
