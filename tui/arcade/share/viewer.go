package share

import (
	"errors"
	"image"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console/notify"
	"tty8/tui/editor"
)

// afterLook is how long the owner is told that a host has looked, so that a glance is noticed too.
const afterLook = 5 * time.Second

var errClosed = errors.New("the viewer is closed")

// A Viewer is one person's access to another's screen. It must be closed.
type Viewer struct {
	screen  *Screen
	name    string
	role    Role
	changed chan struct{}
	ended   chan struct{}

	// The screen's mutex guards these.
	room      image.Point // the cells that the viewer has for the screen; zero until they are known
	announced bool        // the owner's screen has said that this viewer is there
	lookedAt  bool        // a host is looking at the viewer's own screen, and so at this one
	cause     error       // why the viewer has ended
}

// Close takes the viewer off the screen.
func (v *Viewer) Close() {
	s := v.screen
	s.mu.Lock()
	looked := v.role == Host && v.announced
	s.remove(errClosed, func(other *Viewer) bool { return other == v })
	s.mu.Unlock()
	if looked {
		s.Notify("look", "The host has looked at your screen.", afterLook)
	}
}

// read copies the latest snapshot, if the viewer may see it, and tells the screen how much room there
// is, and whether a host sees it too.
func (v *Viewer) read(into *snapshot, room image.Point, lookedAt bool) {
	s := v.screen
	s.mu.Lock()
	defer s.mu.Unlock()
	if v.room != room || v.lookedAt != lookedAt {
		v.room, v.lookedAt = room, lookedAt
		notify.Send(s.changed)
	}
	if v.announced && v.cause == nil {
		into.copyFrom(&s.latest)
	}
}

// send passes a typist's event to the owner's view, and waits until that has taken it.
func (v *Viewer) send(event tcell.Event, cancel <-chan struct{}) {
	select {
	case <-v.ended:
		return
	default:
	}
	select {
	case v.screen.events <- editor.GuestEvent{Event: event}:
		v.screen.onInput()
	case <-v.ended:
	case <-cancel:
	}
}
