package art

import (
	"errors"
	"fmt"
	"image"
	"math"

	"tty8/carts"
)

var errFlipped = errors.New("flipped and rotated tiles are not supported: draw the tile that way on the sheet")

func (im *importer) beginMap() error {
	im.result.IsMap, im.result.Cells = true, newCells(carts.MapLayer(0), im.Target.Layers, im.Map)
	if im.Layer < 0 || im.Layer >= im.Target.Layers {
		return fmt.Errorf("the cart's map has no layer %d: its last is %d", im.Layer, im.Target.Layers-1)
	}
	if !im.Cell.In(image.Rectangle{Max: im.Map}) {
		return fmt.Errorf("cell %d,%d is outside the %dx%d map", im.Cell.X, im.Cell.Y, im.Map.X, im.Map.Y)
	}
	return nil
}

// setCell puts a sprite at a cell of the imported map. An empty cell may be outside the cart's.
func (im *importer) setCell(layer int, cell image.Point, sprite int) error {
	cell = cell.Add(im.Cell)
	switch {
	case sprite == 0:
	case sprite > math.MaxUint8:
		return fmt.Errorf("sprite %d does not fit in a cell, which holds 0 to %d", sprite, math.MaxUint8)
	case !cell.In(image.Rectangle{Max: im.Map}):
		return fmt.Errorf("a tile at %d,%d is outside the %dx%d map", cell.X, cell.Y, im.Map.X, im.Map.Y)
	default:
		im.result.Cells.set(carts.Spot{Surface: carts.MapLayer(layer), Point: cell}, byte(sprite))
	}
	return nil
}

// finishMap empties the cells that have no tile in the area and layers that the imported map covers.
func (im *importer) finishMap(area image.Rectangle, layers int) {
	area = area.Add(im.Cell).Intersect(image.Rectangle{Max: im.Map})
	var highest byte
	for layer := range layers {
		for cell := range points(area) {
			spot := carts.Spot{Surface: carts.MapLayer(im.Layer + layer), Point: cell}
			sprite := im.result.Cells.at(spot)
			im.result.Cells.set(spot, sprite)
			highest = max(highest, sprite)
		}
	}
	if int(highest) >= im.sprites() {
		im.note("Tile %d has no sprite: the sheet ends at %d.", highest, im.sprites()-1)
	}
	im.result.Summary = fmt.Sprintf("%dx%d cells at %d,%d", area.Dx(), area.Dy(), area.Min.X, area.Min.Y)
	if layers > 1 {
		im.result.Summary += fmt.Sprintf(" in %d layers", layers)
	}
}
