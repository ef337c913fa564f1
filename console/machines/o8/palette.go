package o8

import (
	"errors"
	"slices"

	"tty8/carts"
	"tty8/console"
	"tty8/console/gfx"
	"tty8/lua"
)

// orchard16 adds what Sweetie 16 lacks: earth and skin, fruit, and the steps between its greens
// and between its greys. Neighbours are alike, as a fill pattern mixes a colour with the next.
func orchard16() []console.Color {
	return []console.Color{
		0x3b2a35, 0x63403c, 0x966040, 0xc9935c, 0xf9d6b4, 0xf5a531, 0xe5484d, 0xf58aa5,
		0xa8407f, 0x7552b5, 0x193f47, 0x2b9162, 0x6fcf62, 0x38b5b8, 0x758da5, 0xc5d5df,
	}
}

// colorSize is the bytes of a colour in memory: red, green and blue.
const colorSize = 3

// A palette is colours as memory holds them.
type palette []byte

func (p palette) len() int { return len(p) / colorSize }

// channels returns the bytes of a colour, whose number wraps around.
func (p palette) channels(n byte) []byte { return p[int(n)%p.len()*colorSize:][:colorSize] }

func (p palette) at(n byte) console.Color {
	c := p.channels(n)
	return console.Color(c[0])<<16 | console.Color(c[1])<<8 | console.Color(c[2])
}

func (p palette) load(colors []console.Color) {
	for n, color := range colors {
		c := p.channels(byte(n))
		c[0], c[1], c[2] = color.RGB()
	}
}

// colorsOf returns the palette that a cart starts with, or says that it does not fit.
func (t tier) colorsOf(cart *carts.Cart) ([]console.Color, error) {
	switch {
	case t.recoloring == console.FixedColors && slices.ContainsFunc(cart.Palette, carts.Color.IsChosen):
		return nil, errors.New("the cart has a palette, but this machine's colours are fixed")
	case slices.ContainsFunc(cart.Palette[min(len(cart.Palette), len(t.palette)):], carts.Color.IsChosen):
		return nil, errors.New("the palette has more colours than this machine")
	}
	return t.recoloring.Colors(t.palette, cart), nil
}

func (m *machine) rgb(t *lua.Thread) int {
	if t.ArgCount() == 0 {
		m.palette.load(m.cartColors)
		return 0
	}
	c := m.palette.channels(byteArg(t, 1))
	r, g, b := c[0], c[1], c[2]
	if t.ArgCount() > 1 {
		c[0], c[1], c[2] = channelArg(t, 2), channelArg(t, 3), channelArg(t, 4)
	}
	return t.ReturnAll(float64(r), float64(g), float64(b))
}

// channelArg clamps, so that a colour that is brightened too far turns white and not dark.
func channelArg(t *lua.Thread, i int) byte { return byte(min(max(gfx.Coord(t.Number(i)), 0), 0xff)) }
