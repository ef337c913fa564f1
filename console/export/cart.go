package export

import (
	"cmp"
	"context"
	"path/filepath"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/include"
	"tty8/console/export/cartridge"
	"tty8/console/machines"
)

func encodeCart(_ context.Context, job *Job) ([]byte, error) {
	cart, err := job.standalone()
	if err != nil {
		return nil, err
	}
	return format.Encode(cart)
}

func encodePicture(ctx context.Context, job *Job) ([]byte, error) {
	cart, design, err := job.designed(ctx)
	if err != nil {
		return nil, err
	}
	return format.EncodePicture(cart, cartridge.Enlarge(design.Draw()))
}

func encodePicoPicture(ctx context.Context, job *Job) ([]byte, error) {
	cart, design, err := job.designed(ctx)
	if err != nil {
		return nil, err
	}
	return format.EncodePicture(cart, design.Draw())
}

// designed returns the cart standing alone, and the cartridge to show it on.
func (j *Job) designed(ctx context.Context) (*carts.Cart, *cartridge.Design, error) {
	cart, err := j.standalone()
	if err != nil {
		return nil, nil, err
	}
	design := &cartridge.Design{Label: format.Label(cart), Machine: j.Machine.Title}
	if design.Label == nil || j.Ticks > 0 {
		if design.Label, err = j.label(ctx); err != nil {
			return nil, nil, err
		}
	}
	design.Title, design.Author = cart.Credits()
	name, _, _ := format.CutEnding(filepath.Base(j.Name))
	design.Title = cmp.Or(design.Title, name)
	return cart, design, nil
}

// standalone returns the cart under its new name, needing no other file and no --machine.
func (j *Job) standalone() (*carts.Cart, error) {
	cart := j.Cart.Clone()
	cart.Machine = j.Machine.Name
	if err := include.Flatten(cart); err != nil {
		return nil, err
	}
	cart.Name = j.Name
	if j.Lossy {
		format.AcceptLoss(cart)
	} else if err := format.CheckLoss(cart); err != nil {
		return nil, err
	}
	if format.IsOwn(cart) {
		cart.Code = machines.MissingHeader(cart.Code, j.Machine) + cart.Code
	}
	return cart, nil
}
