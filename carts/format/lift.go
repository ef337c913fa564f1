package format

import (
	"errors"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/carts/format/ticfile"
)

// LiftSections makes assets of any sections of its machine's own text format that are in a cart's
// code, and reports whether there were some. Its errors are of type *[Error].
func LiftSections(cart *carts.Cart) (found bool, err error) {
	switch {
	case p8file.IsText(cart.Code):
		err = liftP8(cart)
	case cart.Machine == ticfile.Machine && ticfile.HasSections(cart.Code):
		err = ticfile.LiftSections(cart)
	default:
		return false, nil
	}
	if err != nil {
		return true, placed(cart.Name, err)
	}
	return true, nil
}

// liftP8 makes a cart of the .p8 file that is its code.
func liftP8(cart *carts.Cart) error {
	if cart.Machine != p8file.Machine {
		return errors.New("this code is a whole PICO-8 file: begin a PICO-8 cart, and paste it there")
	}
	whole, err := p8file.DecodeText(cart.Code)
	if err == nil {
		whole.Name, whole.Folder, whole.Source = cart.Name, cart.Folder, cart.Source
		*cart = *whole
	}
	return err
}
