package video

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/machines"
	"tty8/tui/term"
	"tty8/tui/widget"
)

var scenesDir = flag.String("scenes", "testdata/scenes", "measure with the carts in `DIR`")

const sceneTicks = 120

// A scene is the frames of a cart's first ticks.
type scene struct {
	name   string
	frames []console.Frame
}

func loadScenes(t testing.TB) []scene {
	paths, _ := filepath.Glob(filepath.Join(*scenesDir, "*.lua"))
	if len(paths) == 0 {
		t.Fatalf("there are no carts in %s", *scenesDir)
	}
	var scenes []scene
	for _, path := range paths {
		frames, err := play(path)
		if err != nil {
			t.Fatal(err)
		}
		scenes = append(scenes, scene{strings.TrimSuffix(filepath.Base(path), ".lua"), frames})
	}
	return scenes
}

func play(path string) ([]console.Frame, error) {
	cart, err := format.Read(path)
	if err != nil {
		return nil, err
	}
	machine, err := machines.For(cart)
	if err != nil {
		return nil, err
	}
	runner := console.New(machine)
	defer runner.Close()
	if _, err := runner.Start(console.Setup{Cart: cart}); err != nil {
		return nil, err
	}
	frames := make([]console.Frame, sceneTicks)
	for i := range frames {
		out, err := runner.Tick(console.Input{})
		if err != nil {
			return nil, err
		}
		frames[i].CopyFrom(&out.Frame)
	}
	return frames, nil
}

// A sender shows a frame, and returns the number of bytes that it took.
type sender func(*console.Frame) int

// plainTcell is the obvious way: an upper half block in every cell.
func plainTcell(r *rig) sender {
	return func(frame *console.Frame) int {
		for y := range frame.Height / 2 {
			for x := range frame.Width {
				top, bottom := tcell.NewHexColor(int32(frame.At(x, 2*y))), tcell.NewHexColor(int32(frame.At(x, 2*y+1)))
				r.screen.Put(x, y, "▀", tcell.StyleDefault.Foreground(top).Background(bottom))
			}
		}
		return len(r.show())
	}
}

// withShow is a display and the Show that follows it, which visits every cell, locked or not.
func withShow(r *rig, mode Mode) sender {
	display, canvas := r.display(mode), widget.NewCanvas(r.screen)
	return func(frame *console.Frame) int {
		display.Draw(canvas, frame)
		return len(r.show())
	}
}

// directOnly is a display on a remote link, from the frame to the bytes.
func directOnly(r *rig) sender {
	display, canvas := r.display(Blocks), widget.NewCanvas(r.screen)
	return func(frame *console.Frame) int {
		r.queued = r.queued[:0]
		display.Draw(canvas, frame)
		return len(r.queued)
	}
}

// chafa is the picture viewer, which sends each frame whole.
func chafa(b *testing.B) sender {
	return func(frame *console.Frame) int {
		var picture bytes.Buffer
		png.Encode(&picture, frame.Image())
		cmd := exec.Command("chafa", "-f", "symbols", "-c", "full", "--symbols", "vhalf+space", "-O", "9", "--stretch",
			"-s", fmt.Sprintf("%dx%d", frame.Width, frame.Height/2), "-")
		cmd.Stdin = &picture
		out, err := cmd.Output()
		if err != nil {
			b.Fatal(err)
		}
		return len(out)
	}
}

// bytesPerFrame sends the scene once, and leaves out the first frame, which is sent whole.
func (s scene) bytesPerFrame(send sender) float64 {
	send(&s.frames[0])
	total := 0
	for i := 1; i < len(s.frames); i++ {
		total += send(&s.frames[i])
	}
	return float64(total) / float64(len(s.frames)-1)
}

type cost struct{ bytes, nanoseconds float64 }

func (s scene) measure(b *testing.B, name string, size image.Point, caps term.Capabilities, start func(*rig) sender) (c cost) {
	b.Run(s.name+"/"+name, func(b *testing.B) {
		r := newRig(b, size, caps)
		defer r.screen.Fini()
		send := start(r)
		c.bytes = s.bytesPerFrame(send)
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			send(&s.frames[i%len(s.frames)])
		}
		c.nanoseconds = float64(b.Elapsed()) / float64(b.N)
		b.ReportMetric(c.bytes, "bytes/frame")
	})
	return c
}

