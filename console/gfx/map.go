package gfx

import (
	"image"

	"tty8/carts"
)

// Map draws the cells of grid within region as sprites from sheet, with the region's top left
// corner at a point. It leaves out the sprites for which shown is false.
func (c *Canvas) Map(sheet, grid carts.Grid, region image.Rectangle, at image.Point, shown func(sprite byte) bool) {
	view := c.clip.Add(c.Camera).Sub(at)
	cells := Corners(cellAt(view.Min), cellAt(view.Max.Sub(image.Pt(1, 1)))).Add(region.Min)
	cells = cells.Intersect(region).Intersect(grid.Bounds())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		row := grid.Row(y)
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if shown(row[x]) {
				src := Box(SpriteAt(sheet, int(row[x])), image.Pt(SpriteSize, SpriteSize))
				c.Sprite(sheet, src, image.Pt(x, y).Sub(region.Min).Mul(SpriteSize).Add(at), Flip{})
			}
		}
	}
}

// cellAt returns the cell that holds a pixel. Division would round negative ones the wrong way.
func cellAt(pixel image.Point) image.Point {
	const shift = 3 // SpriteSize is 1<<3
	return image.Pt(pixel.X>>shift, pixel.Y>>shift)
}
