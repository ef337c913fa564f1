package ticfile

import (
	"slices"
	"strings"

	"tty8/carts"
)

// db16 returns DawnBringer's palette, which carts had before they could hold their own.
func db16() []carts.Color {
	return []carts.Color{
		0x140c1c, 0x442434, 0x30346d, 0x4e4a4e, 0x854c30, 0x346524, 0xd04648, 0x757161,
		0x597dce, 0xd27d2c, 0x8595a1, 0x6daa2c, 0xd2aa99, 0x6dc2ca, 0xdad45e, 0xdeeed6,
	}
}

// defaultWaves are a square, a triangle and a saw.
const defaultWaves = "\x00\x00\x00\x00\xff\xff\xff\xff\x00\x00\x00\x00\xff\xff\xff\xff" +
	"\x10\x32\x54\x76\x98\xba\xdc\xfe\xef\xcd\xab\x89\x67\x45\x23\x01" +
	"\x10\x32\x54\x76\x98\xba\xdc\xfe\x10\x32\x54\x76\x98\xba\xdc\xfe"

// defaultSound is a steady square wave, on the E of the fourth octave.
func defaultSound() string { return string(make([]byte, 60)) + "\x03\x04" }

// mascot is the two poses of TIC-80's own figure, by Vadim Grigoruk, from the second sprite on.
func mascot() []string {
	return []string{
		"ecccccccccccceeeecccccccccccceee",
		"cc8888888888cceecc8888888888ccee",
		"caaaaaaaaaaa0ceecaaaaaaaaaaa0cee",
		"ca888888888a0ceeca888888888a0cee",
		"caccccccccca0ccccaccccccccca0ccc",
		"cacc0ccc0cca0c0ccaccccccccca0c0c",
		"cacc0ccc0cca0c0ccacc0ccc0cca0c0c",
		"cacc0ccc0cca0c0ccacc0ccc0cca0c0c",
		"caccccccccca00cccaccccccccca00cc",
		"caaaaaaaaaaa0ccecaaaaaaaaaaa0cce",
		"caaacaaacaaa0ceecaaacaaacaaa0cee",
		"caaaacccaaaa0ceecaaaacccaaaa0cee",
		"caaaaaaaaaaa0ceecaaaaaaaaaaa0cee",
		"c88888888888cceec88888888888ccee",
		"cc000ccc000cceeecc000ccc000cceee",
		"eccccceccccceeeeeccccceccccceeee",
	}
}

// withDefaults returns a copy of a cart after [ApplyDefaults].
func withDefaults(cart *carts.Cart) *carts.Cart {
	cart = cart.Clone()
	ApplyDefaults(cart)
	return cart
}

// ApplyDefaults sets a cart's machine to TIC-80. A cart with no palette, such as a bare listing, also gets
// TIC-80's default palette, and its default waveforms, sound and sprites where it has none.
func ApplyDefaults(cart *carts.Cart) {
	cart.Machine = Machine
	if len(cart.Palette) > 0 {
		return
	}
	isBare := len(cart.Sheet.Cells)+len(cart.Maps) == 0
	assets := carts.Patch{Extras: map[int]string{}}
	if cart.Extra(int(wavesChunk))+cart.Extra(int(soundsChunk)) == "" {
		assets.Extras[int(wavesChunk)], assets.Extras[int(soundsChunk)] = defaultWaves, defaultSound()
	}
	cart.Palette, cart.Extras = carts.Sweetie16(), slices.Clone(cart.Extras)
	cart.Apply(assets)
	if isBare {
		cart.Sheet = carts.NewGrid(SheetWidth, SheetHeight)
		for y, row := range mascot() {
			for x := range len(row) {
				cart.Sheet.Set(8+x, y, byte(strings.IndexByte(hexDigits, row[x])))
			}
		}
	}
}
