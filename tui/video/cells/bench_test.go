package cells

import (
	"flag"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/replay"
)

var (
	playedCarts = flag.String("carts", "", "measure the carts at these `PATHS` beside bro, in place of the project's own")
	pannedCarts = flag.String("panned", "", "the same, with the picture moved left by a pixel each tick")
)

const bundledDir = "../../../carts/bundled/"

// A scene is consecutive frames of a cart in play, with its text left as pixels.
type scene struct {
	name   string
	frames []console.Frame
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play returns a cart's frames from one tick up to another, under an input script.
func play(t testing.TB, path, input string, from, to int) scene {
	cart, err := format.Read(path)
	check(t, err)
	machine, err := machines.For(cart)
	check(t, err)
	text, err := os.ReadFile(input)
	check(t, err)
	script, err := replay.ReadScript(input, text)
	check(t, err)
	runner := console.New(machine)
	defer runner.Close()
	_, err = runner.Start(console.Setup{Cart: cart})
	check(t, err)
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	s := scene{name, make([]console.Frame, to-from)}
	for tick := range to {
		out, err := runner.Tick(script.Input(tick))
		check(t, err)
		if tick >= from {
			s.frames[tick-from].CopyFrom(&out.Frame)
			s.frames[tick-from].Text = nil
		}
	}
	return s
}

func playBundled(t testing.TB, name string, from, to int) scene {
	return play(t, bundledDir+name+".lua", bundledDir+"testdata/"+name+".input", from, to)
}

func (s scene) panned() scene {
	for i, frame := range s.frames {
		for row := range slices.Chunk(frame.Pixels, frame.Width) {
			copy(row, slices.Concat(row[i%len(row):], row[:i%len(row)]))
		}
	}
	return s
}

func benchmarkScenes(t testing.TB) []scene {
	const input = "../../../console/machines/testdata/play.input"
	scenes := []scene{playBundled(t, "bro", 200, 440)}
	for _, path := range strings.Fields(*playedCarts) {
		scenes = append(scenes, play(t, path, input, 260, 500))
	}
	for _, path := range strings.Fields(*pannedCarts) {
		scenes = append(scenes, play(t, path, input, 260, 500).panned())
	}
	if len(scenes) == 1 {
		scenes = append(scenes, playBundled(t, "adventure", 200, 440), playBundled(t, "tic-platformer", 100, 340))
	}
	return scenes
}

// A drawer puts a frame on a grid, and returns the cells that it takes.
type drawer func(*Grid, *console.Frame) image.Rectangle

func withScaler() drawer {
	renderer := Renderer{SaveBytes: true}
	return func(grid *Grid, frame *console.Frame) image.Rectangle {
		at := Quadrants.Place(frame, image.Rectangle{Max: grid.Size}, image.Pt(1, 2))
		renderer.Draw(grid, frame, at)
		return at.Area
	}
}

func withBlender() drawer {
	var b blender
	return func(grid *Grid, frame *console.Frame) image.Rectangle {
		wide, high := 2*frame.Width, frame.Height
		size := image.Pt(min(divRound(grid.Size.Y*wide, high), grid.Size.X), min(divRound(grid.Size.X*high, wide), grid.Size.Y))
		area := Centred(size, image.Rectangle{Max: grid.Size})
		b.draw(grid, area, frame)
		return area
	}
}

// meanSquaredError compares an area with the frame, at more points than the scaler does.
func meanSquaredError(grid *Grid, area image.Rectangle, frame *console.Frame) float64 {
	const points = 16 // along each side of a cell
	inks := map[rune]samples{}
	for _, s := range blockShapes() {
		inks[s.glyph] = s.ink
	}
	size, total := area.Size().Mul(points), 0
	for y := range size.Y {
		for column, cell := range grid.Row(area.Min.Y + y/points)[area.Min.X:area.Max.X] {
			ink := inks[cell.Glyph] >> (y % points / 2 * sampleColumns)
			for i := range points {
				shown := [2]console.Color{cell.Paper, cell.Ink}[ink>>(i/2)&1]
				x := column*points + i
				total += int(distance(shown, frame.At((2*x+1)*frame.Width/(2*size.X), (2*y+1)*frame.Height/(2*size.Y))))
			}
		}
	}
	return float64(total) / float64(size.X*size.Y) / distanceUnit
}

// A result has the bytes a frame, in true colour and with the palette redefined, and the RMS error.
type result struct{ bytes, paletteBytes, rms float64 }

// measure shows the scene in a window with a status line. The first frame, which is sent whole, is not counted.
func (s scene) measure(window image.Point, draw drawer) (r result) {
	var grid Grid
	var plain, redefined Writer
	var compared float64
	for i := range s.frames {
		frame := &s.frames[i]
		grid.Reset(window.Sub(image.Pt(0, 1)), black)
		area := draw(&grid, frame)
		colors := frame.Palette(0)
		sent := len(plain.Append(nil, image.Point{}, &grid, TrueColor))
		short := len(redefined.Append(redefined.Redefine(nil, colors[:min(len(colors), 16)]), image.Point{}, &grid, TrueColor))
		if i > 0 {
			r.bytes += float64(sent) / float64(len(s.frames)-1)
			r.paletteBytes += float64(short) / float64(len(s.frames)-1)
		}
		if i%23 == 11 {
			r.rms, compared = r.rms+meanSquaredError(&grid, area, frame), compared+1
		}
	}
	r.rms = math.Sqrt(r.rms / compared)
	return r
}

// BenchmarkScaler sets the scaler beside one that blends colours. An op is a frame, from pixels to bytes.
func BenchmarkScaler(b *testing.B) {
	var bytes, paletteBytes, cases float64 // the first two add up logarithms of ratios
	for _, s := range benchmarkScenes(b) {
		for _, window := range []image.Point{{80, 24}, {120, 35}, {170, 45}} {
			run := func(name string, start func() drawer) (r result) {
				b.Run(fmt.Sprintf("%s/%dx%d/%s", s.name, window.X, window.Y, name), func(b *testing.B) {
					draw := start()
					r = s.measure(window, draw)
					var grid Grid
					var writer Writer
					var out []byte
					b.ReportAllocs()
					for i := 0; b.Loop(); i++ {
						grid.Reset(window.Sub(image.Pt(0, 1)), black)
						draw(&grid, &s.frames[i%len(s.frames)])
						out = writer.Append(out[:0], image.Point{}, &grid, TrueColor)
					}
					b.ReportMetric(r.bytes, "bytes")
					b.ReportMetric(r.paletteBytes, "palette-bytes")
					b.ReportMetric(r.rms, "error")
				})
				return r
			}
			blended, scaled := run("blended", withBlender), run("scaled", withScaler)
			bytes += math.Log(scaled.bytes / blended.bytes)
			paletteBytes += math.Log(scaled.paletteBytes / blended.bytes)
			cases++
		}
	}
	b.Run("geomean", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(math.Exp(bytes/cases), "bytes/blended")
		b.ReportMetric(math.Exp(paletteBytes/cases), "palette-bytes/blended")
	})
}
