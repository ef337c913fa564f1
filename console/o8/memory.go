package o8

import (
	"cmp"
	"errors"
	"fmt"

	"tty8/carts"
	"tty8/console/gfx"
	"tty8/console/sequencer"
	"tty8/lua"
)

// The sizes of things.
const (
	screenWidth, screenHeight = 128, 128
	sheetWidth, sheetHeight   = 128, 64
	mapWidth, mapHeight       = 128, 64
	sprites                   = sheetWidth * sheetHeight / (gfx.SpriteSize * gfx.SpriteSize)
)

// The memory map.
const (
	sheetAddress  = 0x0000
	mapAddress    = 0x2000
	screenAddress = 0x4000
	soundsAddress = 0x8000
	flagsAddress  = 0x9300
	memorySize    = 0x10000
)

// A memory is the machine's bytes, and views that give its parts their shapes.
// Nothing outside this file knows an address.
type memory struct {
	ram                  []byte
	sheet, cells, screen carts.Grid
	flags                []byte
	sounds               *sequencer.Bank
}

func newMemory() memory {
	ram := make([]byte, memorySize)
	grid := func(address, width, height int) carts.Grid {
		return carts.Grid{Width: width, Height: height, Cells: ram[address:][:width*height]}
	}
	return memory{
		ram:    ram,
		sheet:  grid(sheetAddress, sheetWidth, sheetHeight),
		cells:  grid(mapAddress, mapWidth, mapHeight),
		screen: grid(screenAddress, screenWidth, screenHeight),
		flags:  ram[flagsAddress:][:sprites],
		sounds: sequencer.NewBank(ram[soundsAddress:]),
	}
}

// load copies a cart's assets in, or says which of them does not fit.
func (m *memory) load(cart *carts.Cart) error {
	art := gfx.Art{Sheet: m.sheet, Map: m.cells, Flags: m.flags}
	return cmp.Or(art.Load(cart), m.sounds.Load(cart.Sounds, cart.Music))
}

// Edit leaves alone the bytes that the edit does not change, as the cart may have.
func (m *machine) Edit(before, after *carts.Cart) error {
	old, edited := newMemory(), newMemory()
	if err := errors.Join(old.load(before), edited.load(after)); err != nil {
		return err
	}
	for i, b := range edited.ram {
		if b != old.ram[i] {
			m.ram[i] = b
		}
	}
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
		t.Push(lua.Number(float64(byteAt(m.ram, address+i))))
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
	value := byteArg(t, 2)
	for i := range dst {
		dst[i] = value
	}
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
