package player

import "tty8/carts"

// Rerun starts a new version of the cart from its beginning. It may be called from any goroutine.
func (p *Player) Rerun(cart *carts.Cart) { p.seat.Room.Rerun(cart) }
