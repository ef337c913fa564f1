package export

import (
	"cmp"
	"context"
	"image"
	"path/filepath"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export/cartridge"
	"tty8/console/machines"
)

func fromCartFormat(f format.Format) Format {
	return Format{Ending: f.Ending, Title: f.Title, Encode: func(ctx context.Context, job *Job) ([]byte, error) {
		cart, err := job.standalone()
		if err != nil {
			return nil, err
		}
		if f.Kind != format.Picture {
			return format.Encode(cart)
		}
		picture, err := job.drawCartridge(ctx, cart)
		if err != nil {
			return nil, err
		}
		if !f.FixedSize {
			picture = cartridge.Enlarge(picture)
		}
		return format.EncodePicture(cart, picture)
	}}
}

// drawCartridge returns the picture for a picture cart. It runs the cart if that has no label.
func (j *Job) drawCartridge(ctx context.Context, cart *carts.Cart) (picture *image.NRGBA, err error) {
	design := &cartridge.Design{Label: format.Label(cart), Machine: j.Machine.Title}
	if design.Label == nil || j.Ticks > 0 {
		if design.Label, err = j.label(ctx); err != nil {
			return nil, err
		}
	}
	design.Title, design.Author = cart.Credits()
	name, _, _ := format.CutEnding(filepath.Base(j.Name))
	design.Title = cmp.Or(design.Title, name)
	return design.Draw(), nil
}

// standalone returns a copy of the cart under its new name, with its other code files inlined and its machine named.
func (j *Job) standalone() (*carts.Cart, error) {
	cart := j.Cart.Clone()
	cart.Machine = j.Machine.Name
	if err := console.Flatten(j.Machine, cart); err != nil {
		return nil, err
	}
	cart.Name = j.Name
	if j.Lossy {
		format.AcceptLoss(cart)
	} else if err := format.CheckLoss(cart); err != nil {
		return nil, err
	}
	if format.UsesOwnFormats(cart) {
		cart.Code = machines.MissingHeader(cart.Code, j.Machine) + cart.Code
	}
	return cart, nil
}