func (s scene) size() image.Point { return image.Pt(s.frames[0].Width, s.frames[0].Height/2) }

// BenchmarkBlocks sets each way of sending half blocks beside plain tcell. An op is a frame.
func BenchmarkBlocks(b *testing.B) {
	local, remote := term.Capabilities{TrueColor: true}, term.Capabilities{TrueColor: true, Remote: true}
	recolored := term.Capabilities{TrueColor: true, Remote: true, Palette: true}
	blocks := func(r *rig) sender { return withShow(r, Blocks) }
	ways := []struct {
		name  string
		caps  term.Capabilities
		start func(*rig) sender
	}{{"local", local, blocks}, {"direct", remote, directOnly}, {"direct+show", remote, blocks}, {"palette", recolored, directOnly}}

	scenes := loadScenes(b)
	logs := make([]cost, len(ways)) // the mean logarithms of the ratios
	var plainBytes []float64
	for _, s := range scenes {
		plain := s.measure(b, "plain", s.size(), local, plainTcell)
		plainBytes = append(plainBytes, plain.bytes)
		for i, way := range ways {
			c := s.measure(b, way.name, s.size(), way.caps, way.start)
			logs[i].bytes += math.Log(c.bytes/plain.bytes) / float64(len(scenes))
			logs[i].nanoseconds += math.Log(c.nanoseconds/plain.nanoseconds) / float64(len(scenes))
		}
	}
	if _, err := exec.LookPath("chafa"); err == nil {
		b.Run("geomean/chafa", func(b *testing.B) {
			mean := 0.0
			for i, s := range scenes {
				mean += math.Log(s.bytesPerFrame(chafa(b))/plainBytes[i]) / float64(len(scenes))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(math.Exp(mean), "bytes/plain")
		})
	}
	for i, way := range ways {
		b.Run("geomean/"+way.name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(math.Exp(logs[i].bytes), "bytes/plain")
			b.ReportMetric(math.Exp(logs[i].nanoseconds), "cpu/plain")
		})
	}
}

// BenchmarkSmallWindow measures the other modes at 120x35, on a remote link. An op is a frame.
func BenchmarkSmallWindow(b *testing.B) {
	caps := term.Capabilities{TrueColor: true, Remote: true, KittyImages: true, Sixel: true, CellPixels: image.Pt(8, 16)}
	for _, s := range loadScenes(b) {
		for _, mode := range Modes()[Kitty:] {
			s.measure(b, mode.String(), image.Pt(120, 35), caps, func(r *rig) sender { return withShow(r, mode) })
		}
	}
}

func TestDirectWriterSendsFarLessThanPlainTcell(t *testing.T) {
	product, scenes := 1.0, loadScenes(t)
	for _, s := range scenes {
		s.frames = s.frames[:20]
		plain := newRig(t, s.size(), term.Capabilities{TrueColor: true})
		direct := newRig(t, s.size(), term.Capabilities{TrueColor: true, Remote: true})
		product *= s.bytesPerFrame(withShow(direct, Blocks)) / s.bytesPerFrame(plainTcell(plain))
		plain.screen.Fini()
		direct.screen.Fini()
	}
	if ratio := math.Pow(product, 1/float64(len(scenes))); ratio > 0.4 {
		t.Errorf("sent %.3f of the bytes", ratio)
	}
}

func TestRemoteFramesDoNotAllocate(t *testing.T) {
	s := loadScenes(t)[0]
	for _, mode := range Modes() {
		r := newRig(t, image.Pt(130, 65), term.Capabilities{Remote: true, KittyImages: true, Sixel: true, CellPixels: image.Pt(2, 4)})
		display, canvas := r.display(mode), r.stage()
		tick := 0
		draw := func() {
			r.queued, tick = r.queued[:0], tick+1
			display.Draw(canvas, &s.frames[tick%10])
		}
		for range 10 { // in which the buffers grow
			draw()
		}
		if allocations := testing.AllocsPerRun(30, draw); allocations > 0 {
			t.Errorf("%s: %v allocations a frame", mode, allocations)
		}
		r.screen.Fini()
	}
}
