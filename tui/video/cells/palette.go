package cells

import (
	"github.com/gdamore/tcell/v2"

	"tty8/console"
)

// The layout of a 256-colour terminal. Its first 16 differ from one person's theme to the next.
const (
	firstOfCube, cubeSide = 16, 6
	firstGrey, greys      = 232, 24
)

// A Palette finds colours on a 256-colour terminal. Its zero value is ready to use.
type Palette struct {
	// A scaled picture keeps making new colours, so each takes the place of an old one.
	// The zero entry is true: black is its own match.
	recent [1 << 10]struct{ color, match console.Color }
}

// Reduce changes every colour of the grid to the nearest that the terminal has.
func (p *Palette) Reduce(grid *Grid) {
	for i, cell := range grid.Cells {
		grid.Cells[i] = cell.colored(p.nearest(cell.Ink), p.nearest(cell.Paper))
	}
}

func (p *Palette) nearest(c console.Color) console.Color {
	entry := &p.recent[c*0x9e3779b1>>22]
	if entry.color != c {
		entry.color, entry.match = c, search(c)
	}
	return entry.match
}

// search compares a colour with the corners of the cube around it, and the greys of its brightness.
func search(c console.Color) console.Color {
	r, g, b := c.RGB()
	grey := firstGrey + min(max(luma(c)-8, 0)/10, greys-2)
	candidates := [10]tcell.Color{8: tcell.PaletteColor(grey), 9: tcell.PaletteColor(grey + 1)}
	low := func(channel uint8) int { return min(cubeStep(channel), cubeSide-2) }
	for corner := range 8 {
		candidates[corner] = tcell.PaletteColor(cubeIndex(low(r)+corner>>2, low(g)+corner>>1&1, low(b)+corner&1))
	}
	return console.Color(tcell.FindColor(tcell.NewHexColor(int32(c)), candidates[:]).Hex())
}

// cubeStep returns the last of the levels 0, 95, 135, 175, 215 and 255 that a channel reaches.
func cubeStep(channel uint8) int { return max(int(channel)-55, 0) / 40 }

func cubeIndex(r, g, b int) int { return firstOfCube + (r*cubeSide+g)*cubeSide + b }

// paletteIndex returns the terminal's number for a colour that [Palette.Reduce] chose.
func paletteIndex(c console.Color) int {
	r, g, b := c.RGB()
	if r == g && g == b && r%10 == 8 {
		return firstGrey + int(r)/10
	}
	return cubeIndex(cubeStep(r), cubeStep(g), cubeStep(b))
}
