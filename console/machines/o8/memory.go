package o8

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tty8/carts"
	"tty8/console"
	"tty8/console/gfx"
	"tty8/console/synth/sequencer"
	"tty8/lua"
)

// The sizes of things, on every tier.
const (
	screenWidth, screenHeight = 128, 128
	sheetWidth                = 128
	mapWidth, mapHeight       = 128, 64
)

// The addresses that every tier shares.
const (
	sheetAddress   = 0x0000
	screenAddress  = 0x4000
	soundsAddress  = 0x8000
	flagsAddress   = 0x9300
	paletteAddress = 0x9400 // unless the colours are fixed
)

// A layout is the rest of a tier's memory map.
type layout struct {
	sheetHeight        int
	layers, mapAddress int
	size               int
}

// A memory is the machine's bytes, and views that give its parts their shapes.
// Nothing outside this file uses an address.
type memory struct {
	ram           []byte
	sheet, screen carts.Grid
	layers        []carts.Grid
	flags         []byte
	sounds        *sequencer.Bank
	palette       palette
	cartColors    []console.Color // what the palette started as
}

func (t tier) newMemory() memory {
	ram := make([]byte, t.layout.size)
	grid := func(address, width, height int) carts.Grid {
		return carts.Grid{Width: width, Height: height, Cells: ram[address:][:width*height]}
	}
	m := memory{
		ram:     ram,
		sheet:   grid(sheetAddress, sheetWidth, t.layout.sheetHeight),
		screen:  grid(screenAddress, screenWidth, screenHeight),
		flags:   ram[flagsAddress:][:sheetWidth*t.layout.sheetHeight/(gfx.SpriteSize*gfx.SpriteSize)],
		sounds:  sequencer.NewBank(ram[soundsAddress:]),
		palette: ram[paletteAddress:][:len(t.palette)*colorSize],
	}
	if t.recoloring == console.FixedColors {
		m.palette = slices.Clone(m.palette) // a copy, so that poke cannot change it
	}
	for layer := range t.layout.layers {
		m.layers = append(m.layers, grid(t.layout.mapAddress+layer*mapWidth*mapHeight, mapWidth, mapHeight))
	}
	return m
}

// load returns a memory with a cart's assets in it, or says which of them does not fit.
func (t tier) load(cart *carts.Cart) (m memory, err error) {
	m = t.newMemory()
	m.cartColors, err = t.colorsOf(cart)
	m.palette.load(m.cartColors)
	art := gfx.Art{Sheet: m.sheet, Maps: m.layers, Flags: m.flags}
	return m, cmp.Or(art.Load(cart), m.sounds.Load(cart.Sounds, cart.Music), err)
}

// Edit writes only the bytes that the edit changes, because the cart may have changed others.
func (m *machine) Edit(before, after *carts.Cart) error {
	old, oldErr := m.tier.load(before)
	edited, err := m.tier.load(after)
	if err := errors.Join(oldErr, err); err != nil {
		return err
	}
	console.CopyChanges(m.ram, old.ram, edited.ram)
	for n, color := range edited.cartColors {
		if color != old.cartColors[n] { // copy all three channels, so that two colours are not mixed
			copy(m.palette.channels(byte(n)), edited.palette.channels(byte(n)))
		}
	}
	m.cartColors = edited.cartColors
	return nil
}

// span returns the part of memory that exists among length bytes from address, and how many of
// those bytes come before it.
func (m *memory) span(address, length int) (part []byte, skipped int) {
	start := min(max(address, 0), len(m.ram))
	end := min(max(address+length, start), len(m.ram))
	return m.ram[start:end], start - address
}

func (m *machine) peek(t *lua.Thread) int {
	const maxCount = 8192
	address, count := intArg(t, 1), optInt(t, 2, 1)
	if count > maxCount {
		t.FailArg(2, fmt.Sprintf("at most %d bytes at once", maxCount))
	}
	for i := range count {
		t.Push(t.VM().Integer(int(byteAt(m.ram, address+i))))
	}
	return max(count, 0)
}

func (m *machine) poke(t *lua.Thread) int {
	address := intArg(t, 1)
	for i := range max(t.ArgCount()-1, 1) {
		setByte(m.ram, address+i, byteArg(t, 2+i))
	}
	return 0
}

func (m *machine) memcpy(t *lua.Thread) int {
	dst, skipped := m.span(intArg(t, 1), intArg(t, 3))
	src, missing := m.span(intArg(t, 2)+skipped, len(dst))
	// Whatever is outside memory reads as zeros, before the source or after it.
	missing = min(max(missing, 0), len(dst))
	copied := copy(dst[missing:], src)
	clear(dst[:missing])
	clear(dst[missing+copied:])
	return 0
}

func (m *machine) memset(t *lua.Thread) int {
	dst, _ := m.span(intArg(t, 1), intArg(t, 3))
	gfx.Fill(dst, byteArg(t, 2))
	t.Work(len(dst))
	return 0
}

// byteAt returns bytes[i], or 0 if there is none.
func byteAt(bytes []byte, i int) byte {
	if i < 0 || i >= len(bytes) {
		return 0
	}
	return bytes[i]
}

// setByte sets bytes[i], if there is one.
func setByte(bytes []byte, i int, value byte) {
	if i >= 0 && i < len(bytes) {
		bytes[i] = value
	}
}
