package document

import "tty8/console"

// ApplyLinked changes assets to those from the files that the cart names. That is not the person's
// edit, so it is not in the history. It reports whether anything changed.
func (d *Document) ApplyLinked(linked console.LinkedArt) bool {
	patch := linked.Restore(d.assets)
	if mirror := d.machine.Mirror; mirror != nil {
		patch.Merge(mirror(d.assets, patch))
	}
	changes, _ := d.assets.Changes(patch)
	d.apply(changes)
	return !changes.Empty()
}
