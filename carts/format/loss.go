package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/carts/format/p8scii"
	"tty8/carts/format/ticfile"
)

// A LossError says what a file's format has no place for.
type LossError struct {
	Name  string
	Parts []string
}

func (e *LossError) Error() string {
	return fmt.Sprintf("%s: this format would drop %s", e.Name, strings.Join(e.Parts, ", and "))
}

// CheckLoss returns a *[LossError] if [Encode] would leave out a part of a cart or its source, or
// needs [AcceptLoss] first. Whatever a cart cannot do without, Encode itself refuses to leave out.
func CheckLoss(cart *carts.Cart) error {
	if lost := losses(cart); len(lost) > 0 {
		return &LossError{cart.Name, lost}
	}
	return nil
}

// CheckRewriteLoss is [CheckLoss] for [Rewrite].
func CheckRewriteLoss(cart *carts.Cart) error {
	if lost := losses(namedAsRead(cart)); len(lost) > 0 {
		return &LossError{cart.Name, lost}
	}
	return nil
}

// AcceptLoss makes a cart fit the format of its Name: in a PICO-8 picture, a character that PICO-8
// lacks becomes the bytes that it runs as.
func AcceptLoss(cart *carts.Cart) {
	if cart.Machine == p8file.Machine && extension(cart.Name) == PictureEnding {
		cart.Code = p8scii.Decode(p8scii.Encode(cart.Code))
	}
}

func losses(cart *carts.Cart) (lost []string) {
	ext, isPico := extension(cart.Name), cart.Machine == p8file.Machine
	fromP8 := isPico && p8file.IsText(picoText(cart.Source))
	switch {
	case IsOwn(cart):
		return nil
	case !isPico && ext != ticEnding && ext != PictureEnding:
		lost = ticfile.LostInText(cart)
	case !isPico:
	case ext == picoEnding || ext == PictureEnding || fromP8 && ext != TextEnding:
		lost = lostInPico(cart)
	case fromP8 && strings.EqualFold(cart.Header("machine"), p8file.Machine): // it becomes tty8's text
		if Label(cart) != nil {
			lost = []string{"the label"}
		}
		return append(lost, p8file.LostInPNG(picoText(cart.Source))...)
	default:
		return nil
	}
	if slices.ContainsFunc(sourceFile(cart).blocks, block.hasRemarks) {
		lost = append(lost, "the remarks in the tty8: blocks")
	}
	return lost
}

func lostInPico(cart *carts.Cart) (lost []string) {
	if extension(cart.Name) == PictureEnding {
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
