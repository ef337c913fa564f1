package player

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/video"
	"tty8/tui/widget"
)

// trialTime is how long a display mode that the terminal may lack stays without being confirmed.
const trialTime = 8 * time.Second

// A trial is the time in which the person is asked whether they can see a display mode.
type trial struct {
	active   bool
	deadline time.Time // zero until the picture has been shown with no menu over it
}

// CycleDisplay goes on to the next display mode, and returns it. One that the terminal is not known
// to show is kept only if the person confirms it.
func (s *Stage) CycleDisplay() video.Mode {
	mode := s.display.NextMode()
	s.display.Mode = mode
	s.trial = trial{active: !mode.ConfirmedBy(s.terminal.Capabilities())}
	if !s.trial.active {
		s.settings.Display = mode
	}
	return mode
}

// answerTrial reports whether the event was an answer to the question, and acts on it.
func (s *Stage) answerTrial(event tcell.Event) bool {
	key, ok := event.(term.KeyEvent)
	if !ok || !s.trial.active || key.Action != term.Press {
		return false
	}
	switch key.Letter() {
	case 'y':
		s.settings.Display = s.display.Mode
	case 'n':
	default:
		return false
	}
	s.endTrial()
	return true
}

// endTrial goes to the mode that was last confirmed.
func (s *Stage) endTrial() { s.trial, s.display.Mode = trial{}, s.settings.Display }

// drawTrial asks the question in the top row while a trial lasts, and returns the rest of the canvas.
func (s *Stage) drawTrial(canvas widget.Canvas, covered bool) widget.Canvas {
	switch {
	case !s.trial.active:
		return canvas
	case covered:
		s.trial.deadline = time.Time{}
	case s.trial.deadline.IsZero():
		s.trial.deadline = time.Now().Add(trialTime)
		time.AfterFunc(trialTime, s.terminal.Screen.Sync) // A still picture needs a redraw too.
	case !time.Now().Before(s.trial.deadline):
		s.endTrial()
		return canvas
	}
	canvas.Row(0).Status([]widget.StatusItem{
		statusText("Can you see this picture?", widget.Warning, 1),
		widget.KeyHint("Y", "keep "+s.display.Mode.String(), 2),
		widget.KeyHint("N", "or wait: back to "+s.settings.Display.String(), 0),
	})
	size := canvas.Size()
	return canvas.Part(0, 1, size.X, size.Y-1)
}
