package app

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
	"tty8/tui/widget"
)

// A typingView notes what had been typed each time it was drawn. Q leaves it.
type typingView struct {
	typed   string
	drawn   []string
	changed chan struct{}
}

func (v *typingView) Handle(event tcell.Event) bool {
	key, _ := event.(term.KeyEvent)
	v.typed += string(key.Rune)
	return key.Rune == 'q'
}

func (v *typingView) Draw(widget.Canvas)       { v.drawn = append(v.drawn, v.typed) }
func (v *typingView) Changed() <-chan struct{} { return v.changed }

// A slowScreen takes a picture only when told to.
type slowScreen struct {
	tcell.SimulationScreen
	take chan struct{}
}

func (s slowScreen) Show() { <-s.take }

func TestASlowTerminalSkipsPicturesButNotKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen := slowScreen{tcell.NewSimulationScreen(""), make(chan struct{})}
		view := &typingView{changed: make(chan struct{})}
		result := make(chan error, 1)
		go func() {
			result <- term.Run(t.Context(), screen, func(ctx context.Context, terminal *term.Terminal) error {
				return Run(ctx, terminal, view)
			})
		}()
		expect := func(typed string, drawn ...string) {
			t.Helper()
			synctest.Wait()
			if view.typed != typed || !slices.Equal(view.drawn, drawn) {
				t.Errorf("typed %q and drew %q, want %q and %q", view.typed, view.drawn, typed, drawn)
			}
		}

		expect("", "")
		screen.InjectKeyBytes([]byte("abc"))
		expect("abc", "")
		screen.take <- struct{}{}
		screen.take <- struct{}{}
		expect("abc", "", "abc")
		view.changed <- struct{}{}
		expect("abc", "", "abc", "abc")

		screen.InjectKeyBytes([]byte("q"))
		synctest.Wait()
		if len(result) > 0 {
			t.Error("the screen was restored with a picture still on its way")
		}
		close(screen.take)
		if err := <-result; err != nil {
			t.Error(err)
		}
	})
}
