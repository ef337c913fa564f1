package paint

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A Target is a part of the screen that answers the mouse. Any of its functions may be nil.
type Target struct {
	Area image.Rectangle
	// Press, Drag and Release are for the left button. A drag may leave the area.
	Press, Drag, Right, Hover func(at image.Point)
	Release                   func()
	Wheel                     func(by image.Point)
}

// A Pointer sends mouse events to the targets that were added as the pane was last drawn.
type Pointer struct {
	targets []Target
	held    *Target // pressed, and not yet released
}

// Reset forgets the targets.
func (p *Pointer) Reset() { p.targets = p.targets[:0] }

// Add puts a target on top of the others.
func (p *Pointer) Add(t Target) { p.targets = append(p.targets, t) }

// Click adds a target that only takes a press.
func (p *Pointer) Click(area image.Rectangle, do func()) {
	p.Add(Target{Area: area, Press: func(image.Point) { do() }})
}

// Handle takes one event.
func (p *Pointer) Handle(event *tcell.EventMouse) {
	at, buttons := image.Pt(event.Position()), event.Buttons()
	call := func(f func(image.Point)) {
		if f != nil {
			f(at)
		}
	}
	switch t, by := p.under(at), wheel(event); {
	case by != image.Point{}:
		if t.Wheel != nil {
			t.Wheel(by)
		}
		if p.held == nil {
			call(t.Hover)
		}
	case p.held != nil:
		held := p.held
		if call(held.Drag); buttons&tcell.ButtonPrimary == 0 {
			if p.held = nil; held.Release != nil {
				held.Release()
			}
		}
	case buttons&tcell.ButtonPrimary != 0:
		p.held = &t
		call(t.Press)
	case buttons&tcell.ButtonSecondary != 0:
		call(t.Right)
	default:
		call(t.Hover)
	}
}

func (p *Pointer) under(at image.Point) Target {
	for _, t := range slices.Backward(p.targets) {
		if at.In(t.Area) {
			return t
		}
	}
	return Target{}
}

// wheel returns the way that an event scrolls. Any modifier turns it sideways, since each terminal
// keeps some for itself.
func wheel(event *tcell.EventMouse) (by image.Point) {
	switch buttons := event.Buttons(); {
	case buttons&tcell.WheelUp != 0:
		by.Y = -1
	case buttons&tcell.WheelDown != 0:
		by.Y = 1
	case buttons&tcell.WheelLeft != 0:
		return image.Pt(-1, 0)
	case buttons&tcell.WheelRight != 0:
		return image.Pt(1, 0)
	}
	if event.Modifiers() != 0 {
		by.X, by.Y = by.Y, 0
	}
	return by
}
