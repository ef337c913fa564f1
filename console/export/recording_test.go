package export_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/machines"
	"tty8/console/media"
	"tty8/console/replay"
)

func recordingJob(t testing.TB, cart *carts.Cart, name, input string) *export.Job {
	t.Helper()
	machine, err := machines.For(cart)
	if err != nil {
		t.Fatal(err)
	}
	script, err := replay.ReadScript("input", []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	return &export.Job{Cart: cart, Machine: machine, Name: name, Script: script}
}

// playingBro runs through the first level, so that the whole screen scrolls.
func playingBro(t testing.TB, name string) *export.Job {
	t.Helper()
	cart, err := bundled.Open("bro")
	if err != nil {
		t.Fatal(err)
	}
	input, err := os.ReadFile("../../carts/bundled/testdata/bro.input")
	if err != nil {
		t.Fatal(err)
	}
	return recordingJob(t, cart, name, string(input))
}

func tryRecording(t testing.TB, job *export.Job) ([]byte, error) {
	t.Helper()
	format, err := export.For(job.Name, job.Machine)
	if err != nil {
		t.Fatal(err)
	}
	return format.Encode(t.Context(), job)
}

func recorded(t testing.TB, job *export.Job) []byte {
	t.Helper()
	data, err := tryRecording(t, job)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func recordedGIF(t *testing.T, job *export.Job) (g *gif.GIF, hundredths int) {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(recorded(t, job)))
	if err != nil {
		t.Fatal(err)
	}
	for _, delay := range g.Delay {
		hundredths += delay
	}
	return g, hundredths
}

func TestGIFHasTheConsolesFrames(t *testing.T) {
	job := playingBro(t, "bro.gif")
	job.Ticks, job.Scale = 180, 1
	var frames []*image.RGBA
	job.Play(t.Context(), job.Ticks, func(out *console.Output) error {
		frames = append(frames, out.Frame.Image())
		return nil
	})
	g, _ := recordedGIF(t, job)
	screen, elapsed := image.NewRGBA(frames[0].Rect), 0
	for i, part := range g.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		if tick := (elapsed*60 + 50) / 100; !bytes.Equal(screen.Pix, frames[tick].Pix) {
			t.Fatalf("image %d is not the frame of tick %d", i, tick)
		}
		elapsed += g.Delay[i]
	}
	if elapsed != 300 || len(g.Image) < 70 {
		t.Errorf("%d images last %d hundredths", len(g.Image), elapsed)
	}
}

func TestWAVHasTheConsolesSamples(t *testing.T) {
	job := playingBro(t, "bro.wav")
	job.Ticks = 120
	var want []console.Sample
	job.Play(t.Context(), job.Ticks, func(out *console.Output) error {
		want = append(want, out.Samples...)
		return nil
	})
	type header struct {
		RIFF             [4]byte
		Length           uint32
		WAVE             [8]byte
		FormatLength     uint32
		Format, Channels uint16
		Rate, ByteRate   uint32
		Align, Bits      uint16
		Data             [4]byte
		DataLength       uint32
	}
	var got header
	samples, file := make([]console.Sample, len(want)), bytes.NewReader(recorded(t, job))
	binary.Read(file, binary.LittleEndian, &got)
	binary.Read(file, binary.LittleEndian, samples)
	size := uint32(file.Size())
	if got != (header{[4]byte([]byte("RIFF")), size - 8, [8]byte([]byte("WAVEfmt ")), 16, 1, 2, 44100, 176400, 4, 16, [4]byte([]byte("data")), size - 44}) {
		t.Errorf("the header is %+v", got)
	}
	if !slices.Equal(samples, want) || file.Len() != 0 || len(slices.Compact(want)) < 1000 {
		t.Error("the samples differ, or are silent")
	}
}

func TestRecordingLengths(t *testing.T) {
	still := &carts.Cart{Name: "still.lua", Code: "function _draw() cls(3) end"}
	ending := &carts.Cart{Name: "end.p8", Machine: "pico8", Code: "cls(8) flip() stop()"}
	for name, test := range map[string]struct {
		cart         *carts.Cart
		input        string
		asked, ticks int
	}{
		"by default":       {still, "0 5 a", 0, 600},
		"a recording's":    {still, "format 1\nticks 90", 0, 90},
		"as asked":         {still, "format 1\nticks 90", 30, 30},
		"a cart that ends": {ending, "", 120, 120},
	} {
		job := recordingJob(t, test.cart, "a.gif", test.input)
		job.Ticks = test.asked
		if g, hundredths := recordedGIF(t, job); hundredths != test.ticks*100/60 || g.Config.Width != 384 {
			t.Errorf("%s: a GIF %d wide lasts %d hundredths", name, g.Config.Width, hundredths)
		}
		job.Name = "a.wav"
		if got := len(recorded(t, job)); got != 44+test.ticks*console.SamplesPerTick*4 {
			t.Errorf("%s: a WAV has %d bytes", name, got)
		}
	}
}

func TestRecordingsThatFail(t *testing.T) {
	for _, name := range []string{"a.gif", "a.wav"} {
		job := recordingJob(t, &carts.Cart{Name: "bad.lua", Code: "\nfunction _update() oops() end"}, name, "")
		if _, err := tryRecording(t, job); err == nil || !strings.HasPrefix(err.Error(), "bad.lua:2:") {
			t.Errorf("%s: got %v, want the cart's fault", name, err)
		}
		job.Ticks = media.MaxTicks + 1
		if _, err := tryRecording(t, job); err == nil || !strings.Contains(err.Error(), "an hour") {
			t.Errorf("%s: got %v, want the limit", name, err)
		}
	}
}

func TestARecordingStopsAtItsSizeLimit(t *testing.T) {
	job := playingBro(t, "bro.gif")
	job.MaxBytes = 10_000
	if data, err := tryRecording(t, job); err == nil || len(data) > 3*job.MaxBytes {
		t.Errorf("got %d bytes and %v", len(data), err)
	}
}

// BenchmarkGIF runs and encodes ten seconds of bro at the usual scale.
func BenchmarkGIF(b *testing.B) {
	job := playingBro(b, "bro.gif")
	for b.Loop() {
		b.ReportMetric(float64(len(recorded(b, job))), "file-bytes")
	}
}
