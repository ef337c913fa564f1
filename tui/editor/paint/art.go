package paint

import (
	"bytes"
	"image"
	"slices"

	"tty8/carts"
	"tty8/console"
	"tty8/console/gfx"
	"tty8/tui/editor/document"
)

// Art draws a document's sprites at any size. It keeps each until the sheet or the palette changes.
type Art struct {
	doc      *document.Document
	grid     image.Rectangle
	revision int
	sheet    carts.Grid      // as it was when they were scaled
	palette  []console.Color // likewise
	scaled   map[scaling]scaled
}

type scaling struct{ sprite, side int }

// scaled is a sprite at some size, row by row. A blank one has nothing in it.
type scaled struct {
	dots []console.Color // over colour 0
	inks []ink           // with colour 0 left out
}

// An ink is a colour that covers some percent of a dot.
type ink struct {
	color console.Color
	cover int
}

// newArt returns the sprites that can be chosen for a surface: on the map, those that fit in a cell.
func newArt(doc *document.Document, surface carts.Surface) *Art {
	slots := doc.Machine().Sheet.Div(console.SpriteSize)
	if surface != carts.Sheet {
		slots.Y = min(slots.Y, cellValues/slots.X)
	}
	return &Art{doc: doc, grid: image.Rectangle{Max: slots}, revision: -1}
}

// Color returns an entry of the palette.
func (a *Art) Color(index byte) console.Color {
	palette := a.doc.Palette()
	return palette[int(index)%len(palette)]
}

// Grid returns the sheet's rectangle, in sprites.
func (a *Art) Grid() image.Rectangle { return a.grid }

// Count returns the number of sprites in the grid.
func (a *Art) Count() int { return a.grid.Dx() * a.grid.Dy() }

// Slot returns the column and row of a sprite.
func (a *Art) Slot(sprite int) image.Point {
	return image.Pt(sprite%a.Grid().Dx(), sprite/a.Grid().Dx())
}

// Number returns the sprite at a column and row.
func (a *Art) Number(slot image.Point) int { return slot.Y*a.Grid().Dx() + slot.X }

// Draw paints a sprite in a square. It paints nothing, and returns false, if the sprite is blank.
func (a *Art) Draw(p *Picture, sprite int, box image.Rectangle) bool {
	dots := a.Dots(sprite, box.Dx())
	if dots != nil {
		p.Shade(box, func(at image.Point, _ console.Color) console.Color {
			return dots[(at.Y-box.Min.Y)*box.Dx()+at.X-box.Min.X]
		})
	}
	return dots != nil
}

// Dots returns a sprite as a square with so many dots to a side, row by row; nil if it is blank.
func (a *Art) Dots(sprite, side int) []console.Color { return a.at(sprite, side).dots }

// Overlay is Draw with colour 0 left out, and with some percent of opacity.
func (a *Art) Overlay(p *Picture, sprite int, box image.Rectangle, opacity int) bool {
	inks := a.at(sprite, box.Dx()).inks
	if inks != nil {
		p.Shade(box, func(at image.Point, under console.Color) console.Color {
			ink := inks[(at.Y-box.Min.Y)*box.Dx()+at.X-box.Min.X]
			return Blend(under, ink.color, ink.cover*opacity/100)
		})
	}
	return inks != nil
}

func (a *Art) at(sprite, side int) scaled {
	if a.revision != a.doc.AssetRevision() {
		a.revision = a.doc.AssetRevision()
		sheet, palette := a.doc.Assets().Sheet, a.doc.Palette()
		if !bytes.Equal(sheet.Cells, a.sheet.Cells) || !slices.Equal(palette, a.palette) {
			a.sheet, a.palette, a.scaled = sheet.Clone(), slices.Clone(palette), map[scaling]scaled{}
		}
	}
	s, ok := a.scaled[scaling{sprite, side}]
	if !ok {
		s = a.scale(sprite, side)
		a.scaled[scaling{sprite, side}] = s
	}
	return s
}

func (a *Art) scale(sprite, side int) (s scaled) {
	const size = console.SpriteSize
	pixels := crop(a.sheet, gfx.Box(a.Slot(sprite).Mul(size), image.Pt(size, size)))
	if slices.Max(pixels.Cells) == 0 {
		return s
	}
	span := max(size/side, 1)
	for dot := range Points(image.Rect(0, 0, side, side)) {
		ink := a.average(pixels, gfx.Box(dot.Mul(size).Div(side), image.Pt(span, span)))
		s.dots, s.inks = append(s.dots, Blend(a.Color(0), ink.color, ink.cover)), append(s.inks, ink)
	}
	return s
}

// average counts colour 0 for less than the others, so that thin things survive shrinking.
func (a *Art) average(pixels carts.Grid, box image.Rectangle) ink {
	const weight = 3
	var red, green, blue, inked, empty console.Color
	for p := range Points(box) {
		if index := pixels.At(p.X, p.Y); index == 0 {
			empty++
		} else {
			c := a.Color(index)
			red, green, blue, inked = red+c>>16, green+c>>8&0xff, blue+c&0xff, inked+1
		}
	}
	if inked == 0 {
		return ink{}
	}
	return ink{red/inked<<16 | green/inked<<8 | blue/inked, int(100 * weight * inked / (weight*inked + empty))}
}

// Empty returns the colour of a cell with nothing in it: colour 0, chequered so that cells can be counted.
func (a *Art) Empty(cell image.Point) console.Color {
	return Blend(a.Color(0), Contrast(a.Color(0)), (cell.X+cell.Y)&1*3)
}
