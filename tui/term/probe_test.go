package term

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/testkit/termtest"
)

func kittyCapabilities() Capabilities {
	return Capabilities{
		Name: "kitty", Version: "0.40.1", TrueColor: true, KeyReleases: true, KittyImages: true,
		Octants: true, Sextants: true, SyncOutput: true, Acknowledges: true, CellPixels: image.Pt(9, 18),
	}
}

func TestCapabilities(t *testing.T) {
	for name, test := range map[string]struct {
		answers termtest.Answers
		want    Capabilities
	}{
		"kitty": {termtest.Kitty(), kittyCapabilities()},
		"tmux":  {termtest.Tmux(), Capabilities{Name: "tmux", Version: "3.4", TrueColor: true, Acknowledges: true, Multiplexer: true, ThroughTmux: true, MaybeKittyImages: true, MaybeSixel: true}},
		"vt340": {termtest.Answers{askFence: "\x1b[?63;1;4c"}, Capabilities{Sixel: true}},
		"vt132": {termtest.Answers{askFence: "\x1b[?4;6c"}, Capabilities{}},
		"mute":  {},
	} {
		scenario{answers: test.answers}.run(t, func(r rig) {
			if got := r.Capabilities(); got != test.want {
				r.Errorf("%s: got %+v, want %+v", name, got, test.want)
			}
			r.expect("")
			if asked := strings.Contains(r.tty.Output(), askKittyImages); asked != test.want.KittyImages {
				r.Errorf("%s: asked about kitty images: %t", name, asked)
			}
		})
	}
}

func TestLateAnswersBecomeEvents(t *testing.T) {
	scenario{answers: termtest.Kitty(), roundTrip: 600 * time.Millisecond}.run(t, func(r rig) {
		if waited := time.Since(r.proxy.probeStart); waited != probeTimeout || r.Screen.Colors() != 256 {
			r.Errorf("began after %v with %d colours", waited, r.Screen.Colors())
		}
		time.Sleep(2 * time.Second)
		var last Capabilities
		for len(r.Events()) > 0 {
			switch event := (<-r.Events()).(type) {
			case *CapabilitiesEvent:
				last = event.Capabilities
			case KeyEvent:
				r.Errorf("a reply was typed as %s", describe(event))
			}
		}
		if last != kittyCapabilities() {
			r.Errorf("last heard %+v", last)
		}
		r.Draw(func() { r.Screen.Put(0, 0, "x", tcell.StyleDefault.Background(tcell.NewRGBColor(1, 2, 3))) })
		time.Sleep(time.Second)
		if !strings.Contains(r.tty.Output(), "48;2;1;2;3") {
			r.Error("tcell did not take up truecolor")
		}
	})
}

func TestMosaicsGoByVersion(t *testing.T) {
	for _, test := range []struct {
		name, version     string
		sextants, octants bool
	}{
		{"kitty", "0.26.5", true, false}, {"kitty", "0.100.0", true, true}, {"kitty", "", false, false},
		{"vte", "7800", true, true}, {"xterm", "379", false, false},
	} {
		id := identity{test.name, test.version}
		if sextants, octants := id.hasSextants(), id.hasOctants(); sextants != test.sextants || octants != test.octants {
			t.Errorf("%+v: got %t and %t", test, sextants, octants)
		}
	}
}

func TestSixelColorsAreRaisedAndPutBack(t *testing.T) {
	const asBefore = "\x1b[?1;3;16S"
	vt340 := termtest.Answers{
		askFence: "\x1b[?63;4c", askSixelColors: "\x1b[?1;0;16S", raiseSixelColors: "\x1b[?1;0;256S", asBefore: "\x1b[?1;0;16S",
	}
	scenario{answers: vt340}.run(t, func(r rig) {
		r.RunOutside(func() {})
		r.expect("")
		if got := r.tty.Output(); !inOrder(got, raiseSixelColors, asBefore, "\x1b[?1049l", "\x1b[?1049h", raiseSixelColors) {
			r.Errorf("sent %q", got)
		}
	})
}
