package mesh

import (
	"math"
	"slices"

	"tty8/console"
)

const (
	steps      = 4  // from a colour to black, or to the fog's colour
	tones      = 16 // that dithering makes of each step
	shadowStep = 2
)

// dither returns a threshold below [tones] from Bayer's matrix, which is packed a digit to a cell.
func dither(x, y int) int { return int(uint64(0x5d7f_91b3_6e4c_a280) >> (y&3*16 + x&3*4) & 0xf) }

// wholeTones clamps a number of tones to the length of a ramp. NaN is 0.
func wholeTones(n float64) int {
	switch {
	case n >= steps*tones:
		return steps * tones
	case n > 0:
		return int(n)
	}
	return 0
}

// A ramp gives, for each step towards some colour, the nearest that the palette has to each of its own.
type ramp [steps + 1][256]byte

type ramps struct {
	palette    []console.Color
	shade, fog ramp
	fogColor   int // that fog was made for, or -1
}

// SetPalette gives the colours from which shades are chosen. It is quick if they have not changed.
func (s *Scene) SetPalette(palette []console.Color) {
	const night = 0x000018 // shade looks better a little blue
	if r := &s.ramps; !slices.Equal(palette, r.palette) {
		r.palette, r.fogColor = append(r.palette[:0], palette...), -1
		r.shade.fade(palette, night)
	}
}

func (rs *rasterizer) prepareFog() {
	if !(rs.fog.End > rs.fog.Start) {
		return
	}
	rs.fogSlope = steps * tones / (rs.fog.End - rs.fog.Start)
	if r, color := &rs.ramps, rs.fog.Color&rs.ColorMask; r.fogColor != int(color) {
		r.fogColor = int(color)
		r.fog.fade(r.palette, r.palette[color])
		rs.meter.Work(steps * len(r.palette) * len(r.palette))
	}
}

// darkness returns how many tones the current face is shaded by.
func (rs *rasterizer) darkness(front bool) int {
	const coarse = tones / 4 // finer patterns are stray dots on so small a screen
	if rs.paint.Unlit {
		return 0
	}
	facing := rs.toWorld.direction(rs.normal).unit(Vec{}).dot(rs.light.Toward)
	if !front {
		facing = -facing
	}
	return wholeTones(mul(1-rs.light.Ambient-max(facing, 0), steps*tones)+coarse/2) / coarse * coarse
}

func (r *ramp) fade(palette []console.Color, to console.Color) {
	for i, from := range palette {
		r[0][i] = byte(i)
		for step := 1; step <= steps; step++ {
			r[step][i] = nearest(palette, blend(from, to, step), r[step-1][i])
		}
	}
}

// An rgb is a colour's red, green and blue.
type rgb [3]int

func split(c console.Color) rgb { return rgb{int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)} }

func blend(from, to console.Color, step int) (mixed rgb) {
	a, b := split(from), split(to)
	for i := range mixed {
		mixed[i] = (a[i]*(steps-step) + b[i]*step) / steps
	}
	return mixed
}

// nearest returns the index of the colour most like want, which is incumbent in a tie.
func nearest(palette []console.Color, want rgb, incumbent byte) byte {
	best, least := incumbent, math.MaxInt
	for i, color := range palette {
		if d := difference(split(color), want); d < least || d == least && byte(i) == incumbent {
			best, least = byte(i), d
		}
	}
	return best
}

// difference weighs hue above brightness: a shade that is too dark is better than a green one of red.
func difference(a, b rgb) int {
	red, green, blue := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	brightness := (3*red + 6*green + blue) / 10
	return 2*brightness*brightness + (red-green)*(red-green) + (blue-green)*(blue-green)/2
}
