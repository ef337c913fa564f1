package cells

import "tty8/console"

const black, white console.Color = 0x000000, 0xffffff

// whole is what the weights of a mixture add up to.
const whole = 256

// A sum is a total of colours, with 16 bits for each channel, so that all three add at once.
type sum uint64

func sumOf(c console.Color) sum { return sum(c&0xff0000)<<16 | sum(c&0xff00)<<8 | sum(c&0xff) }

// normalized turns a total whose weights add up to whole into the sum of one colour.
func (s sum) normalized() sum { return (s + 0x0080_0080_0080) >> 8 & 0x00ff_00ff_00ff }

// color returns the colour that s is the sum of.
func (s sum) color() console.Color {
	return console.Color(s>>16&0xff0000 | s>>8&0xff00 | s&0xff)
}

// blend moves a colour toward another by amount parts of whole.
func blend(from, to console.Color, amount sum) console.Color {
	return (sumOf(from)*(whole-amount) + sumOf(to)*amount).normalized().color()
}

// squared returns the squared length of a colour, with each channel weighed as the eye does.
func squared(r, g, b int) int { return 3*r*r + 4*g*g + 2*b*b }

const distanceUnit = 9

// distance returns the square of how different two colours look.
// Between greys it is distanceUnit times the square of the difference in level.
func distance(a, b console.Color) int32 {
	r, g, bl := int(a>>16)-int(b>>16), int(a>>8&0xff)-int(b>>8&0xff), int(a&0xff)-int(b&0xff)
	return int32(squared(r, g, bl))
}

// luma returns a colour's brightness, from 0 to 255.
func luma(c console.Color) int {
	r, g, b := c.RGB()
	return (77*int(r) + 150*int(g) + 29*int(b)) >> 8
}

// minContrast is the least difference in luma at which a terminal's thin letters are easy to read.
const minContrast = 96

// legible returns ink and paper, the lighter made lighter and the darker darker if they are too alike.
func legible(ink, paper console.Color) (console.Color, console.Color) {
	if luma(ink) < luma(paper) {
		paper, ink = legible(paper, ink)
		return ink, paper
	}
	for luma(ink)-luma(paper) < minContrast {
		ink, paper = blend(ink, white, whole/8), blend(paper, black, whole/8)
	}
	return ink, paper
}
