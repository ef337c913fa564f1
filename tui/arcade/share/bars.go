package share

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console/notify"
	"tty8/tui/widget"
)

// A notice is text that is shown below every view for a while.
type notice struct{ topic, text string }

// Notify shows the owner some text for a time, in place of any earlier notice with the same topic.
func (s *Screen) Notify(topic, text string, duration time.Duration) {
	added := &notice{topic, text}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(slices.DeleteFunc(s.notices, func(n *notice) bool { return n.topic == topic }), added)
	notify.Send(s.changed)
	time.AfterFunc(duration, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.notices = slices.DeleteFunc(s.notices, func(n *notice) bool { return n == added })
		notify.Send(s.changed)
	})
}

// A bar is one row below the view.
type bar struct {
	line       widget.Line
	background tcell.Color
}

// bars returns the rows to show in a window, with mu held. They take up to half of it, and who is
// viewing comes first, so that no notice can push it out.
func (s *Screen) bars(window image.Point) (bars []bar) {
	add := func(text string, background tcell.Color) {
		for _, line := range widget.Paragraph(" ", text, widget.Backdrop, window.X-2) {
			bars = append(bars, bar{line, background})
		}
	}
	if s.hostSees() {
		add("The host is looking at your screen.", widget.Danger)
	}
	if len(s.invitations) > 0 {
		add(s.describeGuests()+": "+s.invitations[len(s.invitations)-1].command, widget.Accent)
	}
	for _, n := range slices.Backward(s.notices) {
		add(n.text, widget.Warning)
	}
	return bars[:min(len(bars), (window.Y+1)/2)]
}

// hostSees reports, with mu held, whether a host is looking at the screen or at one of its guests' screens.
func (s *Screen) hostSees() bool {
	return slices.ContainsFunc(s.viewers, func(v *Viewer) bool { return v.role == Host || v.lookedAt })
}

func (s *Screen) isLookedAt() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hostSees()
}

func (s *Screen) describeGuests() string {
	var guests []string
	for _, v := range s.viewers {
		switch v.role {
		case Watcher:
			guests = append(guests, v.name+" (watching)")
		case Typist:
			guests = append(guests, v.name+" (typing)")
		}
	}
	const mostNames = 3
	switch {
	case len(guests) == 0:
		return "Shared, with nobody yet"
	case len(guests) > mostNames:
		return fmt.Sprintf("Shared with %d people", len(guests))
	}
	return "Shared with " + strings.Join(guests, ", ")
}
