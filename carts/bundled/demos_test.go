package bundled_test

import (
	"slices"
	"testing"

	"tty8/carts/bundled"
	"tty8/console"
)

// picture returns the screen as it is shown, through its palette.
func (g *game) picture() (shown []console.Color) {
	palette := g.out.Frame.Palette(0)
	for _, pixel := range g.out.Frame.Pixels {
		shown = append(shown, palette[pixel])
	}
	return shown
}

func TestDemosMoveAndAnswerEveryArrow(t *testing.T) {
	t.Parallel()
	for _, name := range bundled.Demos() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cart := open(t, name)
			if cart.Header("title") == "" || cart.Header("about") == "" || slices.Contains(bundled.Games(), name) {
				t.Errorf("it lacks a title or an about line, or is among the games %q", bundled.Games())
			}
			after := func(buttons console.Buttons, ticks int) []console.Color {
				g := start(t, cart, nil)
				g.hold(buttons, ticks)
				return g.picture()
			}
			alone := after(0, 10)
			if slices.Equal(alone, after(0, 20)) {
				t.Error("it stands still")
			}
			for _, arrow := range []console.Buttons{console.Left, console.Right, console.Up, console.Down} {
				if slices.Equal(alone, after(arrow, 10)) {
					t.Errorf("%v changes nothing", arrow)
				}
			}
		})
	}
}

func TestWhorlMovesByThePaletteAlone(t *testing.T) {
	t.Parallel()
	g := start(t, open(t, "whorl"), nil)
	g.holdUntil(0, "row == 64")
	pixels, shown := slices.Clone(g.out.Frame.Pixels), g.picture()
	g.hold(0, 10)
	if !slices.Equal(pixels, g.out.Frame.Pixels) || slices.Equal(shown, g.picture()) {
		t.Error("the pixels changed, or their colours did not")
	}
}

func TestChimesPlaysTheTuneAsItIsRewritten(t *testing.T) {
	t.Parallel()
	firstNote := func(arrow console.Buttons) []console.Sample {
		g := start(t, open(t, "chimes"), nil)
		g.eval("sfx = function() end") // leaves the music alone to be heard
		g.hold(arrow, 5)
		return slices.Clone(g.out.Samples)
	}
	if slices.Equal(firstNote(console.Right), firstNote(console.Up)) {
		t.Error("a raised lantern sounds as before")
	}
	g := start(t, open(t, "chimes"), nil)
	g.skipTo("playing() == 1")
	g.want("struck[0] ~= nil, struck[1], struck[15] ~= nil", "true nil true") // the second is a rest
}

// BenchmarkDemos measures a tick, with its picture and sound.
func BenchmarkDemos(b *testing.B) {
	for _, name := range bundled.Demos() {
		b.Run(name, func(b *testing.B) {
			g := start(b, open(b, name), nil)
			for b.Loop() {
				g.hold(0, 1)
			}
		})
	}
}
