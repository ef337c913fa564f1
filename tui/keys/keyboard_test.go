package keys_test

import (
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/tui/keys"
	"tty8/tui/term"
)

func TestTrueReleases(t *testing.T) {
	const r, a = console.Right, console.A
	press := func(key term.Key) term.KeyEvent { return term.KeyEvent{Key: key, Action: term.Press} }
	repeat := func(key term.Key) term.KeyEvent { return term.KeyEvent{Key: key, Action: term.Repeat} }
	lift := func(key term.Key) term.KeyEvent { return term.KeyEvent{Key: key, Action: term.Release} }
	space, ctrlD := char(' '), term.Key{Code: tcell.KeyCtrlD, Mod: tcell.ModCtrl}

	type step struct {
		events []term.KeyEvent
		want   console.Buttons
	}
	then := func(want console.Buttons, events ...term.KeyEvent) step { return step{events, want} }
	for name, steps := range map[string][]step{
		"nothing is guessed": {
			then(r, press(right)), then(r|a, press(jump)), then(r|a, repeat(jump)), then(a, lift(right)), then(0, lift(jump)),
		},
		"opposites are both down": {then(r|console.Left, press(right), press(left)), then(r, lift(left))},
		"a press within a tick":   {then(a, press(jump), lift(jump)), then(0)},
		"two within a tick":       {then(a, press(jump), lift(jump), press(jump), lift(jump)), then(0), then(a), then(0)},
		"a lift within a tick":    {then(a, press(jump)), then(0, lift(jump), press(jump)), then(a), then(a)},
		"two keys for a button":   {then(a, press(jump)), then(a, press(space)), then(a, lift(jump)), then(0, lift(space))},
		"modifiers change":        {then(r, press(char('D'))), then(r, repeat(ctrlD)), then(0, lift(ctrlD))},
		"a stray release":         {then(0, lift(jump)), then(0)},
	} {
		k, now := keys.NewKeyboard(keys.DefaultBindings()), time.Unix(1000, 0)
		for i, step := range steps {
			now = now.Add(time.Minute)
			for _, event := range step.events {
				event.Time, event.Exact = now, true
				k.Key(event)
			}
			if got := k.Input(now).Pads[0]; got != step.want {
				t.Errorf("%s: tick %d has %q, want %q", name, i, got, step.want)
			}
		}
	}
}

func TestKeysHaveABrowsersNames(t *testing.T) {
	for _, d := range []setup{usualSetup, releasesSetup} {
		p := newTypist(d, 1)
		for _, key := range []term.Key{char('P'), left, char(' '), {Code: tcell.KeyF5}, {Code: tcell.KeyTab}, {Code: tcell.KeyHelp}} {
			p.press(key)
		}
		p.wait(100 * ms)
		if got, want := p.inputs[len(p.inputs)-1].Keys, []string{" ", "ArrowLeft", "F5", "p"}; !slices.Equal(got, want) {
			t.Errorf("releases %v: held %q, want %q", d.releases, got, want)
		}
	}
}

func TestReleaseAll(t *testing.T) {
	for _, d := range []setup{usualSetup, releasesSetup} {
		p := newTypist(d, 1)
		timing := p.Keyboard.Timing()
		p.press(right)
		p.wait(100 * ms)
		p.Key(term.KeyEvent{Key: jump, Time: p.now})
		p.ReleaseAll()
		if got := p.Input(p.now); !reflect.DeepEqual(got, console.Input{}) || p.Keyboard.Timing() != timing {
			t.Errorf("releases %v: still holds %v, with timing %v", d.releases, got, p.Keyboard.Timing())
		}
	}
}

func TestAFloodOfKeysEnds(t *testing.T) {
	p := newTypist(usualSetup, 1)
	var typing sync.WaitGroup
	typing.Go(func() {
		for i := range 5000 {
			p.Key(term.KeyEvent{Key: char(' ' + rune(i%95)), Time: p.now})
		}
	})
	for range 100 {
		p.Input(p.now)
	}
	typing.Wait()
	p.wait(time.Second)
	if got := p.Input(p.now); !reflect.DeepEqual(got, console.Input{}) {
		t.Errorf("a second later it holds %v", got)
	}
}

func TestParseStyle(t *testing.T) {
	for name, want := range map[string]keys.Style{"run": keys.Run, "tap": keys.Tap} {
		if got, err := keys.ParseStyle(name); got != want || err != nil {
			t.Errorf("ParseStyle(%q) = %v, %v", name, got, err)
		}
	}
	if _, err := keys.ParseStyle("walk"); err == nil {
		t.Error("walk is a style")
	}
}

func TestAFloodOfKeysIsBounded(t *testing.T) {
	k, now := keys.NewKeyboard(keys.DefaultBindings()), time.Now()
	for char := range rune(5000) {
		k.Key(term.KeyEvent{Key: term.Key{Code: tcell.KeyRune, Rune: '一' + char}, Time: now, Exact: true})
	}
	k.Key(term.KeyEvent{Key: term.Key{Code: tcell.KeyLeft}, Time: now, Exact: true})
	if input := k.Input(now); len(input.Keys) > 100 || input.Pads[0] != console.Left {
		t.Errorf("%d keys and %q are held", len(input.Keys), input.Pads[0])
	}
}
