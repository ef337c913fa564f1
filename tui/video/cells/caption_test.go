package cells

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/console"
	"tty8/console/gfx"
)

// A label is text to print in a font of 4x5 pixels.
type label struct {
	text  string
	x, y  int
	color byte
}

// printed returns a black screen with labels on it, whose letters are solid.
func printed(labels ...label) *console.Frame {
	const side = 128
	frame := &console.Frame{Width: side, Height: side, Pixels: make([]byte, side*side)}
	frame.Palettes = [][]console.Color{{black, white, red, 0x101018}}
	for _, l := range labels {
		text := console.Text{String: l.text, Color: l.color, Bounds: image.Rect(l.x, l.y, l.x+4*utf8.RuneCountInString(l.text), l.y+5)}
		for y := l.y; y < text.Bounds.Max.Y; y++ {
			for x := l.x; x < text.Bounds.Max.X; x++ {
				var under byte
				if image.Pt(x, y).In(image.Rect(0, 0, side, side)) {
					under, frame.Pixels[y*side+x] = frame.Pixels[y*side+x], l.color
				}
				text.Under = append(text.Under, under)
			}
		}
		frame.Text = append(frame.Text, text)
	}
	return frame
}

// lines returns the rows that are not blank.
func lines(grid *Grid) []string {
	var rows []string
	for y := range grid.Size.Y {
		var row strings.Builder
		for _, cell := range grid.Row(y) {
			row.WriteRune(cell.Glyph)
		}
		if line := strings.TrimRight(row.String(), " "); line != "" {
			rows = append(rows, line)
		}
	}
	return rows
}

func TestCaptions(t *testing.T) {
	for name, test := range map[string]struct {
		rows   int
		labels []label
		want   []string
	}{
		"centred":       {20, []label{{"START", 54, 60, 1}, {"GO", 60, 70, 1}}, []string{"                 START", "                   GO"}},
		"left aligned":  {20, []label{{"NEW GAME", 48, 60, 1}, {"QUIT", 48, 70, 1}}, []string{"               NEW GAME", "               QUIT"}},
		"right aligned": {20, []label{{"1000", 16, 60, 1}, {"50", 24, 70, 1}}, []string{"      1000", "        50"}},
		"corners":       {20, []label{{"HI", 0, 0, 1}, {"LO", 120, 0, 1}}, []string{"HI" + strings.Repeat(" ", 36) + "LO"}},
		"touching":      {20, []label{{"SCORE ", 0, 0, 1}, {"12", 24, 0, 2}, {"0", 32, 0, 1}}, []string{"SCORE 120"}},
		"wavy":          {20, []label{{"W", 0, 10, 1}, {"O", 4, 12, 1}, {"W", 8, 13, 1}}, []string{"WOW"}},
		"highlighted":   {20, []label{{"PRESS Z NOW", 0, 0, 1}, {"X", 24, 0, 2}}, []string{"PRESS X NOW"}},
		"shadow":        {20, []label{{"HELLO", 2, 8, 2}, {"HELLO", 0, 6, 1}}, []string{"HELLO"}},
		"outline":       {20, []label{{"HI", 3, 6, 2}, {"HI", 5, 6, 2}, {"HI", 4, 5, 2}, {"HI", 4, 7, 2}, {"HI", 4, 6, 1}}, []string{" HI"}},
		"crowded":       {9, []label{{"LIVES", 10, 0, 1}, {"COINS", 34, 0, 1}, {"TIME", 58, 0, 1}}, []string{"LIVES COINS TIME"}},
		"close lines":   {6, []label{{"A", 0, 0, 1}, {"B", 0, 6, 1}, {"C", 0, 12, 1}, {"D", 0, 122, 1}}, []string{"A", "B", "C", "D"}},
		"last lines":    {6, []label{{"A", 0, 110, 1}, {"B", 0, 116, 1}, {"C", 0, 122, 1}}, []string{"A", "B", "C"}},
		"past the edge": {20, []label{{"SCROLLING", -8, 0, 1}}, []string{"ROLLING"}},
	} {
		if got := lines(scaled(printed(test.labels...), Quadrants, 2*test.rows, test.rows)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestCaptionsLeaveNoPixelsBehindAndCanBeRead(t *testing.T) {
	frame := printed(label{"BRIGHT", 21, 21, 2}, label{"BRIGHT", 20, 20, 1}, label{"DIM", 20, 60, 3})
	pixels := bytes.Clone(frame.Pixels)
	for _, cell := range scaled(frame, Quadrants, 40, 20).Cells {
		switch {
		case cell == flat(black), cell == Cell{Glyph: cell.Glyph, Ink: white, Paper: black}:
		case !strings.ContainsRune("DIM", cell.Glyph) || luma(cell.Ink)-luma(cell.Paper) < minContrast:
			t.Errorf("got %q in %06x on %06x", cell.Glyph, cell.Ink, cell.Paper)
		}
	}
	if !bytes.Equal(frame.Pixels, pixels) {
		t.Error("the frame was changed")
	}
}

func TestTextThatCannotBeShownStaysAsPixels(t *testing.T) {
	for _, text := range []string{"a\x1b[2J", "日本", "e\u0301", "WIDER THAN THE WINDOW"} {
		frame := printed(label{text, 0, 60, 1})
		got := scaled(frame, Quadrants, 20, 10)
		frame.Text = nil
		if !slices.Equal(got.Cells, scaled(frame, Quadrants, 20, 10).Cells) {
			t.Errorf("%q became %q", text, lines(got))
		}
	}
}

func TestEveryWordSurvivesWhereThereIsRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.IntRange(16, 40).Draw(t, "rows")
		var labels []label
		for _, line := range rapid.SliceOfNDistinct(rapid.IntRange(0, 20), 1, 16, rapid.ID).Draw(t, "lines") {
			for x := rapid.IntRange(0, 90).Draw(t, "indent"); x <= 116; x += 12 + rapid.IntRange(4, 60).Draw(t, "gap") {
				labels = append(labels, label{string([]rune{rune('A' + line), rune('a' + x/8), '!'}), x, 6 * line, 1})
			}
		}
		got := lines(scaled(printed(labels...), Quadrants, 80, rows))
		for _, l := range labels {
			if strings.Count(strings.Join(got, "\n"), l.text) != 1 {
				t.Fatalf("%q is not once in %q", l.text, got)
			}
		}
	})
}

