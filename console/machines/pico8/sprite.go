package pico8

import (
	"encoding/binary"
	"image"

	"tty8/console"
	"tty8/console/gfx"
	"tty8/lua"
	"tty8/lua/fixed"
)

const tile = console.SpriteSize

// A blitter copies pixels from the sheet to the screen, and counts them for their CPU cost.
type blitter struct {
	surface
	sheet   *bitmap
	palette *[16]byte
	second  *[16]byte // nil unless the pattern applies
	pattern pattern
	apart   bool // the sheet and the screen do not overlap
	count   int
}

func (r *memory) blitter() blitter {
	s := blitter{sheet: r.sheet(), palette: (*[16]byte)(r[drawPalette:])}
	s.load(r)
	s.apart = abs(r.bitmapAddress(sheetPage, 0)-r.bitmapAddress(screenPage, screenAddress)) >= len(bitmap{})
	if r[fillFlags]&patternOnSprites != 0 {
		s.second, s.pattern = (*[16]byte)(r[secondPalette:]), r.pattern()
	}
	return s
}

// put draws a pixel of a sprite, which must be inside the clip.
func (s *blitter) put(x, y int, color byte) {
	switch color := s.palette[color&15]; {
	case color > 15: // transparent
	case s.second == nil:
		s.set(x, y, color)
	default:
		s.pattern.paint(&s.surface, x, y, s.second[color])
	}
}

// An axis maps a row or column of the screen to one of the sheet.
type axis struct {
	start, step int // 16.16; the start is for the screen's 0
}

func newAxis(from, fromSize, to, toSize int, flip bool) axis {
	step := fromSize << 16 / toSize
	if flip {
		return axis{from<<16 + step/2 + (to+toSize-1)*step, -step}
	}
	return axis{from<<16 + step/2 - to*step, step}
}

func (a axis) at(i int) int { return (a.start + i*a.step) >> 16 }

// stretch draws one rectangle of the sheet over another of the screen.
func (s *blitter) stretch(from, to image.Rectangle, flipX, flipY bool) {
	shown := to.Intersect(s.clip)
	if shown.Empty() || from.Empty() {
		return
	}
	s.count += shown.Dx() * shown.Dy()
	across := newAxis(from.Min.X, from.Dx(), to.Min.X, to.Dx(), flipX)
	down := newAxis(from.Min.Y, from.Dy(), to.Min.Y, to.Dy(), flipY)
	plain := s.second == nil && from.In(image.Rect(0, 0, side, side))
	// Reading eight pixels at once would not see those that are drawn on the sheet itself.
	byTiles := plain && across.step == 1<<16 && across.at(shown.Min.X)%tile == 0 && shown.Dx()%tile == 0 && s.apart
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		v := down.at(y)
		if byTiles {
			for x := shown.Min.X; x < shown.Max.X; x += tile {
				s.tileRow(x, y, binary.LittleEndian.Uint32(s.sheet[(v*side+across.at(x))/2:]))
			}
			continue
		}
		if plain {
			s.plainRow(shown.Min.X, shown.Max.X, y, across, v)
			continue
		}
		for x := shown.Min.X; x < shown.Max.X; x++ {
			var color byte
			if u := across.at(x); inBitmap(u, v) {
				color = s.sheet.at(u, v)
			}
			s.put(x, y, color)
		}
	}
}

// plainRow is the fast path of stretch, for a row with no pattern that lies within the sheet.
func (s *blitter) plainRow(left, end, y int, across axis, v int) {
	const rowBytes = side / 2
	from, to := (*[rowBytes]byte)(s.sheet[v*rowBytes:]), (*[rowBytes]byte)(s.pixels[y*rowBytes:])
	palette, write, pass := s.palette, s.write, s.pass
	for x, u := left, across.start+left*across.step; x < end; x, u = x+1, u+across.step {
		if color := palette[from[u>>17&(rowBytes-1)]>>(u>>14&4)&15]; color < 16 {
			pair, shift := &to[x>>1&(rowBytes-1)], x&1<<2
			*pair = *pair&^(write<<shift) | color&pass<<shift
		}
	}
}

