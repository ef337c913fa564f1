package term

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/console/guard"
)

// A watchedScreen notes when it is given back.
type watchedScreen struct {
	tcell.SimulationScreen
	restored bool
}

func (s *watchedScreen) Fini() {
	s.restored = true
	s.SimulationScreen.Fini()
}

func TestRunRestoresTheScreenHoweverItEnds(t *testing.T) {
	for want, trouble := range map[string]func(*Terminal){
		"panic: here":      func(*Terminal) { panic("here") },
		"panic: elsewhere": func(t *Terminal) { t.Go(func(context.Context) { panic("elsewhere") }) },
		"lost the terminal: hung up": func(t *Terminal) {
			t.Screen.PostEvent(tcell.NewEventError(errors.New("hung up")))
		},
	} {
		screen := &watchedScreen{SimulationScreen: tcell.NewSimulationScreen("")}
		err := Run(t.Context(), screen, func(ctx context.Context, terminal *Terminal) error {
			trouble(terminal)
			<-ctx.Done()
			return nil
		})
		if err == nil || !strings.HasPrefix(err.Error(), want) || !screen.restored {
			t.Errorf("got %v, restored %t; want %q, restored", err, screen.restored, want)
		}
		if p, ok := errors.AsType[*guard.Panic](err); ok && !strings.Contains(string(p.Stack), "terminal_test.go") {
			t.Errorf("the stack does not lead to the panic:\n%s", p.Stack)
		}
	}
}

func TestKeysArriveAsKeyEvents(t *testing.T) {
	screen := tcell.NewSimulationScreen("")
	err := Run(t.Context(), screen, func(_ context.Context, terminal *Terminal) error {
		screen.InjectKey(tcell.KeyRune, 'Z', tcell.ModNone)
		event := <-terminal.Events()
		if key, ok := event.(KeyEvent); !ok || key.Letter() != 'z' || key.Action != Press || key.When().IsZero() {
			t.Errorf("got %#v, want a press of z", event)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestProfileFrom(t *testing.T) {
	for _, test := range []struct {
		env       map[string]string
		trueColor bool
	}{
		{map[string]string{}, false},
		{map[string]string{"TERM": "xterm-256color"}, false},
		{map[string]string{"TERM": "xterm-256color", "COLORTERM": "truecolor"}, true},
		{map[string]string{"TERM": "xterm-kitty"}, true},
		{map[string]string{"TERM": "screen"}, false},
		{map[string]string{"TERM": "screen", "TMUX": "/tmp/tmux-0/default,1,0"}, true},
	} {
		if got := ProfileFrom(func(name string) string { return test.env[name] }); got.TrueColor != test.trueColor {
			t.Errorf("%v: TrueColor is %t", test.env, got.TrueColor)
		}
	}
}
