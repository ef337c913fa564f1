package cells_test

import (
	"bytes"
	"encoding/json"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"tty8/console"
	"tty8/console/media"
	"tty8/tui/video/cells"
)

// halves returns the colours of the top and the bottom of a cell.
func halves(cell *uv.Cell) (top, bottom color.Color) {
	ink, paper := cell.Style.Fg, cell.Style.Bg
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		ink, paper = paper, ink
	}
	switch cell.Content {
	case "▀":
		return ink, paper
	case "▄":
		return paper, ink
	}
	return paper, paper
}

func TestACastPlaysBackEveryPixel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	frames := make([]console.Frame, 30)
	frame := console.Frame{Width: 10, Height: 6, Pixels: make([]byte, 60), Palettes: [][]console.Color{{0x102030, 0xff0000, 0x00ff80}}}
	var file bytes.Buffer
	cast := media.NewCast(&file, new(cells.FrameEncoder))
	for tick := range frames {
		for range 8 * (tick % 2) {
			frame.Pixels[random.IntN(60)] = byte(random.IntN(3))
		}
		frames[tick].CopyFrom(&frame)
		if err := cast.Add(&frame); err != nil {
			t.Fatal(err)
		}
	}
	cast.Close()

	lines := json.NewDecoder(&file)
	var header struct{ Version, Width, Height int }
	lines.Decode(&header)
	if header.Version != 2 || header.Width != 10 || header.Height != 4 {
		t.Fatalf("the header is %+v", header)
	}
	terminal := vt.NewEmulator(header.Width, header.Height)
	var events, tick int
	for ; lines.More(); events++ {
		var seconds float64
		var kind, text string
		if err := lines.Decode(&[]any{&seconds, &kind, &text}); err != nil || kind != "o" {
			t.Fatal(kind, err)
		}
		terminal.WriteString(text)
		tick = int(math.Round(seconds * console.TickRate))
		want := frames[min(tick, len(frames)-1)].Image()
		for i := range 30 {
			x, y := i%10, i/10
			top, bottom := halves(terminal.CellAt(x, y))
			if color.RGBAModel.Convert(top) != want.At(x, 2*y) || color.RGBAModel.Convert(bottom) != want.At(x, 2*y+1) {
				t.Fatalf("tick %d: cell %d,%d is %v over %v", tick, x, y, top, bottom)
			}
		}
	}
	if events != 17 || tick != len(frames) {
		t.Errorf("%d events end at tick %d: want one for the start, each change and the end", events, tick)
	}
}
