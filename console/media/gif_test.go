package media_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tty8/console"
	"tty8/console/media"
)

func init() { flag.Set("rapid.seed", "1") }

func encode(t rapid.TB, scale int, frames []*console.Frame) *gif.GIF {
	t.Helper()
	var file bytes.Buffer
	g := media.NewGIF(&file, scale)
	for _, frame := range frames {
		if err := g.Add(frame); err != nil {
			t.Fatal(err)
		}
	}
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// view calls see with the screen after each image, and the tick at which that appears.
func view(g *gif.GIF, see func(tick int, screen *image.RGBA)) (hundredths int) {
	screen := image.NewRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height))
	for i, part := range g.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		see(int(math.Round(float64(hundredths)*0.6)), screen)
		hundredths += g.Delay[i]
	}
	return hundredths
}

// worstError returns the most that any channel of the screen is off by.
func worstError(screen *image.RGBA, frame *console.Frame) (worst int) {
	scale := screen.Rect.Dx() / frame.Width
	for y := range screen.Rect.Dy() {
		for x := range screen.Rect.Dx() {
			r, g, b := frame.At(x/scale, y/scale).RGB()
			got := screen.RGBAAt(x, y)
			for _, pair := range [][2]uint8{{r, got.R}, {g, got.G}, {b, got.B}, {0xff, got.A}} {
				worst = max(worst, int(max(pair[0], pair[1])-min(pair[0], pair[1])))
			}
		}
	}
	return worst
}

func blank(width, height int, palette ...console.Color) *console.Frame {
	return &console.Frame{Width: width, Height: height, Pixels: make([]byte, width*height), Palettes: [][]console.Color{palette}}
}

func clone(frame *console.Frame) *console.Frame {
	var next console.Frame
	next.CopyFrom(frame)
	return &next
}

// scribbles draws a film in which pixels and rows' palettes change at random.
func scribbles(t *rapid.T) (frames []*console.Frame) {
	frame := blank(rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 8).Draw(t, "height"), 0, 0xffffff, 0x123456, 0)
	if rapid.Bool().Draw(t, "rows") {
		frame.Palettes = slices.Repeat(frame.Palettes, frame.Height)
	}
	for range rapid.IntRange(1, 40).Draw(t, "ticks") {
		frame = clone(frame)
		for range rapid.IntRange(0, 4).Draw(t, "strokes") {
			at, index := rapid.IntRange(0, len(frame.Pixels)-1).Draw(t, "at"), rapid.ByteMax(3).Draw(t, "index")
			frame.Pixels[at] = index
			if rapid.Bool().Draw(t, "recolour") {
				frame.Palette(at / frame.Width)[index] = console.Color(rapid.Uint32Max(0xffffff).Draw(t, "colour"))
			}
		}
		frames = append(frames, frame)
	}
	return frames
}

func TestGIFShowsEachPictureOnTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frames := scribbles(t)
		g := encode(t, rapid.IntRange(1, 3).Draw(t, "scale"), frames)
		var starts []int
		length := view(g, func(tick int, screen *image.RGBA) {
			starts = append(starts, tick)
			if worstError(screen, frames[tick]) != 0 {
				t.Fatalf("the picture at tick %d is wrong", tick)
			}
		})
		if want := int(math.Round(float64(len(frames)) / 0.6)); length != want || slices.Min(g.Delay) < 2 || g.LoopCount != 0 {
			t.Fatalf("delays %v, want %d in all; loop count %d", g.Delay, want, g.LoopCount)
		}
		shown := 0
		for tick, frame := range frames[:len(frames)-1] {
			if slices.Contains(starts, tick) {
				shown = tick
			} else if tick > shown+1 && !bytes.Equal(frame.Image().Pix, frames[shown].Image().Pix) {
				t.Fatalf("tick %d still shows the picture of %d", tick, shown)
			}
		}
	})
}

