package export

import (
	"cmp"
	"context"
	"image"
	"path/filepath"
	"strings"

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
		for _, line := range console.SizeReport(job.Machine, cart) {
			job.note(line)
		}
		if f.Kind != format.Picture {
			return format.Encode(cart)
		}
		label := format.Label(cart)
		if label == nil || job.Ticks > 0 {
			if label, err = job.label(ctx); err != nil {
				return nil, err
			}
		}
		picture := drawCartridge(cart, job.Machine, label)
		if !f.FixedSize {
			picture = cartridge.Enlarge(picture)
		}
		return format.EncodePicture(cart, picture)
	}}
}

// LabelPatch returns the patch that makes a frame a cart's label.
func LabelPatch(cart *carts.Cart, machine *console.Machine, frame *console.Frame) carts.Patch {
	label := frame.Image()
	return format.LabelPatch(cart, label, cartridge.Enlarge(drawCartridge(cart, machine, label)))
}

// drawCartridge returns the picture for a picture cart.
func drawCartridge(cart *carts.Cart, machine *console.Machine, label image.Image) *image.NRGBA {
	design := &cartridge.Design{Label: label, Machine: machine.Title}
	design.Title, design.Author = cart.Credits()
	name, _, _ := format.CutEnding(filepath.Base(cart.Name))
	design.Title = cmp.Or(design.Title, name)
	return design.Draw()
}

// standalone returns a copy of the cart under its new name, with its other code files inlined and its machine named.
func (j *Job) standalone() (*carts.Cart, error) {
	cart := j.Cart.Clone()
	cart.Machine = j.Machine.Name
	if err := console.Flatten(j.Machine, cart); err != nil {
		return nil, err
	}
	if found, missing := console.Companions(j.Machine, cart); len(found)+len(missing) > 0 {
		j.note("The cart also asks for what this file does not hold: " + strings.Join(append(found, missing...), ", "))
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
