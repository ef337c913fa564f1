package export

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"tty8/carts"
	"tty8/carts/cartfile"
	"tty8/carts/include"
	"tty8/carts/p8file"
	"tty8/carts/p8scii"
	"tty8/console/export/cartridge"
	"tty8/console/machines"
)

// A LossError is the refusal of a conversion that would drop something, unless the job is Lossy.
type LossError struct {
	Name  string
	Parts []string
}

func (e *LossError) Error() string {
	return fmt.Sprintf("%s: this format would drop %s", e.Name, strings.Join(e.Parts, ", and "))
}

func encodeCart(_ context.Context, job *Job) ([]byte, error) {
	cart, err := job.standalone()
	if err != nil {
		return nil, err
	}
	return cartfile.Encode(cart)
}

func encodePicture(ctx context.Context, job *Job) ([]byte, error) {
	cart, err := job.standalone()
	if err != nil {
		return nil, err
	}
	design := cartridge.Design{Label: cartfile.Label(cart), Machine: job.Machine.Title}
	if design.Label == nil || job.Ticks > 0 {
		if design.Label, err = job.label(ctx); err != nil {
			return nil, err
		}
	}
	design.Title, design.Author = cart.Credits()
	name, _, _ := cartfile.CutEnding(filepath.Base(job.Name))
	design.Title = cmp.Or(design.Title, name)
	if cart.Machine != p8file.Machine {
		return cartfile.EncodePicture(cart, cartridge.Enlarge(design.Draw()))
	}
	if job.Lossy { // a character that PICO-8 lacks becomes the bytes that it runs as
		cart.Code = p8scii.Decode(p8scii.Encode(cart.Code))
	}
	return cartfile.EncodePicture(cart, design.Draw())
}

// standalone returns the cart under its new name, needing no other file and no --machine.
func (j *Job) standalone() (*carts.Cart, error) {
	cart := j.Cart.Clone()
	cart.Machine = j.Machine.Name
	if err := include.Flatten(cart); err != nil {
		return nil, err
	}
	if cart.Name = j.Name; !j.Lossy {
		if lost := cartfile.Losses(cart); len(lost) > 0 {
			return nil, &LossError{j.Name, lost}
		}
	}
	if cartfile.IsOwn(cart) {
		read, err := machines.For(&carts.Cart{Code: cart.Code, Machine: cart.Header("machine")})
		if err != nil || read.Name != cart.Machine {
			cart.Code = "-- machine: " + cart.Machine + "\n" + cart.Code
		}
	}
	return cart, nil
}
