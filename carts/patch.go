package carts

import (
	"cmp"
	"image"
	"maps"
	"slices"
)

// A Surface is one of a cart's grids: the sheet, or a layer of the map.
type Surface int

// Sheet is the surface of the sprites.
const Sheet Surface = -1

// MapLayer returns the surface of a map layer, from 0.
func MapLayer(layer int) Surface { return Surface(layer) }

// Grid returns a surface's cells; none if the cart lacks it.
func (c *Cart) Grid(s Surface) Grid {
	if s == Sheet {
		return c.Sheet
	}
	return elementOrZero(c.Maps, int(s))
}

// Sound returns sound n, which is empty if the cart has none there.
func (c *Cart) Sound(n int) Sound { return elementOrZero(c.Sounds, n) }

// Pattern returns pattern n, which is empty if the cart has none there.
func (c *Cart) Pattern(n int) Pattern { return elementOrZero(c.Music, n) }

// SpriteFlags returns the flags of sprite n.
func (c *Cart) SpriteFlags(n int) byte { return elementOrZero(c.Flags, n) }

// Color returns colour n of the cart's own palette.
func (c *Cart) Color(n int) Color { return elementOrZero(c.Palette, n) }

// Extra returns extra n, which is empty if the cart has none there.
func (c *Cart) Extra(n int) string { return elementOrZero(c.Extras, n) }

// A Spot is one cell of a surface.
type Spot struct {
	Surface Surface
	image.Point
}

// A Patch is new values for some of a cart's assets. The zero Patch changes nothing.
type Patch struct {
	Cells    map[Spot]byte
	Flags    map[int]byte
	Sounds   map[int]Sound
	Patterns map[int]Pattern
	Colors   map[int]Color
	Extras   map[int]string
	Label    *Label
}

// Empty reports whether the patch changes nothing.
func (p Patch) Empty() bool {
	return len(p.Cells)+len(p.Flags)+len(p.Sounds)+len(p.Patterns)+len(p.Colors)+len(p.Extras) == 0 && p.Label == nil
}

// Diff returns the patch that turns the assets of from into those of to.
func Diff(from, to *Cart) Patch {
	p := Patch{
		Cells:    map[Spot]byte{},
		Flags:    diffLists(from.Flags, to.Flags, same),
		Sounds:   diffLists(from.Sounds, to.Sounds, Sound.Equal),
		Patterns: diffLists(from.Music, to.Music, same),
		Colors:   diffLists(from.Palette, to.Palette, same),
		Extras:   diffLists(from.Extras, to.Extras, same),
	}
	if from.Label != to.Label {
		p.Label = new(to.Label)
	}
	for s := Sheet; int(s) < max(len(from.Maps), len(to.Maps)); s++ {
		before, after := from.Grid(s), to.Grid(s)
		if before.Width == after.Width && slices.Equal(before.Cells, after.Cells) {
			continue
		}
		for y := range max(before.Height, after.Height) {
			for x := range max(before.Width, after.Width) {
				if v := after.At(x, y); v != before.At(x, y) {
					p.Cells[Spot{s, image.Pt(x, y)}] = v
				}
			}
		}
	}
	return p
}

func diffLists[T any](from, to []T, equal func(T, T) bool) map[int]T {
	changes := map[int]T{}
	for i := range max(len(from), len(to)) {
		if v := elementOrZero(to, i); !equal(v, elementOrZero(from, i)) {
			changes[i] = v
		}
	}
	return changes
}

// Merge adds a later patch's changes to p.
func (p *Patch) Merge(later Patch) {
	mergeMaps(&p.Cells, later.Cells)
	mergeMaps(&p.Flags, later.Flags)
	mergeMaps(&p.Sounds, later.Sounds)
	mergeMaps(&p.Patterns, later.Patterns)
	mergeMaps(&p.Colors, later.Colors)
	mergeMaps(&p.Extras, later.Extras)
	p.Label = cmp.Or(later.Label, p.Label)
}

func mergeMaps[K comparable, V any](into *map[K]V, from map[K]V) {
	if len(*into) == 0 {
		*into = maps.Clone(from)
	} else {
		maps.Copy(*into, from)
	}
}

// Changes returns the part of a patch that would change the cart, and the patch that would then
// change it back.
func (c *Cart) Changes(p Patch) (do, undo Patch) {
	do.Cells, undo.Cells = changedEntries(p.Cells, func(s Spot) byte { return c.Grid(s.Surface).At(s.X, s.Y) }, same)
	do.Flags, undo.Flags = changedEntries(p.Flags, c.SpriteFlags, same)
	do.Sounds, undo.Sounds = changedEntries(p.Sounds, c.Sound, Sound.Equal)
	do.Patterns, undo.Patterns = changedEntries(p.Patterns, c.Pattern, same)
	do.Colors, undo.Colors = changedEntries(p.Colors, c.Color, same)
	do.Extras, undo.Extras = changedEntries(p.Extras, c.Extra, same)
	if p.Label != nil && *p.Label != c.Label {
		do.Label, undo.Label = p.Label, new(c.Label)
	}
	for n, sound := range do.Sounds {
		do.Sounds[n] = sound.Clone()
	}
	return do, undo
}

func changedEntries[K comparable, V any](changes map[K]V, current func(K) V, equal func(V, V) bool) (do, undo map[K]V) {
	for key, v := range changes {
		if old := current(key); !equal(old, v) {
			if do == nil {
				do, undo = map[K]V{}, map[K]V{}
			}
			do[key], undo[key] = v, old
		}
	}
	return do, undo
}

// Apply makes a patch's changes, and enlarges the cart's assets to hold them.
func (c *Cart) Apply(p Patch) {
	for spot, v := range p.Cells {
		c.Enlarge(spot.Surface, spot.Add(image.Pt(1, 1)))
		c.Grid(spot.Surface).Set(spot.X, spot.Y, v)
	}
	for n, flags := range p.Flags {
		*elementPointer(&c.Flags, n) = flags
	}
	for n, sound := range p.Sounds {
		*elementPointer(&c.Sounds, n) = sound.Clone()
	}
	for n, pattern := range p.Patterns {
		*elementPointer(&c.Music, n) = pattern
	}
	for n, color := range p.Colors {
		*elementPointer(&c.Palette, n) = color
	}
	for n, extra := range p.Extras {
		*elementPointer(&c.Extras, n) = extra
	}
	if p.Label != nil {
		c.Label = *p.Label
	}
}

// Enlarge makes a surface at least as large as size.
func (c *Cart) Enlarge(s Surface, size image.Point) {
	grid := &c.Sheet
	if s != Sheet {
		grid = elementPointer(&c.Maps, int(s))
	}
	if size.X > grid.Width || size.Y > grid.Height {
		larger := NewGrid(max(size.X, grid.Width), max(size.Y, grid.Height))
		larger.CopyFrom(*grid)
		*grid = larger
	}
}

func elementOrZero[T any](list []T, i int) (v T) {
	if 0 <= i && i < len(list) {
		v = list[i]
	}
	return v
}

// elementPointer lengthens a list, if it must, to have an element i, and returns its address.
func elementPointer[T any](list *[]T, i int) *T {
	*list = append(*list, make([]T, max(i+1-len(*list), 0))...)
	return &(*list)[i]
}
