package editor

import (
	"testing"

	"tty8/carts/bundled"
)

func TestNewKeepsANameThatHasNoFileYet(t *testing.T) {
	r := newRig(t, 80, 24)
	r.write("old.lua", "x = 1\n")
	r.write("taken.lua", "x = 1\n")
	for name, want := range map[string]string{"fresh": "fresh.lua", "other.p8": "other.lua", "taken.p8": "", "old.lua": ""} {
		r.start(name).copyOf(bundled.Starter, "platformer")()
		if got := r.cart.file.Path(); got != want {
			t.Errorf("after editing %s, the new cart is %q, want %q", name, got, want)
		}
	}
}

func TestAnExportCoversThePanes(t *testing.T) {
	r := newRig(t, 120, 35).start("")
	r.showOverlay(&exportProgress{stop: func() {}})
	r.Draw(r.canvas())
	for _, slot := range r.layout.Slots() {
		if p, ok := r.cart.panes[slot.Shown].(*liveProbe); ok && !p.state.Covered {
			t.Errorf("%s is not told that it is covered", p.title)
		}
	}
}
