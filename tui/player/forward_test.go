package player

import (
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
)

func TestKeysThatAreForwardedChangeNothingOnTheScreen(t *testing.T) {
	r := &rig{}
	r.play(t, func() {
		r.after(time.Second)
		forwarded := 0
		send := func(key term.Key) {
			event := term.KeyEvent{Key: key, Time: time.Now()}
			before, forwards := r.text(80, 24), r.Forwards(event)
			r.Handle(event)
			if after := r.text(80, 24); forwards && after != before {
				t.Fatalf("%v changed the screen from\n%s\nto\n%s", key, before, after)
			}
			if forwards {
				forwarded++
			}
		}
		for range aidPresses {
			send(term.Key{Code: tcell.KeyLeft})
			send(term.Key{Code: tcell.KeyRight})
		}
		send(term.Key{Code: tcell.KeyEnter})
		send(term.Key{Code: tcell.KeyDown})
		if want := 2*aidPresses - 2; forwarded != want { // The aids appear at one press, and give way at another.
			t.Errorf("%d keys were forwarded, want %d", forwarded, want)
		}
	})
}
