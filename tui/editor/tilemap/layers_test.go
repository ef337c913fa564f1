package tilemap

import (
	"slices"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/o8"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/panetest"
)

// The colours of the tiles that layered has.
const ground, canopy = 28, 22

// layered has a row of ground on layer 0, the start on layer 1, and on layer 2 a tile whose right
// half is clear.
func layered(t *testing.T) *panetest.Harness {
	sheet := carts.Grid{Width: 24, Height: 8, Cells: slices.Repeat(slices.Concat(
		make([]byte, 8), slices.Repeat([]byte{ground}, 8), slices.Repeat([]byte{canopy}, 4), make([]byte, 4)), 8)}
	row := func(cells ...byte) carts.Grid { return carts.Grid{Width: len(cells), Height: 1, Cells: cells} }
	return panetest.Open(t, New, &carts.Cart{Code: labels, Sheet: sheet, Maps: []carts.Grid{row(1, 1, 1), row(0, 0, 4), row(2)}}, o8.O16())
}

func TestLayersShowThroughEachOtherAndCanBeDimmedAndHidden(t *testing.T) {
	r, palette := layered(t), o8.O16().Palette
	want := func(when string, halves ...console.Color) {
		t.Helper()
		r.Draw()
		for i, want := range halves {
			x, y := at(0, 0)
			_, style, _ := r.Screen.Get(x+i, y)
			if _, background, _ := style.Decompose(); console.Color(background.Hex()) != want {
				t.Errorf("%s, dot %d is %06x, want %06x", when, i, background.Hex(), want)
			}
		}
	}
	r.Expect("cell 2,0", "layer 1 tile 4 spawn", "#  1 ×3 ")
	want("at first", palette[canopy], palette[ground])
	r.Press("0", "D")
	want("dimmed", paint.Blend(palette[ground], palette[canopy], dimOpacity), palette[ground])
	r.Press("D", "V")
	r.Pick("Hide layer 2")
	r.Expect("2 hidden")
	want("hidden", palette[ground], palette[ground])
	r.Press("2")
	want("hidden but selected", palette[canopy], palette[ground])
	if r.Env.Doc.Modified() {
		t.Error("looking changed the cart")
	}
}

func TestFillStaysOnTheSelectedLayerAndIsOneStep(t *testing.T) {
	r := layered(t)
	r.Press("0", "]", "f", "Enter")
	if maps := r.Env.Doc.Assets().Maps; maps[0].At(0, 0) != 2 || maps[0].At(3, 0) != 0 || maps[1].At(2, 0) != 4 {
		t.Errorf("after filling, the layers begin %v and %v", maps[0].Cells[:4], maps[1].Cells[:4])
	}
	r.Env.Doc.Undo()
	if r.Env.Doc.Modified() {
		t.Error("one undo did not take the fill back")
	}
}
