package tic80

import "tty8/lua"

type (
	call   = func(*machine, *lua.Thread) int
	method = lua.Method[*machine]
)

// counts is a set of numbers of arguments. Its last bit stands for all the larger ones too.
type counts uint32

func atLeast(n int) counts { return ^counts(0) << n }

func exactly(numbers ...int) (set counts) {
	for _, n := range numbers {
		set |= 1 << n
	}
	return set
}

// def declares a function that refuses the same numbers of arguments as on TIC-80, so that a cart
// that is written here runs there.
func def(signature string, allowed counts, help string, call call) method {
	return method{Signature: signature, Help: help, Call: func(m *machine, t *lua.Thread) int {
		if allowed>>min(t.ArgCount(), 31)&1 == 0 {
			t.Fail("wrong number of arguments (%d) for %s", t.ArgCount(), signature)
		}
		return call(m, t)
	}}
}

// api declares every function of TIC-80.
func api() lua.API[*machine] {
	return lua.API[*machine]{
		{Title: "Screen", Methods: []method{
			def("cls([color])", atLeast(0), "Fills the clip with a colour, or 0, and clears ttri's depths.", (*machine).cls),
			def("clip([x, y, w, h])", exactly(0, 4), "Confines drawing to a rectangle, or frees it.", (*machine).setClip),
			def("vbank([n])", atLeast(0), "Chooses video bank 0, or 1, which lies over it. Returns the one chosen before.", (*machine).vbank),
		}},
		{Title: "Shapes", Methods: []method{
			def("pix(x, y, [color])", atLeast(2), "Draws a pixel, or returns its colour.", (*machine).pix),
			def("line(x0, y0, x1, y1, color)", exactly(5), "Draws a line.", (*machine).line),
			def("rect(x, y, w, h, color)", exactly(5), "Fills a rectangle.", (*machine).rect),
			def("rectb(x, y, w, h, color)", exactly(5), "Outlines a rectangle.", (*machine).rectb),
			def("circ(x, y, r, color)", exactly(4), "Fills a circle.", ellipse(1, true)),
			def("circb(x, y, r, color)", exactly(4), "Outlines a circle.", ellipse(1, false)),
			def("elli(x, y, rx, ry, color)", exactly(5), "Fills an ellipse.", ellipse(2, true)),
			def("ellib(x, y, rx, ry, color)", exactly(5), "Outlines an ellipse.", ellipse(2, false)),
			def("tri(x1, y1, x2, y2, x3, y3, color)", exactly(7), "Fills a triangle.", (*machine).tri),
			def("trib(x1, y1, x2, y2, x3, y3, color)", exactly(7), "Outlines a triangle.", (*machine).trib),
			def("paint(x, y, color, [border])", exactly(3, 4), "Floods the area of one colour around a point, or all within a border's colour.", (*machine).paint),
		}},
		{Title: "Text", Methods: []method{
			def("print(text, [x, y, color, fixed, scale, small])", atLeast(0), "Draws text, in colour 15 unless told, and returns its width.", (*machine).print),
			def("font(text, [x, y, key, w, h, fixed, scale, alt])", atLeast(0), "Draws text with sprites 256 and up as its letters, and returns its width.", (*machine).font),
			def("trace(text, [color])", atLeast(1), "Writes a line to the log.", (*machine).trace),
		}},
		{Title: "Sprites and the map", Methods: []method{
			def("spr(n, x, y, [key, scale, flip, rotate, w, h])", atLeast(0), "Draws a sprite or a block of them, without the colour or colours in key. Flip 1 mirrors x, and 2 y; rotate is in quarter turns.", (*machine).spr),
			def("map([x, y, w, h, sx, sy, key, scale, remap])", atLeast(0), "Draws cells at sx, sy. For each, remap(sprite, x, y) may return another sprite, a flip and a rotation.", (*machine).drawMap),
			def("mget(x, y)", exactly(2), "Returns the sprite in a cell.", (*machine).mget),
			def("mset(x, y, n)", exactly(3), "Puts a sprite in a cell.", (*machine).mset),
			def("fget(n, flag)", atLeast(2), "Returns whether a sprite has a flag, from 0 to 7.", (*machine).fget),
			def("fset(n, flag, on)", atLeast(3), "Sets or clears a sprite's flag.", (*machine).fset),
			def("ttri(x1, y1, x2, y2, x3, y3, u1, v1, u2, v2, u3, v3, [source, key, z1, z2, z3])", atLeast(12), "Fills a triangle from the sheet (source 0), the map (1) or the other video bank (2). With depths, in perspective and hidden by what is nearer.", (*machine).ttri),
			def("textri(x1, y1, x2, y2, x3, y3, u1, v1, u2, v2, u3, v3, [use_map, key])", atLeast(0), "The older form of ttri.", (*machine).textri),
		}},
		{Title: "Input", Methods: []method{
			def("btn([n])", exactly(0, 1), "Returns whether a button is held: 0 to 7 are up, down, left, right, A, B, X, Y; add 8 for each further player. With no n, all as bits.", (*machine).btn),
			def("btnp([n, hold, period])", exactly(0, 1, 3), "Like btn, but only as it goes down; and after hold ticks, every period ticks.", (*machine).btnp),
			def("key([code])", exactly(0, 1), "Returns whether a key, or any, is held: 1 to 26 are A to Z, 27 to 36 the digits, 48 Space, 50 Enter, 58 to 61 the arrows.", (*machine).key),
			def("keyp([code, hold, period])", exactly(0, 1, 3), "Is to key as btnp is to btn.", (*machine).keyp),
			def("mouse()", atLeast(0), "Returns x, y, the left, middle and right buttons, and the wheel's turn in x and y.", (*machine).mouse),
		}},
		{Title: "Sound", Methods: []method{
			def("sfx(n, [note, ticks, channel, volume, speed])", atLeast(1), `Plays a sound on a note (a number, or like "C#4"), for ever if ticks is -1. Sound -1 stops the channel.`, (*machine).sfx),
			def("music([track, frame, row, loop, sustain, tempo, speed])", atLeast(0), "Plays a track, or with none stops it.", (*machine).music),
			def("fft(from, [to])", atLeast(1), "Returns 0: there is no microphone.", noSpectrum),
			def("ffts(from, [to])", atLeast(1), "Returns 0, like fft.", noSpectrum),
		}},
		{Title: "Memory", Methods: []method{
			def("peek(address, [bits])", atLeast(1), "Reads a byte, or a group of 1, 2 or 4 bits, which the address then counts.", (*machine).peek),
			def("poke(address, value, [bits])", atLeast(2), "Writes what peek reads.", (*machine).poke),
			def("peek1(address)", exactly(1), "Reads one bit.", peekOf(1)),
			def("poke1(address, value)", exactly(2), "Writes one bit.", pokeOf(1)),
			def("peek2(address)", exactly(1), "Reads two bits.", peekOf(2)),
			def("poke2(address, value)", exactly(2), "Writes two bits.", pokeOf(2)),
			def("peek4(address)", exactly(1), "Reads four bits.", peekOf(4)),
			def("poke4(address, value)", exactly(2), "Writes four bits.", pokeOf(4)),
			def("memcpy(to, from, size)", exactly(3), "Copies bytes.", (*machine).memcpy),
			def("memset(to, value, size)", exactly(3), "Fills bytes.", (*machine).memset),
			def("pmem(slot, [value])", atLeast(1), "Returns one of 256 saved 32-bit numbers, and then sets it if given a value.", (*machine).pmem),
			def("sync([mask, bank, to_cart])", atLeast(0), "Loads a bank's parts, or stores them, once a tick each: 1 tiles, 2 sprites, 4 map, 8 sounds, 16 music, 32 palette, 64 flags, 128 screen; 0 all.", (*machine).sync),
		}},
		{Title: "System", Methods: []method{
			def("time()", atLeast(0), "Returns the milliseconds since the start, which go up by 1000/60 a tick.", (*machine).time),
			def("tstamp()", atLeast(0), "Returns seconds since 1970.", (*machine).tstamp),
			def("reset()", atLeast(0), "Starts the cart again at the next tick.", (*machine).reset),
			def("exit()", atLeast(0), "Ends the cart after this tick.", (*machine).exit),
		}},
	}
}
