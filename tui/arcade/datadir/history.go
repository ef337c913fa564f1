package datadir

import (
	"path/filepath"

	"tty8/console/catalog"
)

// History returns the file of the person's recent and favourite carts.
func (p *Person) History() catalog.History {
	return catalog.History{Path: filepath.Join(p.dir, "lobby.json"), Write: p.writeAutomatic}
}
