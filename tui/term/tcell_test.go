package term

// These tests hold tcell to what this package relies on and its documentation does not promise.

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/testkit/termtest"
)

// A second event would block the decoder for ever, with the proxy's lock held.
func TestTcellMakesAtMostOneEventOfASequence(t *testing.T) {
	events := make(chan tcell.Event, 16)
	parser := tcell.NewInputProcessor(events)
	sequences := []string{"\x1b[65;1;97;1;0;1_", "\x1b[[A"}
	for n := range 128 {
		sequences = append(sequences, fmt.Sprintf("\x1b[<%d;2;3M", n), fmt.Sprintf("\x1b[<%d;2;3m", n),
			fmt.Sprintf("\x1b[%d~", n), fmt.Sprintf("\x1b[%du", 57344+n), fmt.Sprintf("\x1bO%c", '@'+n%63))
	}
	for _, sequence := range sequences {
		parser.ScanUTF8([]byte(sequence))
		if len(events) > 1 {
			t.Fatalf("%q makes %d events", sequence, len(events))
		} else if len(events) == 1 {
			<-events
		}
	}
}

func TestTcellTakesASizeAsColumnsThenRows(t *testing.T) {
	d := newDecoder()
	d.resize(image.Pt(100, 10))
	if got := describe(d.parse("\x1b[<0;999;999M")); got != "mouse(99,9,1)" {
		t.Errorf("got %s", got)
	}
}

// Queued bytes leave the cursor and the style as they like.
func TestTcellAssumesNothingFromOneDrawToTheNext(t *testing.T) {
	scenario{answers: termtest.Kitty()}.run(t, func(r rig) {
		red := tcell.StyleDefault.Foreground(tcell.NewRGBColor(255, 0, 0))
		r.frame(func() { r.Screen.PutStrStyled(0, 0, "a", red) })
		got := r.frame(func() { r.Screen.PutStrStyled(1, 0, "b", red) })
		if !inOrder(got, "\x1b[1;2H", resetStyle, "38;2;255;0;0", "b") {
			r.Errorf("sent %q", got)
		}
	})
}

func TestTcellDrawsIn256ColorsOnceRGBIsTakenAway(t *testing.T) {
	scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
		r.SetColors(IndexedColors)
		got := r.frame(func() {
			r.Screen.PutStrStyled(0, 0, "a", tcell.StyleDefault.Foreground(tcell.NewRGBColor(95, 135, 175)))
		})
		if !strings.Contains(got, "38;5;67m") {
			r.Errorf("sent %q", got)
		}
	})
}

// The alternate screen has a stack of flags of its own, so the order matters.
func TestTcellPushesTheKeyFlagsOnTheAlternateScreen(t *testing.T) {
	t.Setenv("TERM", "xterm") // Without one, on Windows, it pushes none.
	scenario{answers: termtest.Kitty()}.run(t, func(r rig) {
		if got := r.tty.Output(); !inOrder(got, "\x1b[?1049h", "\x1b[>1u", "\x1b[?9001h", GameKeys.request()) {
			r.Errorf("sent %q", got)
		}
	})
}

func TestTcellSendsTheClipboardOutsideTheFrame(t *testing.T) {
	scenario{answers: termtest.Tmux()}.run(t, func(r rig) {
		if got := r.frame(func() { r.Screen.SetClipboard([]byte("hi")) }); !strings.HasPrefix(got, "\x1b]52;c;aGk=\x1b\\") {
			r.Errorf("sent %q", got)
		}
	})
}
