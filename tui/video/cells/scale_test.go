package cells

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/console"
)

func blankFrame(width, height int) *console.Frame {
	return sketch(slices.Repeat([]string{strings.Repeat("k", width)}, height)...)
}

// A view draws a series of frames in one window, as for a remote link.
type view struct {
	Renderer
	tiling Tiling
	window image.Point
	grid   Grid
	area   image.Rectangle
}

func newView(tiling Tiling, window image.Point) *view {
	return &view{Renderer: Renderer{SaveBytes: true}, tiling: tiling, window: window}
}

func (v *view) show(frame *console.Frame) {
	v.grid.Reset(v.window, black)
	at := v.tiling.Place(frame, image.Rectangle{Max: v.window}, image.Pt(1, 2))
	v.Draw(&v.grid, frame, at)
	v.area = at.Area
}

// lit returns the bounds of the cells that are plainly brighter than black.
func (v *view) lit() (bounds image.Rectangle) {
	for i, cell := range v.grid.Cells {
		if max(luma(cell.Ink), luma(cell.Paper)) > 40 {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%v.window.X, i/v.window.X)))
		}
	}
	return bounds
}

func TestABulletAlwaysShowsAndLeavesNoTrail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]image.Point{{128, 128}, {240, 136}, {320, 180}}).Draw(t, "screen")
		window := image.Pt(rapid.IntRange(30, 200).Draw(t, "columns"), rapid.IntRange(12, 55).Draw(t, "rows"))
		v := newView(Tiling(rapid.IntRange(int(Quadrants), int(Octants)).Draw(t, "tiling")), window)
		frame := blankFrame(size.X, size.Y)
		at := image.Pt(rapid.IntRange(0, size.X-1).Draw(t, "x"), rapid.IntRange(0, size.Y-1).Draw(t, "y"))
		for range 8 {
			clear(frame.Pixels)
			frame.Pixels[at.Y*size.X+at.X] = 1
			v.show(frame)
			cell := v.area.Min.Add(image.Pt(at.X*v.area.Dx()/size.X, at.Y*v.area.Dy()/size.Y))
			if lit := v.lit(); lit.Empty() || !lit.In(image.Rect(-1, -1, 3, 2).Add(cell)) {
				t.Fatalf("the pixel at %v lights cells %v, not %v", at, lit, cell)
			}
			at = at.Add(image.Pt(1, 1)).Mod(image.Rectangle{Max: size})
		}
	})
}

func TestThinLinesAreUnbroken(t *testing.T) {
	for _, size := range []image.Point{{128, 128}, {240, 136}} {
		v, frame := newView(Quadrants, image.Pt(80, 23)), blankFrame(size.X, size.Y)
		for y := range 40 {
			clear(frame.Pixels)
			copy(frame.Pixels[y*size.X:], strings.Repeat("\x01", size.X))
			v.show(frame)
			if lit := v.lit(); lit.Dx() != v.area.Dx() || lit.Dy() > 2 {
				t.Errorf("%v: row %d lights cells %v", size, y, lit)
			}
		}
	}
}

func TestEachRowHasItsOwnPaletteAndFollowsIt(t *testing.T) {
	v, frame := newView(Quadrants, image.Pt(20, 10)), blankFrame(100, 100)
	frame.Palettes = slices.Concat(slices.Repeat([][]console.Color{{red}}, 50), slices.Repeat([][]console.Color{{white}}, 50))
	for _, lower := range []console.Color{white, white - 1, border} {
		frame.Palettes[50][0] = lower
		v.show(frame)
		if above, below := v.grid.Row(4)[7], v.grid.Row(5)[7]; above != flat(red) || below != flat(lower) {
			t.Errorf("got %+v over %+v, want red over %06x", above, below, lower)
		}
	}
}

func TestAPictureThatStopsSettles(t *testing.T) {
	frames := playBundled(t, "bro", 200, 220).frames
	v, last := newView(Quadrants, image.Pt(80, 23)), &frames[len(frames)-1]
	for i := range frames {
		v.show(&frames[i])
	}
	moving, settled := meanSquaredError(&v.grid, v.area, last), v.Settled()
	for range settleFrames {
		v.show(last)
	}
	if still := meanSquaredError(&v.grid, v.area, last); settled || !v.Settled() || still >= moving {
		t.Errorf("the error went from %.0f to %.0f, and Settled from %v to %v", moving, still, settled, v.Settled())
	}
}

func TestScalingIsTruerAndCheaperThanBlending(t *testing.T) {
	s := playBundled(t, "bro", 200, 240)
	for _, window := range []image.Point{{80, 24}, {120, 35}, {170, 45}} {
		got, blended := s.measure(window, withScaler()), s.measure(window, withBlender())
		if got.rms > blended.rms || got.bytes > blended.bytes/2 {
			t.Errorf("%v: got %+v, and %+v by blending", window, got, blended)
		}
	}
}
