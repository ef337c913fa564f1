package export

import (
	"context"

	"tty8/carts/cartfile"
)

func encodeCart(_ context.Context, job *Job) ([]byte, error) {
	cart := job.Cart.Clone()
	cart.Name = job.Name
	return cartfile.Encode(cart)
}
