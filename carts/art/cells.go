package art

import (
	"image"
	"iter"

	"tty8/carts"
)

// Cells are values for part of a cart's sheet, or of its map. Unlike a [carts.Patch] they are kept in
// grids, as a file usually covers most of a surface.
type Cells struct {
	first   carts.Surface
	values  []carts.Grid // for each surface from the first
	covered []carts.Grid // likewise; 1 where there is a value
}

func newCells(first carts.Surface, surfaces int, size image.Point) Cells {
	c := Cells{first: first}
	for range surfaces {
		c.values, c.covered = append(c.values, carts.NewGrid(size.X, size.Y)), append(c.covered, carts.NewGrid(size.X, size.Y))
	}
	return c
}

func (c Cells) at(spot carts.Spot) byte { return c.values[spot.Surface-c.first].At(spot.X, spot.Y) }

func (c Cells) set(spot carts.Spot, value byte) {
	c.values[spot.Surface-c.first].Set(spot.X, spot.Y, value)
	c.covered[spot.Surface-c.first].Set(spot.X, spot.Y, 1)
}

// Delete leaves a spot as the cart has it.
func (c Cells) Delete(spot carts.Spot) { c.covered[spot.Surface-c.first].Set(spot.X, spot.Y, 0) }

// All yields each spot that has a value, row by row.
func (c Cells) All() iter.Seq2[carts.Spot, byte] {
	return func(yield func(carts.Spot, byte) bool) {
		for n, covered := range c.covered {
			for p := range points(covered.Bounds()) {
				i := p.Y*covered.Width + p.X
				if covered.Cells[i] != 0 && !yield(carts.Spot{Surface: c.first + carts.Surface(n), Point: p}, c.values[n].Cells[i]) {
					return
				}
			}
		}
	}
}

// CopyTo writes the values into a cart, and enlarges its surfaces to the target's size.
func (c Cells) CopyTo(cart *carts.Cart) {
	for n, values := range c.values {
		cart.Enlarge(c.first+carts.Surface(n), values.Bounds().Size())
	}
	for spot, v := range c.All() {
		cart.Grid(spot.Surface).Set(spot.X, spot.Y, v)
	}
}
