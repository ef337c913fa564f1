package video

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"tty8/console"
	"tty8/tui/termtest"
)

const (
	black, white, red console.Color = 0x000000, 0xffffff, 0xff0000
	border            console.Color = 0x0000ff
)

// sketch makes a frame from rows of k for black, w for white and r for red.
func sketch(rows ...string) *console.Frame {
	frame := &console.Frame{Width: len(rows[0]), Height: len(rows), Palettes: [][]console.Color{{black, white, red}}}
	for _, letter := range strings.Join(rows, "") {
		frame.Pixels = append(frame.Pixels, byte(strings.IndexRune("kwr", letter)))
	}
	return frame
}

// dots is the reverse of sketch, with a full stop for the border and ? for a mixture.
func dots(grid *Grid) []string {
	letter := func(c console.Color) string {
		return string("?kwr."[1+slices.Index([]console.Color{black, white, red, border}, c)])
	}
	rows := make([]string, 2*grid.Size.Y)
	for i, cell := range grid.Cells {
		y := 2 * (i / grid.Size.X)
		rows[y] += letter(cell.Ink)
		rows[y+1] += letter(cell.Paper)
	}
	return rows
}

func TestRender(t *testing.T) {
	for name, test := range map[string]struct {
		frame *console.Frame
		want  []string
	}{
		"exact":       {sketch("kw", "rw"), []string{"kw", "rw"}},
		"odd height":  {sketch("k", "w", "r"), []string{"k", "w", "r", "."}},
		"centred":     {sketch("k", "r"), []string{".", ".", "k", "r", ".", "."}},
		"whole steps": {sketch("kw", "rw"), []string{".kkww..", ".kkww..", ".rrww..", ".rrww.."}},
		"scaled down": {sketch("kkww", "kkww", "rrkw", "rrwk"), []string{".kw.", ".r?."}},
		"no frame":    {&console.Frame{}, []string{"..", ".."}},
	} {
		var grid Grid
		grid.Render(test.frame, image.Pt(len(test.want[0]), len(test.want)/2), border)
		if got := dots(&grid); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestScalingMixesColours(t *testing.T) {
	var grid Grid
	grid.Render(sketch("kw", "wk"), image.Pt(1, 1), border)
	if got := grid.Cells[0].Ink; got != 0x808080 {
		t.Errorf("black and white mix to %06x, want 808080", got)
	}
}

func TestNoPixelIsCropped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 20).Draw(t, "width"), rapid.IntRange(1, 20).Draw(t, "height")
		size := image.Pt(rapid.IntRange(1, 30).Draw(t, "columns"), rapid.IntRange(1, 15).Draw(t, "rows"))
		frame := sketch(slices.Repeat([]string{strings.Repeat("k", width)}, height)...)
		frame.Pixels[rapid.IntRange(0, width*height-1).Draw(t, "lit")] = 1
		var grid Grid
		grid.Render(frame, size, black)
		if !slices.ContainsFunc(grid.Cells, func(c Cell) bool { return c.Ink != black || c.Paper != black }) {
			t.Fatal("the lit pixel left no trace")
		}
	})
}

// A countingScreen has a given number of colours, and counts the cells put on it.
type countingScreen struct {
	tcell.Screen
	colors, puts int
}

func (s *countingScreen) Colors() int { return s.colors }

func (s *countingScreen) Put(x, y int, glyph string, style tcell.Style) (string, int) {
	s.puts++
	return s.Screen.Put(x, y, glyph, style)
}

func paint(screen tcell.Screen, frame *console.Frame) {
	var grid Grid
	grid.Render(frame, SharpSize(frame), border)
	new(Painter).Paint(screen, image.Point{}, &grid)
}

func TestPaintKeepsColoursAndSkipsWhatIsThere(t *testing.T) {
	screen := &countingScreen{Screen: termtest.NewScreen(t, 4, 1), colors: 1 << 24}
	paint(screen, sketch("rwwr", "wrww"))
	if got := termtest.Text(screen); got != "▀▄ ▀" {
		t.Errorf("drew %q", got)
	}
	want := tcell.StyleDefault.Foreground(trueColor(red)).Background(trueColor(white))
	for x := range 4 {
		if _, style, _ := screen.Get(x, 0); style != want {
			t.Errorf("cell %d is not red on white", x)
		}
	}

	screen.puts = 0
	paint(screen, sketch("kwwr", "krww"))
	if screen.puts != 1 {
		t.Errorf("one cell changed, and %d were put", screen.puts)
	}
}

func TestPaintAvoidsTheColoursThatThemesChange(t *testing.T) {
	screen := &countingScreen{Screen: termtest.NewScreen(t, 1, 1), colors: 256}
	paint(screen, sketch("r", "k"))
	want := tcell.StyleDefault.Foreground(tcell.PaletteColor(196)).Background(tcell.PaletteColor(16))
	if _, style, _ := screen.Get(0, 0); style != want {
		t.Errorf("got %v, want colour 196 on 16", style)
	}
}

func BenchmarkScroll(b *testing.B) {
	stripes := strings.Repeat("kkkkwwwwwwwwrrrr", 9)
	frames := make([]*console.Frame, 16)
	for i := range frames {
		rows := make([]string, 128)
		for y := range rows {
			rows[y] = stripes[(i+y)%16:][:128]
		}
		frames[i] = sketch(rows...)
	}
	for _, size := range []image.Point{{80, 23}, {140, 65}} {
		b.Run(size.String(), func(b *testing.B) {
			screen := &countingScreen{Screen: termtest.NewScreen(b, size.X, size.Y), colors: 1 << 24}
			var grid Grid
			var painter Painter
			for i := 0; b.Loop(); i++ {
				grid.Render(frames[i%len(frames)], size, border)
				painter.Paint(screen, image.Point{}, &grid)
			}
		})
	}
}