func TestGIFKeepsAnEvenPace(t *testing.T) {
	for _, test := range []struct{ period, phase, images int }{{1, 0, 30}, {2, 0, 30}, {2, 1, 30}, {3, 0, 20}, {4, 0, 15}} {
		var frames []*console.Frame
		for tick := range 60 {
			frames = append(frames, blank(2, 2, console.Color((tick+test.phase)/test.period)))
		}
		g := encode(t, 1, frames)
		if len(g.Image) != test.images || slices.Max(g.Delay)-slices.Min(g.Delay) > 1 {
			t.Errorf("%+v: the delays are %v", test, g.Delay)
		}
	}
}

func TestGIFHoldsOnlyWhatChanges(t *testing.T) {
	first := blank(16, 16, 0, 0xff0000, 0x00ff00)
	for i := range first.Pixels {
		first.Pixels[i] = byte(i % 2)
	}
	second := clone(first)
	second.Pixels[2*16+3], second.Pixels[9*16+12] = 2, 2
	g := encode(t, 2, []*console.Frame{first, first, second, second})
	if got, want := g.Image[1].Rect, image.Rect(6, 4, 26, 20); got != want {
		t.Errorf("the change takes %v, want %v", got, want)
	}
	if between := g.Image[1].At(14, 10); between != (color.RGBA{}) {
		t.Errorf("a pixel that did not change is drawn again, as %v", between)
	}
}

func TestGIFOfMoreColoursThanATableHolds(t *testing.T) {
	rainbow := blank(16, 136)
	rainbow.Palettes = make([][]console.Color, rainbow.Height)
	for i := range rainbow.Pixels {
		x, y := i%16, i/16
		rainbow.Pixels[i], rainbow.Palettes[y] = byte(x), append(rainbow.Palettes[y], console.Color(x*17<<16|y<<8|(255-y)))
	}
	var frames []*console.Frame
	for tick := range 40 {
		frame := clone(rainbow)
		frame.Pixels[0] = byte(tick / 2 % 2)
		frames = append(frames, frame)
	}
	var last int
	view(encode(t, 1, frames), func(tick int, screen *image.RGBA) {
		last = worstError(screen, frames[tick])
		if last > 20 {
			t.Errorf("at tick %d a channel is off by %d", tick, last)
		}
	})
	if last != 0 {
		t.Errorf("what stands still stays off by %d", last)
	}
}

func TestGIFOfExactlyATableful(t *testing.T) {
	first := blank(32, 16)
	for i := range 256 {
		first.Palettes[0], first.Pixels[2*i+1] = append(first.Palettes[0], console.Color(i)), byte(i)
	}
	second := clone(first)
	for i := range 256 {
		second.Pixels[2*i+1] = byte(i + 1)
	}
	frames := []*console.Frame{first, first, second, second}
	view(encode(t, 1, frames), func(tick int, screen *image.RGBA) {
		if worstError(screen, frames[tick]) != 0 {
			t.Errorf("the picture at tick %d is wrong", tick)
		}
	})
}

func TestGIFOfAStillTooLongForOneDelay(t *testing.T) {
	g := encode(t, 1, slices.Repeat([]*console.Frame{blank(1, 1, 7)}, 25*60*console.TickRate))
	if length := view(g, func(int, *image.RGBA) {}); length != 25*60*100 || len(g.Image) != 3 {
		t.Errorf("the delays are %v", g.Delay)
	}
}

func TestGIFRefusals(t *testing.T) {
	if media.NewGIF(io.Discard, 1).Close() == nil {
		t.Error("no ticks were accepted")
	}
	if media.NewGIF(io.Discard, media.MaxScale+1).Add(blank(1, 1, 0)) == nil {
		t.Error("too large a scale was accepted")
	}
	g := media.NewGIF(io.Discard, 1)
	if g.Add(blank(1, 1, 0)) != nil || g.Add(blank(2, 2, 0)) == nil {
		t.Error("a change of size was accepted")
	}
}
