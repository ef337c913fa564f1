package term

import (
	"image"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term/tmux"
	"tty8/tui/testkit/termtest"
)

func TestTmuxShowsWhatAllItsClientsCan(t *testing.T) {
	type shows struct{ kitty, sixel, octants bool }
	kitty, remote := tmux.Client{Terminal: "kitty(0.41.1)"}, tmux.Client{Terminal: "kitty(0.41.1)", Remote: true}
	xterm := tmux.Client{Terminal: "XTerm(379)", Sixel: true, CellPixels: image.Pt(8, 16)}
	for _, test := range []struct {
		version string
		clients []tmux.Client
		answer  bool
		want    shows
	}{
		{"3.6a", []tmux.Client{kitty}, false, shows{kitty: true, octants: true}},
		{"3.6a", []tmux.Client{xterm}, false, shows{sixel: true}},
		{"3.6a", []tmux.Client{kitty, xterm}, false, shows{}},
		{"3.6a", nil, false, shows{}},
		{"3.6a", []tmux.Client{remote}, true, shows{kitty: true, octants: true}},
		{"3.3a", []tmux.Client{remote}, false, shows{}},
		{"3.3a", []tmux.Client{{Terminal: "kitty(0.26.5)"}}, false, shows{}},
	} {
		p := probe{identity: identity{"tmux", test.version}, sixel: true}
		p.clients = tmuxClients{known: true, State: tmux.State{Clients: test.clients, Passthrough: true}, answer: test.answer}
		if c := p.capabilities(tcell.WindowSize{}); (shows{c.KittyImages, c.Sixel, c.Octants}) != test.want {
			t.Errorf("%+v: got %+v", test, c)
		}
	}
}

func TestColorDepth(t *testing.T) {
	screen := map[string]string{"TERM": "screen-256color", "STY": "1.pts-0", "COLORTERM": "truecolor"}
	inScreen := ProfileFrom(func(name string) string { return screen[name] })
	for name, test := range map[string]struct {
		scenario
		exact bool
	}{
		"GNU screen":        {scenario{profile: inScreen}, false},
		"tmux as screen":    {scenario{profile: inScreen, answers: termtest.Tmux()}, true},
		"VTE with no hints": {scenario{answers: termtest.Answers{"\x1b[>c": "\x1b[>65;7006;1c", askFence: "\x1b[?65;1c"}}, true},
	} {
		test.run(t, func(r rig) {
			for colors, want := range map[Colors]bool{"": test.exact, ExactColors: true, IndexedColors: false} {
				r.SetColors(colors)
				if got := r.Capabilities().TrueColor; got != want {
					r.Errorf("%s, set to %q: got %t", name, colors, got)
				}
			}
		})
	}
}
