package app

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/testkit/termtest"
	"tty8/tui/widget"
)

// A typingView notes what had been typed each time it was drawn. Q leaves it, and F is forwarded.
type typingView struct {
	typed   string
	drawn   []string
	changed chan struct{}
}

func (v *typingView) Handle(event tcell.Event) bool {
	key, ok := event.(term.KeyEvent)
	if ok {
		v.typed += string(key.Rune)
	}
	return key.Rune == 'q'
}

func (v *typingView) Forwards(event tcell.Event) bool {
	key, _ := event.(term.KeyEvent)
	return key.Rune == 'f'
}

func (v *typingView) Draw(canvas widget.Canvas) {
	v.drawn = append(v.drawn, v.typed)
	canvas.Screen.PutStr(0, 0, v.typed)
}

func (v *typingView) Changed() <-chan struct{} { return v.changed }

func TestASlowTerminalSkipsPicturesButNotKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tty := termtest.NewTty(termtest.Tmux(), 0, 0)
		screen, err := term.NewScreen(tty, term.Profile{})
		if err != nil {
			t.Fatal(err)
		}
		view := &typingView{changed: make(chan struct{})}
		result := make(chan error, 1)
		go func() {
			result <- term.Run(t.Context(), screen, func(ctx context.Context, terminal *term.Terminal) error {
				return Run(ctx, terminal, view)
			})
		}()
		expect := func(typed string, drawn ...string) {
			t.Helper()
			time.Sleep(time.Minute)
			synctest.Wait()
			if view.typed != typed || !slices.Equal(view.drawn, drawn) {
				t.Errorf("typed %q and drew %q, want %q and %q", view.typed, view.drawn, typed, drawn)
			}
			view.drawn = nil
		}
		synctest.Wait()
		view.drawn = nil
		expect("") // While nothing happens, nothing is drawn.

		tty.Stall(true)
		tty.Type("a")
		expect("a", "a")
		tty.Type("bc")
		expect("abc")
		tty.Stall(false)
		expect("abc", "abc")
		view.changed <- struct{}{}
		expect("abc", "abc")
		screen.Sync()
		expect("abc", "abc")
		tty.Type("f")
		expect("abcf")

		tty.Stall(true)
		tty.Type("dq")
		if err := <-result; err != nil {
			t.Error(err)
		}
	})
}