// tileRow is the fastest path of stretch. It draws eight pixels, given as the sheet packs them.
func (s *blitter) tileRow(x, y int, colors uint32) {
	if colors == 0 && s.palette[0] > 15 {
		return
	}
	var drawn, opaque uint64
	for shift := 0; shift < 4*tile; shift += 4 {
		color := uint64(s.palette[colors>>shift&15])
		mask := (color - 16) >> 60 << shift // four ones, unless the colour is transparent
		drawn, opaque = drawn|color<<shift&mask, opaque|mask
	}
	const eachPixel = 0x11111111
	odd := x & 1 << 2
	drawn, opaque = drawn&(uint64(s.pass)*eachPixel)<<odd, opaque&(uint64(s.write)*eachPixel)<<odd
	to := s.pixels[y<<6|x>>1:]
	binary.LittleEndian.PutUint32(to, binary.LittleEndian.Uint32(to)&^uint32(opaque)|uint32(drawn))
	if odd != 0 {
		to[4] = to[4]&^byte(opaque>>32) | byte(drawn>>32)
	}
}

func spriteCorner(n int) image.Point { return image.Pt(n%16*tile, n/16*tile) }

func (m *machine) spr(t *lua.Thread) int {
	s, n := m.ram.blitter(), intArg(t, 1)
	size := image.Pt(int(optNum(t, 4, fixed.One))*tile>>16, int(optNum(t, 5, fixed.One))*tile>>16)
	if 0 <= n && n < 256 {
		s.stretch(gfx.Box(spriteCorner(n), size), gfx.Box(s.pointArg(t, 2), size), t.Bool(6), t.Bool(7))
	}
	t.Spend(callTokens + s.count/copiesPerToken)
	return 0
}

func (m *machine) sspr(t *lua.Thread) int {
	s, from := m.ram.blitter(), gfx.Box(pointArg(t, 1), pointArg(t, 3))
	size := image.Pt(optInt(t, 7, from.Dx()), optInt(t, 8, from.Dy()))
	s.stretch(from, gfx.Box(s.pointArg(t, 5), size).Canon(), t.Bool(9) != (size.X < 0), t.Bool(10) != (size.Y < 0))
	t.Spend(callTokens + s.count*sampleTokens)
	return 0
}

func (m *machine) sget(t *lua.Thread) int {
	p := pointArg(t, 1)
	if !inBitmap(p.X, p.Y) {
		return returnInts(t, int(m.ram.outside(sheetOutside)))
	}
	return returnInts(t, int(m.ram.sheet().at(p.X, p.Y)))
}

func (m *machine) sset(t *lua.Thread) int {
	if p := pointArg(t, 1); inBitmap(p.X, p.Y) {
		sheet := surface{pixels: m.ram.sheet(), write: 15, pass: 15}
		sheet.set(p.X, p.Y, byte(givenInt(t, 3, int(m.ram[penColor]))))
	}
	return 0
}

func (m *machine) fget(t *lua.Thread) int {
	var flags byte
	if n := intArg(t, 1); 0 <= n && n < 256 {
		flags = *m.ram.flags(byte(n))
	}
	if t.ArgCount() < 2 {
		return returnInts(t, int(flags))
	}
	return t.Return(flags>>uint(intArg(t, 2))&1 != 0)
}

func (m *machine) fset(t *lua.Thread) int {
	n := intArg(t, 1)
	if n < 0 || n > 255 {
		return 0
	}
	switch flags, bit := m.ram.flags(byte(n)), byte(1)<<uint(intArg(t, 2)); {
	case t.ArgCount() < 3:
		*flags = byteArg(t, 2)
	case t.Bool(3):
		*flags |= bit
	default:
		*flags &^= bit
	}
	return 0
}
