package scores

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
)

// cartFiles is a copy of a cart and of the files that it reads, on which runs can be replayed after it changes.
type cartFiles struct {
	Name       string            `json:"name"`
	Machine    string            `json:"machine"`
	Source     []byte            `json:"source"`
	Companions map[string][]byte `json:"companions,omitempty"`
}

func filesOf(cart *carts.Cart, machine *console.Machine) (cartFiles, error) {
	paths, _ := console.Companions(machine, cart)
	folder, err := format.EmbedFiles(cart.Folder, paths)
	return cartFiles{filepath.Base(cart.Name), machine.Name, cart.Source, folder.Embedded}, err
}

// hash identifies the files' contents, whatever their line ends.
func (f cartFiles) hash() string {
	sum := sha256.New()
	add := func(name string, data []byte) {
		data = bytes.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
		fmt.Fprintf(sum, "%q %d %s", name, len(data), data)
	}
	add(f.Machine, f.Source)
	for _, path := range slices.Sorted(maps.Keys(f.Companions)) {
		add(path, f.Companions[path])
	}
	return fmt.Sprintf("%.12x", sum.Sum(nil))
}

func (f cartFiles) decode() (*carts.Cart, error) {
	cart, err := format.Decode(f.Name, f.Source)
	if err != nil {
		return nil, err
	}
	cart.Machine, cart.Folder = f.Machine, carts.Folder{Embedded: f.Companions}
	return cart, nil
}
