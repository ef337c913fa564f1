package cartfile

import (
	"errors"
	"fmt"
	"slices"

	"tty8/carts"
	"tty8/carts/p8file"
	"tty8/carts/ticfile"
)

// Losses names the parts of a cart and its source that the format of its Name has no place for,
// and that the cart could do without. Whatever else does not fit, [Encode] refuses.
func Losses(cart *carts.Cart) (lost []string) {
	ext := extension(cart.Name)
	switch {
	case cart.Machine == ticfile.Machine && ext == TextEnding:
		return ticfile.LostInText(cart)
	case cart.Machine != p8file.Machine || ext == TextEnding:
		return nil
	case ext == PictureEnding:
		lost = p8file.LostInPNG(picoText(cart.Source))
		if bad, ok := errors.AsType[*carts.LineError](p8file.CheckCharacters(cart)); ok {
			lost = append(lost, fmt.Sprintf("the characters that PICO-8 lacks (line %d: %v)", bad.Line, bad.Err))
		}
	}
	kept := p8file.FromROM(p8file.ROM(cart))
	if !covers(kept.Sheet, cart.Sheet) {
		lost = append(lost, "the pixels that do not fit PICO-8's sheet")
	}
	for i, layer := range cart.Maps {
		if !covers(kept.Grid(carts.MapLayer(i)), layer) {
			lost = append(lost, fmt.Sprintf("the cells of map layer %d that do not fit PICO-8's map", i))
		}
	}
	if slices.ContainsFunc(cart.Flags[min(len(cart.Flags), len(kept.Flags)):], func(flags byte) bool { return flags != 0 }) {
		lost = append(lost, fmt.Sprintf("the flags past sprite %d", len(kept.Flags)-1))
	}
	if len(cart.Palette)+len(cart.Extras) > 0 {
		lost = append(lost, "another machine's palette and sound")
	}
	return lost
}

// covers reports whether a grid has every cell of another that is not 0.
func covers(g, other carts.Grid) bool {
	for i, cell := range other.Cells {
		if cell != 0 && g.At(i%other.Width, i/other.Width) != cell {
			return false
		}
	}
	return true
}