func TestShadowsAndOutlinesLeaveNoGhost(t *testing.T) {
	ring := []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	font := &gfx.Font{Size: image.Pt(3, 5), Advance: image.Pt(4, 6), First: 'H', Glyphs: gfx.ParseGlyphs("#.# ###\n#.# .#.\n### .#.\n#.# .#.\n#.# ###")}
	for name, offsets := range map[string][]image.Point{
		"below":            {{0, 1}},
		"aslant":           {{1, 1}},
		"deep":             {{0, 2}, {0, 1}},
		"outline":          ring,
		"outline and fill": slices.Insert(slices.Clone(ring), 4, image.Point{}),
	} {
		canvas := gfx.NewCanvas(carts.NewGrid(128, 128), 4)
		frame := &console.Frame{Palettes: [][]console.Color{{black, white, red}}}
		for tick := range 3 { // with no clearing between them
			for _, offset := range offsets {
				canvas.Print(font, "HIHIHH", image.Pt(10, 40).Add(offset), 2)
			}
			canvas.Print(font, "HIHIHH", image.Pt(10, 40), 1)
			canvas.Show(frame)
			if got := lines(scaled(frame, Quadrants, 46, 23)); len(got) != 1 || strings.TrimSpace(got[0]) != "HIHIHH" {
				t.Errorf("%s, tick %d: got %q", name, tick, got)
			}
		}
	}
}

func TestReadableTextStaysAsPixels(t *testing.T) {
	for name, test := range map[string]struct {
		tiling  Tiling
		rows    int
		letters bool
	}{
		"small":                {Quadrants, 34, true},
		"three cells a letter": {Quadrants, 54, false},
		"a dot a pixel":        {Octants, 32, false},
		"too few dots":         {Octants, 23, true},
	} {
		got := lines(scaled(printed(label{"SCORE", 8, 8, 1}), test.tiling, 2*test.rows, test.rows))
		if len(got) == 0 || strings.Contains(got[0], "SCORE") != test.letters {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
