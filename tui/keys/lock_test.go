package keys_test

import (
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/term"
)

func TestLockedFireOutlastsSteering(t *testing.T) {
	forEachSetup(t, func(t *testing.T, s setup) {
		p := newTypist(s, 1)
		p.tap(char('x'))
		p.tap(term.Key{Code: tcell.KeyCtrlX, Mod: tcell.ModCtrl})
		p.hold(left, 2000*ms)
		p.tap(jump)
		p.hold(right, 2000*ms)
		p.tap(char('x'))
		p.rest()
		if got := p.presses(0, console.B); len(got) != 1 || (got[0]-4180*ms).Abs() > 50*ms {
			t.Errorf("B was down for %v, want once until its second press", got)
		}
	})
}

func TestAnExactPressEndsGuesses(t *testing.T) {
	p := newTypist(usualSetup, 1)
	p.tap(right)
	p.Key(term.KeyEvent{Key: jump, Time: p.now, Exact: true})
	if got := p.Input(p.now).Pads[0]; got != console.A {
		t.Errorf("%q is held, want only A", got)
	}
}
