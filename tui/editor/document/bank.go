package document

import (
	"tty8/carts"
)

// Bank returns the number of the set of assets that is being edited.
func (d *Document) Bank() int { return d.bank }

// SetBank chooses one of the machine's banks to edit. It does not change the cart.
func (d *Document) SetBank(bank int) {
	if bank != d.bank {
		d.Break()
		d.showBank(bank)
	}
}

func (d *Document) showBank(bank int) {
	d.bank, d.view = bank, nil
	if bank > 0 {
		d.view = d.machine.Banks.View(d.assets, bank)
	}
	d.readPalette()
	d.assetRevision++
}

// A change is a patch of [Document.Assets], and its inverse.
type change struct{ redo, undo carts.Patch }

// applyInBank applies a patch of the whole cart, and shows the bank that it changes.
func (d *Document) applyInBank(patch carts.Patch, bank int) (c change) {
	if patch.Empty() {
		return c
	}
	d.SetBank(bank)
	before := d.view
	if before == nil {
		c.redo, c.undo = d.assets.Changes(patch)
	}
	d.apply(patch)
	if before != nil {
		c.redo, c.undo = before.Changes(carts.Diff(before, d.view))
	}
	return c
}

// firstExtra returns the first byte that differs in the extras. An extra goes on with zeros.
func (c change) firstExtra() Place {
	n := minKey(c.redo.Extras)
	size := max(len(c.redo.Extras[n]), len(c.undo.Extras[n]))
	after, before := make([]byte, size), make([]byte, size)
	copy(after, c.redo.Extras[n])
	copy(before, c.undo.Extras[n])
	offset := 0
	for offset < size-1 && after[offset] == before[offset] {
		offset++
	}
	return Place{Part: Extra, Number: n, Offset: offset}
}

// stringBytes returns the size of a patch's extras and label.
func stringBytes(patch carts.Patch) (size int) {
	for _, extra := range patch.Extras {
		size += len(extra)
	}
	if patch.Label != nil {
		size += len(patch.Label.Image) + len(patch.Label.Cartridge)
	}
	return size
}
