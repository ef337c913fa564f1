package o8

import (
	"math"

	"tty8/lua"
)

type (
	call   = func(*machine, *lua.Thread) int
	method = lua.Method[*machine]
)

func def(signature, help string, call call) method {
	return method{Signature: signature, Help: help, Call: call}
}

// pure adapts a function that needs no machine.
func pure(f lua.Func) call { return func(_ *machine, t *lua.Thread) int { return f(t) } }

// api declares every function of O8.
func api() lua.API[*machine] {
	return lua.API[*machine]{
		{Title: "Screen", Methods: []method{
			def("cls([c])", "Clears the screen to colour c, or 0, and resets the cursor and the clip.", (*machine).cls),
			def("color([c])", "Sets the colour for calls that give none. It starts as 13.", (*machine).color),
			def("camera([x, y])", "Shifts all later drawing by -x, -y. With no arguments, resets.", (*machine).camera),
			def("clip([x, y, w, h])", "Confines drawing to a rectangle of the screen. With no arguments, resets.", (*machine).clip),
			def("fillp([pattern])", "Sets a 4x4 pattern of 16 bits for filled shapes and tri. 0 is solid.", (*machine).fillp),
			def("pal([c0, c1, screen])", "Draws c0 as c1; or, if screen is 1, shows it so. With no arguments, resets both.", (*machine).pal),
			def("palt([c, transparent])", "Says whether sprites leave out colour c. With no arguments, resets to only 0.", (*machine).palt),
		}},
		{Title: "Shapes", Methods: []method{
			def("pset(x, y, [c])", "Draws a pixel.", (*machine).pset),
			def("pget(x, y)", "Returns the colour of a pixel, or 0 off the screen.", (*machine).pget),
			def("line(x0, y0, x1, y1, [c])", "Draws a line, both ends included.", (*machine).line),
			def("rect(x0, y0, x1, y1, [c])", "Outlines the rectangle between two opposite corners.", (*machine).rect),
			def("rectfill(x0, y0, x1, y1, [c])", "Fills the rectangle between two opposite corners.", (*machine).rectfill),
			def("circ(x, y, [r, c])", "Outlines a circle of radius r, or 4.", (*machine).circ),
			def("circfill(x, y, [r, c])", "Fills a circle of radius r, or 4.", (*machine).circfill),
			def("oval(x0, y0, x1, y1, [c])", "Outlines the ellipse in the box between two opposite corners.", (*machine).oval),
			def("ovalfill(x0, y0, x1, y1, [c])", "Fills the ellipse in the box between two opposite corners.", (*machine).ovalfill),
			def("tri(x0, y0, x1, y1, x2, y2, [c])", "Outlines a triangle.", (*machine).tri),
			def("trifill(x0, y0, x1, y1, x2, y2, [c])", "Fills a triangle.", (*machine).trifill),
		}},
		{Title: "Text", Methods: []method{
			def("print(text, [x, y], [c])", "Draws text at x, y or at the cursor, 4 pixels a character. Returns the x where it ends.", (*machine).print),
			def("cursor([x, y, c])", "Moves the cursor, and sets the colour if c is given.", (*machine).cursor),
			def("printh(...)", "Writes its arguments to the log as a line, with tabs between.", (*machine).printh),
		}},
		{Title: "Sprites", Methods: []method{
			def("spr(n, x, y, [w, h, flip_x, flip_y])", "Draws sprite n, or the block of w by h sprites that starts there.", (*machine).spr),
			def("sspr(sx, sy, sw, sh, x, y, [w, h, flip_x, flip_y])", "Draws a rectangle of the sheet, stretched to w by h pixels.", (*machine).sspr),
			def("sget(x, y)", "Returns the colour of a pixel of the sheet.", (*machine).sget),
			def("sset(x, y, [c])", "Sets a pixel of the sheet.", (*machine).sset),
			def("fget(n, [flag])", "Returns whether sprite n has a flag, 0 to 7; or all eight as a number.", (*machine).fget),
			def("fset(n, [flag], value)", "Sets a flag of sprite n to true or false; or all eight from a number.", (*machine).fset),
			def("sprite_animation_frame(name, [tick])", "Returns the sprite that an entry of sprite_animations shows at a tick, or now.", (*machine).animationFrame),
		}},
		{Title: "Map", Methods: []method{
			def("map([cx, cy, x, y, w, h, flags])", "Draws w by h cells from cell cx, cy at pixel x, y: only the sprites with all of flags.", (*machine).drawMap),
			def("mget(cx, cy)", "Returns the sprite in a cell, or 0 off the map.", (*machine).mget),
			def("mset(cx, cy, n)", "Puts sprite n in a cell. 0 empties it.", (*machine).mset),
		}},
		{Title: "Input and time", Methods: []method{
			def("btn([b, player])", "Returns whether a button is held: 0 left, 1 right, 2 up, 3 down, 4 A, 5 B.", (*machine).btn),
			def("btnp([b, player])", "Returns whether a button went down on this tick.", (*machine).btnp),
			def("mouse()", "Returns x, y, whether the left, middle and right buttons are held, and the turn of the wheel. x and y are -1 until the pointer has moved.", (*machine).mouse),
			def("time()", "Returns the ticks since the start. There are 60 a second.", (*machine).time),
		}},
		{Title: "Sound", Methods: []method{
			def("sfx(n, [channel, first, count])", "Plays sound n. -1 stops sounds, and -2 lets their loops end.", (*machine).sfx),
			def("music(n, [fade_ms, reserved])", "Plays music from pattern n. -1 stops it.", (*machine).music),
			def("playing()", "Returns the pattern that is playing, then the note that each channel has reached; -1 for none.", (*machine).Position),
		}},
		{Title: "Saving", Methods: []method{
			def("cartdata(id)", "Opens the progress saved under id. Returns whether there was any.", (*machine).cartdata),
			def("dget(slot)", "Returns the number saved in a slot, 0 to 63. It starts as 0.", (*machine).dget),
			def("dset(slot, value)", "Saves a number in a slot, 0 to 63.", (*machine).dset),
		}},
		{Title: "Memory", Methods: []method{
			def("peek(address, [count])", "Returns the byte at an address, or so many bytes from there.", (*machine).peek),
			def("poke(address, value, ...)", "Writes bytes, starting at an address.", (*machine).poke),
			def("memcpy(to, from, length)", "Copies bytes. The two ranges may overlap.", (*machine).memcpy),
			def("memset(address, value, length)", "Fills bytes with a value.", (*machine).memset),
		}},
		{Title: "Numbers", Methods: []method{
			def("flr(x)", "Rounds down.", unary(math.Floor)),
			def("ceil(x)", "Rounds up.", unary(math.Ceil)),
			def("abs(x)", "Returns x without its sign.", unary(math.Abs)),
			def("sgn(x)", "Returns -1 if x is negative, and otherwise 1.", unary(sgn)),
			def("min(a, b, ...)", "Returns the least.", fold(math.Min)),
			def("max(a, b, ...)", "Returns the greatest.", fold(math.Max)),
			def("mid(a, b, c)", "Returns the middle one, so mid(lo, x, hi) keeps x between lo and hi.", pure(mid)),
			def("sqrt(x)", "Returns the square root, or 0 if x is negative.", unary(sqrt)),
			def("sin(turns)", "Returns the sine, negated to suit the screen: sin(0.25) is -1.", unary(sin)),
			def("cos(turns)", "Returns the cosine. A whole turn is 1.", unary(cos)),
			def("atan2(dx, dy)", "Returns the direction of dx, dy in turns, as sin and cos take it: up is 0.25.", pure(atan2)),
			def("rnd([limit])", "Returns a random number from 0 up to limit, or 1; or a random value of a list.", (*machine).rnd),
			def("srand(seed)", "Restarts the random numbers. The same seed gives the same ones.", (*machine).srand),
		}},
		{Title: "Lists", Methods: []method{
			def("add(list, value, [i])", "Adds a value at the end, or at position i, and returns it.", pure(add)),
			def("del(list, value)", "Removes and returns the first value equal to this one.", pure(del)),
			def("deli(list, [i])", "Removes and returns the value at position i, or the last.", pure(deli)),
			def("count(list, [value])", "Returns the list's length, or how often a value is in it.", pure(count)),
			def("all(list)", "Gives each value to a for loop, which may add and delete as it goes.", (*machine).all),
			def("foreach(list, f)", "Calls f with each value. It may add and delete as it goes.", pure(foreach)),
		}},
		{Title: "Strings", Methods: []method{
			def("split(s, [separator, convert])", "Cuts s into a list at commas, a separator or every n bytes. Numbers are converted unless convert is false.", pure(split)),
			def("sub(s, first, [last])", "Returns part of s. Positions count from 1, or from the end if negative.", pure(sub)),
			def("tostr(value)", "Returns any value as text.", pure(tostr)),
			def("tonum(value)", "Returns text or a boolean as a number, or nil.", pure(tonum)),
			def("chr(code, ...)", "Returns the string of these bytes.", pure(chr)),
			def("ord(s, [i])", "Returns the code of the first byte, or of byte i.", pure(ord)),
		}},
	}
}
