package o8

import (
	"image"
	"slices"

	"tty8/carts"
	"tty8/console"
	"tty8/console/synth/sequencer"
	"tty8/lua"
	"tty8/lua/syntax"
)

// A tier describes one of O8, O16 and O32. Each extends the one before. The state that its functions
// need is in [machine].
type tier struct {
	name, title string
	layout      layout
	palette     []console.Color
	recoloring  console.Recoloring
	api         lua.API[*machine]
}

// Machine describes O8.
func Machine() *console.Machine { return o8().describe() }

// O16 describes O8's next tier, with more sprites, colours and map layers.
func O16() *console.Machine { return o16().describe() }

func o8() tier {
	return tier{
		name: "o8", title: "O8",
		layout:  layout{sheetHeight: 64, layers: 1, mapAddress: 0x2000, size: 0x10000},
		palette: carts.Sweetie16(),
		api:     api(),
	}
}

func o16() tier {
	t := o8()
	t.name, t.title = "o16", "O16"
	// The sheet grows over O8's map, so that everything else keeps its address.
	t.layout = layout{sheetHeight: 128, layers: 3, mapAddress: 0x10000, size: 0x16000}
	t.palette, t.recoloring = append(t.palette, orchard16()...), console.ChosenColors
	t.define("Screen",
		def("rgb([c, r, g, b])", "Redefines colour c, from 0 to 255 each, and returns what it was. With no arguments, resets all to the cart's.", (*machine).rgb),
	)
	t.define("Map",
		def("map([cx, cy, x, y, w, h, flags, layer])", "Draws w by h cells from cell cx, cy at pixel x, y: only the sprites with all of flags. Draws one layer, 0 to 2, or all.", (*machine).drawMap),
		def("mget(cx, cy, [layer])", "Returns the sprite in a cell of a layer, or of layer 0. Off the map, it is 0.", (*machine).mget),
		def("mset(cx, cy, n, [layer])", "Puts sprite n in a cell of a layer, or of layer 0. Sprite 0 empties it.", (*machine).mset),
	)
	return t
}

// define adds functions to the API group with a title, replacing any of the same names. It creates
// the group if there is none.
func (t *tier) define(title string, methods ...method) {
	i := slices.IndexFunc(t.api, func(g lua.Group[*machine]) bool { return g.Title == title })
	if i < 0 {
		t.api = append(t.api, lua.Group[*machine]{Title: title, Methods: methods})
		return
	}
	group := &t.api[i]
	name := func(m method) string { return lua.Doc{Signature: m.Signature}.Name() }
	for _, m := range methods {
		if old := slices.IndexFunc(group.Methods, func(old method) bool { return name(old) == name(m) }); old >= 0 {
			group.Methods[old] = m
		} else {
			group.Methods = append(group.Methods, m)
		}
	}
}

func (t tier) describe() *console.Machine {
	return &console.Machine{
		Name:       t.name,
		Title:      t.title,
		Screen:     image.Pt(screenWidth, screenHeight),
		Sheet:      image.Pt(sheetWidth, t.layout.sheetHeight),
		Map:        image.Pt(mapWidth, mapHeight),
		Layers:     t.layout.layers,
		Palette:    slices.Clone(t.palette),
		Recoloring: t.recoloring,
		Buttons:    padButtons,
		Tracker:    sequencer.Tracker("sfx(%d, 0, %d)", "music(%d)", "playing()"),
		Dialect:    syntax.Dialect{CompoundAssign: true, BangEqual: true, ShortIf: true},
		API:        t.api.Sections(),
		Callbacks:  []string{"_draw", "_update", "_init"},
		Boot:       t.boot,
	}
}
