package cells

import (
	"flag"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/unicode/runenames"
	"pgregory.net/rapid"

	"tty8/console"
)

func init() { flag.Set("rapid.seed", "1") }

const red, border console.Color = 0xff0000, 0x0000ff

// sketch makes a frame from rows of k for black, w for white and r for red.
func sketch(rows ...string) *console.Frame {
	frame := &console.Frame{Width: len(rows[0]), Height: len(rows), Palettes: [][]console.Color{{black, white, red}}}
	for _, letter := range strings.Join(rows, "") {
		frame.Pixels = append(frame.Pixels, byte(strings.IndexRune("kwr", letter)))
	}
	return frame
}

// dots is the reverse of sketch, with a full stop for the border and ? for a mixture.
func dots(grid *Grid, tiling Tiling) []string {
	size := tiling.dots()
	rows := make([]string, size.Y*grid.Size.Y)
	for i, cell := range grid.Cells {
		var ink mask
		for m := 1; m < 1<<(size.X*size.Y)-1; m++ {
			if tiling.shape(mask(m)).glyph == cell.Glyph {
				ink = mask(m)
			}
		}
		for dot := range size.X * size.Y {
			color := []console.Color{cell.Paper, cell.Ink}[ink>>dot&1]
			rows[i/grid.Size.X*size.Y+dot/size.X] += string("?kwr."[1+slices.Index([]console.Color{black, white, red, border}, color)])
		}
	}
	return rows
}

func scaled(frame *console.Frame, tiling Tiling, columns, rows int) *Grid {
	var grid Grid
	grid.Reset(image.Pt(columns, rows), border)
	new(Renderer).Draw(&grid, frame, tiling.Place(frame, image.Rect(0, 0, columns, rows), image.Pt(1, 2)))
	return &grid
}

func TestSharp(t *testing.T) {
	for name, test := range map[string]struct {
		tiling Tiling
		frame  *console.Frame
		want   []string
	}{
		"exact":        {Halves, sketch("kw", "rw"), []string{"kw", "rw"}},
		"odd height":   {Halves, sketch("k", "w", "r"), []string{"k", "w", "r", "r"}},
		"centred":      {Halves, sketch("k", "r"), []string{".", ".", "k", "r", ".", "."}},
		"whole steps":  {Halves, sketch("kw", "rw"), []string{".kkww..", ".kkww..", ".rrww..", ".rrww.."}},
		"sextants":     {Sextants, sketch("kwrr", "wkrw", "kkww"), []string{"kwrr", "wkrw", "kkww"}},
		"octants":      {Octants, sketch("kw", "wk", "kk", "wk"), []string{"..kw..", "..wk..", "..kk..", "..wk.."}},
		"three in one": {Octants, sketch("kk", "kr", "ww", "ww"), []string{"kk", "kk", "ww", "ww"}},
	} {
		size := test.tiling.cellsFor(image.Pt(len(test.want[0]), len(test.want)))
		if got := dots(scaled(test.frame, test.tiling, size.X, size.Y), test.tiling); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestTwoColoursAreAlwaysExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiling := rapid.SampledFrom([]Tiling{Halves, Sextants, Octants}).Draw(t, "tiling")
		want := rapid.SliceOfN(rapid.StringMatching("[wr]{8}"), 12, 12).Draw(t, "rows")
		size := tiling.Size(sketch(want...))
		if got := dots(scaled(sketch(want...), tiling, size.X, size.Y), tiling); !slices.Equal(got, want) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestGlyphsAreThoseOfUnicode(t *testing.T) {
	for m := mask(1); m < 0b111111; m++ {
		want := "BLOCK SEXTANT-"
		for dot := range 6 {
			want += strings.Repeat(string(rune('1'+dot)), int(m>>dot&1))
		}
		if got := runenames.Name(sextant(m)); got != want && !strings.HasSuffix(got, "HALF BLOCK") {
			t.Errorf("sextant %06b is %s", m, got)
		}
	}
	for m, want := range map[mask]rune{0x04: 0x1cd00, 0x06: 0x1cd01, 0xfe: 0x1cde5, 0x0f: '▀', 0xa5: '▚', 0xf5: '▙', 0xc0: '▂'} {
		if got := octant(m); got != want {
			t.Errorf("octant %08b is %U, want %U", m, got, want)
		}
	}
	for i, want := range map[int]shape{0: {'▄', 0, 0xffffffff << 32}, 9: {'▁', 0, 0xff << 56}, 13: {'▏', 0, firstColumn}, 18: {'▉', 0, 0x7f * firstColumn}} {
		if got := blockShapes()[i]; got != want {
			t.Errorf("%c covers %016x, want %c and %016x", got.glyph, got.ink, want.glyph, want.ink)
		}
	}
}

func TestPaletteHasTheFixedColoursAndNoOthers(t *testing.T) {
	var palette Palette
	for i := firstOfCube; i < 256; i++ {
		color := console.Color(tcell.PaletteColor(i).Hex())
		if got := paletteIndex(palette.nearest(color)); got != i {
			t.Errorf("colour %d became %d", i, got)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		match := palette.nearest(console.Color(rapid.IntRange(0, 0xffffff).Draw(t, "colour")))
		if i := paletteIndex(match); i < firstOfCube || console.Color(tcell.PaletteColor(i).Hex()) != match {
			t.Fatalf("%06x is not colour %d", match, i)
		}
	})
}
