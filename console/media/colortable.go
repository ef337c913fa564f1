package media

import (
	"math"
	"slices"

	"tty8/console"
)

const maxColors = 256

// A colorTable is a picture as indexes into just the colours that it uses.
type colorTable struct {
	colors []console.Color
	pixels []byte

	numbers map[console.Color]int
	wide    []int // the pixels, while there may be too many colours for a byte
}

// index fills the table from a picture, and returns how many colours the picture has. If that is
// more than maxColors, as a palette for each row allows, each is replaced by the nearest of a subset.
func (t *colorTable) index(picture []console.Color) (wanted int) {
	if t.numbers == nil {
		t.numbers = map[console.Color]int{}
	}
	clear(t.numbers)
	t.colors, t.wide, t.pixels = t.colors[:0], t.wide[:0], t.pixels[:0]
	var number int
	for i, color := range picture {
		if i == 0 || color != picture[i-1] {
			var known bool
			number, known = t.numbers[color]
			if !known {
				number, t.colors = len(t.colors), append(t.colors, color)
				t.numbers[color] = number
			}
		}
		t.wide = append(t.wide, number)
	}
	if len(t.colors) > maxColors {
		var nearest []int
		t.colors, nearest = spread(t.colors)
		for i, number := range t.wide {
			t.wide[i] = nearest[number]
		}
	}
	for _, number := range t.wide {
		t.pixels = append(t.pixels, byte(number))
	}
	return len(t.numbers)
}

// spread chooses maxColors colours, each time the one that is furthest from those chosen, so
// that none is far off. It also returns the index of the nearest to each.
func spread(colors []console.Color) (chosen []console.Color, nearest []int) {
	nearest, gaps := make([]int, len(colors)), slices.Repeat([]int{math.MaxInt}, len(colors))
	for furthest := 0; len(chosen) < maxColors; {
		choice := colors[furthest]
		for i, color := range colors {
			if gap := distance(color, choice); gap < gaps[i] {
				nearest[i], gaps[i] = len(chosen), gap
			}
		}
		chosen, furthest = append(chosen, choice), slices.Index(gaps, slices.Max(gaps))
	}
	return chosen, nearest
}

// distance weighs the channels roughly as the eye does, and puts unchanged far from any colour.
func distance(a, b console.Color) (sum int) {
	for channel, weight := range [...]int{2, 4, 3, 1 << 24} {
		gap := int(uint8(a>>(8*channel))) - int(uint8(b>>(8*channel)))
		sum += weight * gap * gap
	}
	return sum
}
