package gfx

import (
	"fmt"
	"image"
	"slices"

	"tty8/carts"
)

// Art is where a machine keeps a cart's pictures.
type Art struct {
	Sheet carts.Grid
	Maps  []carts.Grid // layers
	Flags []byte       // eight for each sprite
}

// Load copies a cart's pictures into art that is blank, or says which of them does not fit.
func (a Art) Load(cart *carts.Cart) error {
	if err := loadGrid("sheet", a.Sheet, cart.Sheet); err != nil {
		return err
	}
	for i, layer := range cart.Maps {
		if layer.Extent() == (image.Point{}) {
			continue
		}
		if i >= len(a.Maps) {
			return fmt.Errorf("the map has %d layers, but this machine has %d", i+1, len(a.Maps))
		}
		if err := loadGrid("map", a.Maps[i], layer); err != nil {
			return err
		}
	}
	n := copy(a.Flags, cart.Flags)
	if i := slices.IndexFunc(cart.Flags[n:], func(flags byte) bool { return flags != 0 }); i >= 0 {
		return fmt.Errorf("sprite %d has flags, but this machine has %d sprites", n+i, n)
	}
	return nil
}

func loadGrid(name string, dst, src carts.Grid) error {
	if used := src.Extent(); used.X > dst.Width || used.Y > dst.Height {
		return fmt.Errorf("the %s needs %dx%d, but this machine has %dx%d", name, used.X, used.Y, dst.Width, dst.Height)
	}
	dst.CopyFrom(src)
	return nil
}
