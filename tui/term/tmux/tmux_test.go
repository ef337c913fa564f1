package tmux

import (
	"image"
	"slices"
	"strings"
	"testing"
)

const report = "$1|@2|off\n$1|@3|/dev/pts/1|9|18|ssh|RGB,sixel|foot(1.2|0)\n$4|@2|/dev/pts/2|||||\n$4|@5|/dev/pts/3|||||xterm"

func TestOnlyClientsOfThePaneCount(t *testing.T) {
	want := []Client{
		{Name: "/dev/pts/1", Terminal: "foot(1.2|0)", CellPixels: image.Pt(9, 18), Sixel: true, Remote: true},
		{Name: "/dev/pts/2"},
	}
	if state, err := parseState(report); err != nil || state.Passthrough || !slices.Equal(state.Clients, want) {
		t.Errorf("got %+v, %v", state, err)
	}
}

func FuzzParseState(f *testing.F) {
	f.Add(report)
	f.Fuzz(func(t *testing.T, out string) {
		if state, _ := parseState(out); len(state.Clients) > strings.Count(out, "\n") {
			t.Errorf("%q gave %+v", out, state)
		}
	})
}
