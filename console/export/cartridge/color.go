package cartridge

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

var (
	paper     = rgb(0xf8f0dc)
	titleInk  = rgb(0x201c28)
	authorInk = rgb(0x706470)
)

// rgb leaves the two low bits of each channel clear, because the cart's data goes there.
func rgb(c uint32) color.NRGBA {
	return color.NRGBA{uint8(c>>16) &^ 3, uint8(c>>8) &^ 3, uint8(c) &^ 3, 0xff}
}

const darkest, lightest = -3, 4

// A scheme is the colours that a cartridge takes from its label.
type scheme struct {
	shades  [lightest - darkest + 1]color.NRGBA // of the shell
	stripes []color.NRGBA
}

// schemeOf favours the colours that are both common and vivid.
func schemeOf(label image.Image) scheme {
	const stripes, dull = 5, 0.25
	counts := map[uint32]float64{}
	r := label.Bounds()
	for i := range r.Dx() * r.Dy() {
		red, green, blue, _ := label.At(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()).RGBA()
		counts[red>>8<<16|green>>8<<8|blue>>8]++
	}
	hcl := func(c uint32) (hue, chroma, lightness float64) {
		measured, _ := colorful.MakeColor(rgb(c))
		return measured.Hcl()
	}
	for c, count := range counts {
		_, chroma, _ := hcl(c)
		counts[c] = chroma * math.Sqrt(count)
		if chroma < dull {
			delete(counts, c)
		}
	}
	best := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	best = append(best, 0x4c78d8, 0xe04858, 0xf89c38, 0xf8d850, 0x48b878)[:stripes] // defaults, for a label with too few
	var s scheme
	hue, _, _ := hcl(best[0])
	for i := range s.shades {
		r, g, b := colorful.Hcl(hue, 0.26, 0.36+0.09*float64(i+darkest)).Clamped().RGB255()
		s.shades[i] = rgb(uint32(r)<<16 | uint32(g)<<8 | uint32(b))
	}
	slices.SortStableFunc(best, func(a, b uint32) int {
		_, _, lightA := hcl(a)
		_, _, lightB := hcl(b)
		return cmp.Compare(lightB, lightA)
	})
	for _, c := range best {
		s.stripes = append(s.stripes, rgb(c))
	}
	return s
}

// plastic returns the shell's colour, so many shades lighter.
func (s scheme) plastic(shade int) color.NRGBA { return s.shades[shade-darkest] }
