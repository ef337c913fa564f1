package pico8

import (
	"encoding/binary"
	"image"

	"tty8/carts/format/p8file"
	"tty8/console/gfx"
	"tty8/lua"
	"tty8/lua/fixed"
)

// Addresses in memory. Those of the cart's data are in package p8file.
const (
	customFont      = 0x5600
	progressAddress = 0x5e00

	drawPalette   = 0x5f00 // an entry with any high bit is transparent
	screenPalette = 0x5f10
	clipBox       = 0x5f20
	homeX         = 0x5f24
	penColor      = 0x5f25
	cursorX       = 0x5f26
	cursorY       = 0x5f27
	cameraOffset  = 0x5f28
	screenMode    = 0x5f2c
	devkitFlags   = 0x5f2d
	fillPattern   = 0x5f31
	fillFlags     = 0x5f33
	colorFlags    = 0x5f34
	lineIsBroken  = 0x5f35
	chipFlags     = 0x5f36
	tlineLoop     = 0x5f38
	tlineOffset   = 0x5f3a
	lineEnd       = 0x5f3c
	randomState   = 0x5f44
	buttonState   = 0x5f4c
	sheetPage     = 0x5f54
	screenPage    = 0x5f55
	mapPage       = 0x5f56
	mapWidth      = 0x5f57
	textDefaults  = 0x5f58
	sheetOutside  = 0x5f59 // unless customOutside is set, these three extend textDefaults
	mapOutside    = 0x5f5a
	screenOutside = 0x5f5b
	repeatDelay   = 0x5f5c
	repeatPeriod  = 0x5f5d
	bitplanes     = 0x5f5e
	rasterMode    = 0x5f5f
	secondPalette = 0x5f60
	rasterRows    = 0x5f70
	gpio          = 0x5f80

	screenAddress = 0x6000
	upperMemory   = 0x8000
	memorySize    = 0x10000
)

// The bits of chipFlags.
const (
	evenCircles   = 0x02
	noAutoNewline = 0x04
	drawTileZero  = 0x08
	customOutside = 0x10
	noScrolling   = 0x40
	wrapText      = 0x80
)

type memory [memorySize]byte

// A bitmap is 128x128 pixels, two to a byte, with the left one in the low half.
type bitmap [side * side / 2]byte

func (b *bitmap) at(x, y int) byte { return b[(y<<6|x>>1)&(len(b)-1)] >> (x & 1 << 2) & 15 }

func inBitmap(x, y int) bool { return uint(x|y) < side }

// bitmapAddress returns where a page register puts the sheet or the screen.
func (r *memory) bitmapAddress(register, usual int) int {
	switch page := int(r[register]); {
	case page == 0 || page == screenAddress>>8:
		return page << 8
	case page >= upperMemory>>8 && (r[mapPage] < upperMemory>>8 || page|0x1f < int(r[mapPage])):
		return page &^ 0x1f << 8
	}
	return usual
}

func (r *memory) sheet() *bitmap  { return (*bitmap)(r[r.bitmapAddress(sheetPage, 0):]) }
func (r *memory) screen() *bitmap { return (*bitmap)(r[r.bitmapAddress(screenPage, screenAddress):]) }

// displayed returns the bitmap that is displayed, even if screenPage sends drawing elsewhere.
func (r *memory) displayed() *bitmap { return (*bitmap)(r[screenAddress:]) }

// byteAt returns the byte at a cart's address. The addresses of the sheet and the screen are remapped by
// their page registers.
func (r *memory) byteAt(address int) *byte {
	const size = len(bitmap{})
	address &= memorySize - 1
	switch address &^ (size - 1) {
	case 0:
		return &r.sheet()[address]
	case screenAddress:
		return &r.screen()[address-screenAddress]
	}
	return &r[address]
}

// contiguous returns up to count bytes from an address, stopping where remapping could break the range.
func (r *memory) contiguous(address, count int) []byte {
	const size = len(bitmap{})
	address &= memorySize - 1
	offset, block := address%size, r[address-address%size:][:size]
	switch address - offset {
	case 0:
		block = r.sheet()[:]
	case screenAddress:
		block = r.screen()[:]
	}
	return block[offset:min(offset+count, size)]
}

// appendRange appends count bytes from an address.
func (r *memory) appendRange(data []byte, address, count int) []byte {
	for count > 0 {
		run := r.contiguous(address, count)
		data, address, count = append(data, run...), address+len(run), count-len(run)
	}
	return data
}

func (r *memory) write(address int, data []byte) {
	for len(data) > 0 {
		n := copy(r.contiguous(address, len(data)), data)
		address, data = address+n, data[n:]
	}
}

// number reads a byte, a signed 16-bit integer, or all 32 bits of a number.
func (r *memory) number(address fixed.Num, size int) fixed.Num {
	var bits uint32
	for i := range size {
		bits |= uint32(*r.byteAt(address.Int() + i)) << (8 * i)
	}
	if size < 4 {
		bits <<= 16
	}
	return fixed.Num(bits)
}

func (r *memory) setNumber(address, size int, n fixed.Num) {
	if size < 4 {
		n >>= 16
	}
	for i := range size {
		*r.byteAt(address + i) = byte(n >> (8 * i))
	}
}

// point reads two signed 16-bit registers.
func (r *memory) point(address int) image.Point {
	return image.Pt(int(int16(r.word(address))), int(int16(r.word(address+2))))
}

func (r *memory) setPoint(address int, p image.Point) {
	r.setWord(address, uint16(p.X))
	r.setWord(address+2, uint16(p.Y))
}

func (r *memory) word(address int) uint16       { return binary.LittleEndian.Uint16(r[address:]) }
func (r *memory) setWord(address int, w uint16) { binary.LittleEndian.PutUint16(r[address:], w) }

func (r *memory) flags(sprite byte) *byte { return &r[p8file.FlagsAddress+int(sprite)] }

// outside returns what reading beyond the sheet, the map or the screen gives.
func (r *memory) outside(register int) byte {
	if r[chipFlags]&customOutside == 0 {
		return 0
	}
	return r[register]
}

func peekOf(size int) call {
	return func(m *machine, t *lua.Thread) int {
		address, count := intArg(t, 1), max(givenInt(t, 2, 1), 0)
		for i := range count {
			t.ReturnFixed(m.ram.number(fixed.FromInt(address+i*size), size))
		}
		t.Spend(count)
		return count
	}
}

func pokeOf(size int) call {
	return func(m *machine, t *lua.Thread) int {
		address, count := intArg(t, 1), max(t.ArgCount()-1, 1)
		for i := range count {
			m.ram.setNumber(address+i*size, size, numArg(t, 2+i))
		}
		t.Spend(count)
		return 0
	}
}

func (m *machine) memcpy(t *lua.Thread) int {
	m.scratch = m.ram.appendRange(m.scratch[:0], intArg(t, 2), lengthArg(t, 3))
	m.ram.write(intArg(t, 1), m.scratch)
	t.Spend(len(m.scratch) / 2)
	return 0
}

func (m *machine) memset(t *lua.Thread) int {
	address, length := intArg(t, 1), lengthArg(t, 3)
	for done := 0; done < length; {
		run := m.ram.contiguous(address+done, length-done)
		gfx.Fill(run, byteArg(t, 2))
		done += len(run)
	}
	t.Spend(length / 4)
	return 0
}

// lengthArg reads a length. It treats 0x8000, which is negative in fixed point, as 32 KiB.
func lengthArg(t *lua.Thread, i int) int {
	n := intArg(t, i)
	if n == -upperMemory {
		return upperMemory
	}
	return max(n, 0)
}
