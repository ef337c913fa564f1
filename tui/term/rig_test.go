package term

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/testkit/termtest"
)

// A rig is a Terminal on a scripted one, in simulated time.
type rig struct {
	*testing.T
	*Terminal
	tty *termtest.Tty
}

// A scenario says what the terminal is like.
type scenario struct {
	answers   termtest.Answers
	roundTrip time.Duration
	rate      int // bytes a second
	profile   Profile
}

// run calls test, and then checks that nothing was left for the shell.
func (s scenario) run(t *testing.T, test func(rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		tty := termtest.NewTty(s.answers, s.roundTrip, s.rate)
		screen, err := NewScreen(tty, s.profile)
		if err != nil {
			t.Fatal(err)
		}
		var left time.Time
		err = Run(t.Context(), screen, func(_ context.Context, terminal *Terminal) error {
			test(rig{t, terminal, tty})
			left = time.Now()
			return nil
		})
		if took := time.Since(left); err != nil || took > leaveTimeout+stopTimeout {
			t.Errorf("leaving took %v, with error %v", took, err)
		}
		time.Sleep(time.Minute)
		if unread := tty.Unread(); unread != "" {
			t.Errorf("the shell would read %q", unread)
		}
	})
}

// expect checks the events, apart from resizes, that have come since it was last called.
func (r rig) expect(want string) {
	r.Helper()
	var got []string
	for synctest.Wait(); len(r.Events()) > 0; synctest.Wait() {
		if text := describe(<-r.Events()); text != "" {
			got = append(got, text)
		}
	}
	if got := strings.Join(got, " "); got != want {
		r.Errorf("got events %q, want %q", got, want)
	}
}

// describe marks a press with +, a repeat with * and a release with -.
func describe(event tcell.Event) string {
	switch ev := event.(type) {
	case KeyEvent:
		name := tcell.NewEventKey(ev.Code, ev.Rune, ev.Mod).Name()
		return string("+*-"[ev.Action]) + strings.NewReplacer("Rune[", "", "]", "").Replace(name)
	case *CapabilitiesEvent:
		return "capabilities"
	case *tcell.EventFocus:
		return fmt.Sprintf("focus(%t)", ev.Focused)
	case *tcell.EventPaste:
		return fmt.Sprintf("paste(%t)", ev.Start())
	case *tcell.EventClipboard:
		return fmt.Sprintf("clipboard(%s)", ev.Data())
	case *tcell.EventMouse:
		x, y := ev.Position()
		return fmt.Sprintf("mouse(%d,%d,%d)", x, y, ev.Buttons())
	}
	return ""
}

// frame draws, and returns what reaches the terminal.
func (r rig) frame(paint func()) string {
	r.Helper()
	synctest.Wait()
	r.tty.Output()
	if !r.Draw(paint) {
		r.Error("the frame was refused")
	}
	synctest.Wait()
	return r.tty.Output()
}
