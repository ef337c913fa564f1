package tracker

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A target is a part of the screen that answers the mouse. Any of its functions may be nil.
// Points count from its top left; those of a drag may lie outside it.
type target struct {
	area  image.Rectangle
	press func(pointer)
	drag  func(pointer)
	wheel func(at image.Point, up int)
}

// A pointer is the mouse with a button held.
type pointer struct {
	image.Point
	secondary bool
}

// A mouse routes events to the targets that were last drawn.
type mouse struct {
	targets []target
	held    bool
	grabbed target // where the button went down
}

func (m *mouse) add(t target) { m.targets = append(m.targets, t) }

// find returns the last drawn of the targets at a point that are wanted.
func (m *mouse) find(at image.Point, wanted func(target) bool) (target, bool) {
	for _, t := range slices.Backward(m.targets) {
		if at.In(t.area) && wanted(t) {
			return t, true
		}
	}
	return target{}, false
}

func (m *mouse) handle(event *tcell.EventMouse) {
	at, buttons := image.Pt(event.Position()), event.Buttons()
	on := func(t target) pointer { return pointer{at.Sub(t.area.Min), buttons&tcell.ButtonSecondary != 0} }
	switch {
	case buttons&(tcell.WheelUp|tcell.WheelDown) != 0:
		up := 1
		if buttons&tcell.WheelDown != 0 {
			up = -1
		}
		if t, ok := m.find(at, func(t target) bool { return t.wheel != nil }); ok {
			t.wheel(on(t).Point, up)
		}
	case buttons&(tcell.ButtonPrimary|tcell.ButtonSecondary) == 0:
		m.held = false
	case !m.held:
		m.grabbed, _ = m.find(at, func(t target) bool { return t.press != nil })
		if m.held = true; m.grabbed.press != nil {
			m.grabbed.press(on(m.grabbed))
		}
	case m.grabbed.drag != nil:
		m.grabbed.drag(on(m.grabbed))
	}
}
