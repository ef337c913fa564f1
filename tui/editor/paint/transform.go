package paint

import (
	"errors"
	"image"

	"tty8/carts"
	"tty8/console/gfx"
)

// target returns what the commands below act on: the selection, or else a sprite's whole canvas.
// A whole map is seldom what is meant, so there it is the cursor's cell.
func (b *Board) target() image.Rectangle {
	switch {
	case !b.Selection.Empty():
		return b.Selection
	case b.Surface == carts.Sheet:
		return b.Bounds
	}
	return gfx.Corners(b.Cursor, b.Cursor)
}

// SelectAll selects everything within the bounds.
func (b *Board) SelectAll() {
	b.Use(Select)
	b.Selection = b.Bounds
}

// Copy makes the target the stamp, and returns it.
func (b *Board) Copy() carts.Grid {
	b.replaceStamp(crop(b.grid(), b.target()))
	return b.stamp
}

// Clear sets the target to 0.
func (b *Board) Clear() { b.edit(func(g carts.Grid) { erase(g, b.target()) }) }

// Paste selects the Stamp tool with the last stamp, which follows the cursor until it is pressed down.
func (b *Board) Paste() error {
	if len(b.stamp.Cells) == 0 {
		return errors.New("there is no stamp yet: select something and copy it")
	}
	b.Use(Stamp)
	return nil
}

// SetStamp selects the Stamp tool with a given stamp.
func (b *Board) SetStamp(stamp carts.Grid) {
	b.replaceStamp(stamp)
	b.Use(Stamp)
}

func (b *Board) replaceStamp(stamp carts.Grid) {
	b.stamp = stamp
	b.stamps++
}

// A Transform returns a grid's cells rearranged.
type Transform func(carts.Grid) carts.Grid

// FlipHorizontally swaps left and right.
func FlipHorizontally(g carts.Grid) carts.Grid {
	return remap(g, g.Bounds().Max, func(p image.Point) image.Point { return image.Pt(g.Width-1-p.X, p.Y) })
}

// FlipVertically swaps top and bottom.
func FlipVertically(g carts.Grid) carts.Grid {
	return remap(g, g.Bounds().Max, func(p image.Point) image.Point { return image.Pt(p.X, g.Height-1-p.Y) })
}

// Rotate makes a quarter turn clockwise.
func Rotate(g carts.Grid) carts.Grid {
	return remap(g, image.Pt(g.Height, g.Width), func(p image.Point) image.Point { return image.Pt(p.Y, g.Height-1-p.X) })
}

// Shift returns the transform that moves every cell. Those that leave one side enter by the other.
func Shift(by image.Point) Transform {
	return func(g carts.Grid) carts.Grid {
		return remap(g, g.Bounds().Max, func(p image.Point) image.Point { return p.Sub(by).Mod(g.Bounds()) })
	}
}

// Apply transforms the stamp if it is in use, and otherwise the target.
func (b *Board) Apply(transform Transform) error {
	if b.Tool == Stamp {
		b.replaceStamp(transform(b.stamp))
		return nil
	}
	b.Release() // so that a selection being made or moved is where it appears to be
	from := b.target()
	if from.Size() == image.Pt(1, 1) {
		return errors.New("select an area first")
	}
	piece := transform(crop(b.grid(), from))
	to := SlideInto(piece.Bounds().Add(from.Min), b.Bounds)
	if !to.In(b.Bounds) {
		return errors.New("the selection would not fit when turned")
	}
	b.edit(func(g carts.Grid) {
		erase(g, from)
		place(g, piece, to.Min, b.SeeThrough)
	})
	if !b.Selection.Empty() {
		b.Selection = to
	}
	return nil
}
