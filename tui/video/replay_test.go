package video

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/video/cells"
	"tty8/tui/widget"
)

func init() { flag.Set("rapid.seed", "1") }

// scribble changes a frame's size, palettes, text, or some runs of its pixels.
func scribble(t *rapid.T, frame *console.Frame) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	const colors = 10
	if frame.Width == 0 || random.IntN(8) == 0 {
		*frame = console.Frame{Width: 1 + random.IntN(40), Height: 1 + random.IntN(30)}
		frame.Pixels = make([]byte, frame.Width*frame.Height)
		frame.Palettes = make([][]console.Color, []int{1, 1, frame.Height}[random.IntN(3)])
		for i := range len(frame.Palettes) * colors {
			frame.Palettes[i/colors] = append(frame.Palettes[i/colors], console.Color(random.IntN(1<<24)))
		}
	}
	for range random.IntN(len(frame.Pixels)/2 + 2) {
		run := frame.Pixels[random.IntN(len(frame.Pixels)):]
		copy(run, strings.Repeat(string(rune(random.IntN(colors))), 1+random.IntN(5)))
	}
	if first := frame.Palettes[0]; random.IntN(3) == 0 {
		first[random.IntN(colors)] = first[random.IntN(colors)] + console.Color(random.IntN(2))
	}
	frame.Text = nil
	for range random.IntN(6) {
		text := "Hé 10!"[:3+random.IntN(5)]
		at := image.Pt(random.IntN(frame.Width+8)-8, random.IntN(frame.Height+4)-4)
		bounds := image.Rect(0, 0, 4*(len(text)-1), 5).Add(at)
		frame.Text = append(frame.Text, console.Text{String: text, Bounds: bounds, Color: 1, Under: make([]byte, bounds.Dx()*5)})
	}
}

// A palette is the colours that an emulator has been told to redefine.
type palette map[ansi.BasicColor]console.Color

func paletteOf(emulator *vt.Emulator) palette {
	p := palette{}
	emulator.RegisterOscHandler(4, func(data []byte) bool {
		var i, r, g, b int
		fmt.Sscanf(string(data), "4;%d;rgb:%x/%x/%x", &i, &r, &g, &b)
		p[ansi.BasicColor(i)] = console.Color(r<<16 | g<<8 | b)
		return true
	})
	return p
}

func (p palette) rgb(c color.Color) console.Color {
	if basic, ok := c.(ansi.BasicColor); ok {
		return p[basic]
	} else if c == nil {
		return 1 << 24
	}
	r, g, b, _ := c.RGBA()
	return console.Color(r>>8<<16 | g>>8<<8 | b>>8)
}

// shows reports whether the emulator's cell looks like the intended one.
func (p palette) shows(emulator *vt.Emulator, at image.Point, want cells.Cell) bool {
	const reverse = 1 << 5
	got := emulator.CellAt(at.X, at.Y)
	ink, paper := p.rgb(got.Style.Fg), p.rgb(got.Style.Bg)
	if got.Style.Attrs == reverse {
		ink, paper = paper, ink
	} else if got.Style.Attrs != 0 {
		return false
	}
	if got.Content == string(want.Inverse) {
		return ink == want.Paper && paper == want.Ink
	}
	return got.Content == string(want.Glyph) && paper == want.Paper && (ink == want.Ink || want.Glyph == ' ')
}

func TestTerminalShowsTheIntendedCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		anySize := func() image.Point {
			return image.Pt(rapid.IntRange(1, 50).Draw(t, "columns"), rapid.IntRange(1, 20).Draw(t, "rows"))
		}
		size := anySize()
		r := newRig(t, size, term.Capabilities{TrueColor: rapid.Bool().Draw(t, "true colour"), Remote: rapid.Bool().Draw(t, "remote")})
		defer r.screen.Fini()
		emulator := vt.NewEmulator(size.X, size.Y)
		defer emulator.Close()
		redefined := paletteOf(emulator)
		r.caps.Palette = rapid.Bool().Draw(t, "palette")
		// Two displays side by side, above a status line that leaves bold and reverse on.
		displays, frames := [2]*Display{r.display(Auto), r.display(Auto)}, [2]console.Frame{}
		status := tcell.StyleDefault.Bold(true).Reverse(true)
		split := size.X / 2

		for range 12 {
			switch rapid.IntRange(0, 7).Draw(t, "event") {
			case 1:
				size = anySize()
				emulator.Resize(size.X, size.Y)
				r.resize(size)
			case 2:
				split = rapid.IntRange(0, size.X).Draw(t, "split")
			case 3, 4:
				displays[rapid.IntRange(0, 1).Draw(t, "display")].Mode = rapid.SampledFrom(Modes()).Draw(t, "mode")
			}
			canvases := [2]widget.Canvas{r.stage().Part(0, 0, split, size.Y), r.stage().Part(split, 0, size.X, size.Y)}
			var covered [2]bool
			for i, display := range displays {
				scribble(t, &frames[i])
				covered[i] = rapid.IntRange(0, 5).Draw(t, "menu") == 5
				if covered[i] {
					display.DrawDimmed(canvases[i], &frames[i])
					canvases[i].Row(0).Print(widget.Line{{Text: strings.Repeat("m", canvases[i].Size().X), Color: widget.Text}}, widget.Surface)
				} else {
					display.Draw(canvases[i], &frames[i])
				}
			}
			r.screen.PutStrStyled(0, size.Y-1, strings.Repeat("s", size.X), status)
			emulator.Write(r.show())

			for i, display := range displays {
				for y := range canvases[i].Size().Y {
					for x, want := range display.grid.Row(y) {
						at := canvases[i].Area.Min.Add(image.Pt(x, y))
						got := emulator.CellAt(at.X, at.Y)
						if menu := covered[i] && y == 0; menu && got.Content != "m" || !menu && !redefined.shows(emulator, at, want) {
							t.Fatalf("%s at %v: got %+v, want %+v", display.Shown(), at, *got, want)
						}
					}
				}
			}
			for x := range size.X {
				if emulator.CellAt(x, size.Y-1).Content != "s" {
					t.Fatalf("the status line is covered:\n%s", emulator.String())
				}
			}
		}
	})
}
