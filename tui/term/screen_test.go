package term

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/testkit/termtest"
)

func inOrder(text string, parts ...string) bool {
	for _, part := range parts {
		var found bool
		_, text, found = strings.Cut(text, part)
		if !found {
			return false
		}
	}
	return true
}

func TestAFrameIsCellsThenQueuedBytesThenTheCursor(t *testing.T) {
	for _, name := range []string{"xterm-kitty", "linux", "unheard-of"} {
		scenario{answers: termtest.Kitty(), profile: Profile{Name: name}}.run(t, func(r rig) {
			got := r.frame(func() {
				picture := []byte("picture")
				r.Queue(picture)
				clear(picture)
				r.Screen.PutStr(0, 0, "cells")
				r.Screen.ShowCursor(4, 2)
			})
			if !inOrder(got, beginSync, "cells", "picture", "\x1b[3;5H", showCursor, endSync, askStatus) {
				r.Errorf("sent %q to %s", got, name)
			}
		})
	}
}

func TestAFrameThatChangesNothingSendsNothing(t *testing.T) {
	scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
		for name, change := range map[string]func(){
			"cell":   func() { r.Screen.PutStr(0, 0, "x") },
			"cursor": func() { r.Screen.ShowCursor(1, 1) },
		} {
			if got := r.frame(change); got == "" || strings.Contains(got, beginSync) {
				r.Errorf("changing the %s sent %q", name, got)
			}
			if got := r.frame(change); got != "" {
				r.Errorf("the same %s again sent %q", name, got)
			}
		}
	})
}

func TestAResizeIsOneFrameInANewEpoch(t *testing.T) {
	for _, test := range []struct{ columns, rows, wantColumns, wantRows int }{
		{100, 30, 100, 30}, {0, 0, 1, 1}, {65535, 2, maxColumns, 2},
	} {
		scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
			r.frame(func() {})
			epoch := r.Epoch()
			r.tty.Resize(test.columns, test.rows)
			synctest.Wait()
			if columns, rows := r.Screen.Size(); columns != test.wantColumns || rows != test.wantRows || r.Epoch() == epoch {
				r.Errorf("%v: it is %dx%d in epoch %d", test, columns, rows, r.Epoch())
			}
			if got := r.tty.Output(); got != "" {
				r.Errorf("tcell sent %q of its own accord", got)
			}
			if got := r.frame(func() { r.Queue([]byte("picture")) }); !inOrder(got, clearScreen, "picture") {
				r.Errorf("the next frame is %q", got)
			}
		})
	}
}

func TestSuspend(t *testing.T) {
	const roundTrip = 20 * time.Millisecond
	scenario{answers: termtest.Kitty(), roundTrip: roundTrip}.run(t, func(r rig) {
		r.OnLeave("farewell")
		r.tty.Type("\x1b[C")
		time.Sleep(roundTrip)
		r.Suspend() // There is no job control yet.
		r.expect("+Right")

		r.stopJob = func(context.Context) {
			time.Sleep(time.Hour)
			if got := r.tty.Output(); !inOrder(got, "farewell", legacyKeys, "\x1b[<u", "\x1b[?1049l") || r.tty.Unread() != "" {
				r.Errorf("sent %q, and left %q", got, r.tty.Unread())
			}
			if r.Draw(func() {}) {
				r.Error("drew over the shell")
			}
			r.tty.Resize(40, 10)
		}
		epoch := r.Epoch()
		r.Draw(func() {})
		r.Suspend()
		time.Sleep(roundTrip)
		r.expect("-Right")
		if columns, _ := r.Screen.Size(); columns != 40 || r.Epoch() == epoch || !inOrder(r.tty.Output(), "\x1b[?1049h", "\x1b[=31u") {
			r.Errorf("came back with %d columns in epoch %d", columns, r.Epoch())
		}
	})
}

// The rig checks that leaving is prompt, and leaves nothing unread.
func TestQuittingWithRepliesInFlight(t *testing.T) {
	for _, roundTrip := range []time.Duration{0, 30 * time.Millisecond, 80 * time.Millisecond, 2 * time.Second} {
		for _, after := range []time.Duration{0, roundTrip, 3 * roundTrip} {
			scenario{termtest.Kitty(), roundTrip, 100_000, Profile{Remote: true}}.run(t, func(r rig) {
				time.Sleep(after)
				r.Screen.Show()
				r.tty.Type("\x1b[99;5:3u")
			})
		}
	}
}

func TestAStalledTerminalStillGivesKeysAndLetsGo(t *testing.T) {
	scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
		r.tty.Stall(true)
		r.Draw(func() {})
		time.Sleep(time.Minute)
		r.Screen.EnableMouse(tcell.MouseButtonEvents)
		if r.Draw(func() {}) {
			r.Error("queued a second frame")
		}
		r.tty.Type("\x03")
		r.expect("+Ctrl+C")
		r.tty.SetAnswers(nil)
	})
}
