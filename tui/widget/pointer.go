package widget

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A Target is a part of the screen that responds to the mouse. Any of its functions may be nil.
// Points are in the screen's cells.
type Target struct {
	Area image.Rectangle
	// Press, Drag and Release are for the left button. A drag may leave the area.
	Press, Drag, Right, Hover func(at image.Point)
	Release                   func()
	// Wheel gets 1 for a notch down and -1 for one up. Pan replaces it where there are two axes.
	Wheel func(down int)
	Pan   func(by image.Point)
}

// A Pointer does mouse hit-testing. A view adds its targets as it draws, and each event goes to the
// topmost target under the mouse that has a function for it.
type Pointer struct {
	RightAsLeft bool // the right button presses and drags too

	targets []Target
	held    *Target // pressed, and not yet released
	at      image.Point
	buttons tcell.ButtonMask
}

// Reset removes the targets. A drag in progress continues.
func (p *Pointer) Reset() { p.targets = p.targets[:0] }

// Add puts a target on top of the others.
func (p *Pointer) Add(t Target) { p.targets = append(p.targets, t) }

// Click adds a target that only takes a press.
func (p *Pointer) Click(area image.Rectangle, do func()) {
	p.Add(Target{Area: area, Press: func(image.Point) { do() }})
}

// Position returns the cell of the last event.
func (p *Pointer) Position() image.Point { return p.at }

// RightDown reports whether the right button was down in the last event.
func (p *Pointer) RightDown() bool { return p.buttons&tcell.ButtonSecondary != 0 }

// Press presses the target at a cell, without starting a drag, and reports whether there was one.
func (p *Pointer) Press(at image.Point) bool {
	return call(p.find(at, takesPress).Press, at)
}

// Handle dispatches an event, and reports whether it pressed or dragged a target.
func (p *Pointer) Handle(event *tcell.EventMouse) bool {
	at := image.Pt(event.Position())
	moved := at != p.at
	p.at, p.buttons = at, event.Buttons()
	down := p.buttons&tcell.ButtonPrimary != 0 || p.RightAsLeft && p.RightDown()
	switch held := p.held; {
	case pan(event) != image.Point{}:
		p.scroll(event)
	case held != nil && down:
		call(held.Drag, at)
		return held.Press != nil
	case held != nil:
		p.held = nil
		if moved {
			call(held.Drag, at)
		}
		if held.Release != nil {
			held.Release()
		}
	case down:
		p.held = new(p.find(at, takesPress))
		return call(p.held.Press, at)
	case p.RightDown():
		call(p.find(at, func(t Target) bool { return t.Right != nil }).Right, at)
	default:
		p.hover()
	}
	return false
}

func (p *Pointer) scroll(event *tcell.EventMouse) {
	t := p.find(p.at, func(t Target) bool { return t.Wheel != nil || t.Pan != nil })
	if t.Pan != nil {
		t.Pan(pan(event))
	} else if down := Wheel(event); t.Wheel != nil && down != 0 {
		t.Wheel(down)
	}
	if p.held == nil {
		p.hover() // something else may have scrolled under the mouse
	}
}

func (p *Pointer) hover() {
	call(p.find(p.at, func(t Target) bool { return t.Hover != nil }).Hover, p.at)
}

// find returns the topmost wanted target at a cell, or the zero Target.
func (p *Pointer) find(at image.Point, wanted func(Target) bool) Target {
	for _, t := range slices.Backward(p.targets) {
		if at.In(t.Area) && wanted(t) {
			return t
		}
	}
	return Target{}
}

func takesPress(t Target) bool { return t.Press != nil }

func call(f func(image.Point), at image.Point) (called bool) {
	if f != nil {
		f(at)
	}
	return f != nil
}

// Wheel returns 1 if an event turns the wheel down, -1 if up, and otherwise 0.
func Wheel(event *tcell.EventMouse) int { return direction(event, tcell.WheelUp, tcell.WheelDown) }

// pan returns how an event scrolls on two axes. Any modifier turns the wheel sideways, because each
// terminal keeps some modifiers for itself.
func pan(event *tcell.EventMouse) image.Point {
	across := direction(event, tcell.WheelLeft, tcell.WheelRight)
	if event.Modifiers() != 0 {
		return image.Pt(across+Wheel(event), 0)
	}
	return image.Pt(across, Wheel(event))
}

func direction(event *tcell.EventMouse, back, forward tcell.ButtonMask) int {
	switch {
	case event.Buttons()&back != 0:
		return -1
	case event.Buttons()&forward != 0:
		return 1
	}
	return 0
}
