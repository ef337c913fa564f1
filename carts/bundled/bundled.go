// Package bundled holds the carts that are built into the binary: games, and starters to make
// games from.
package bundled

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/cartfile"
)

const extension = ".lua"

//go:embed *.lua
var files embed.FS

// Names returns the names of the bundled carts, starters included, sorted.
func Names() []string {
	entries, _ := files.ReadDir(".") // an embedded root can always be read
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), extension)
	}
	slices.Sort(names)
	return names
}

// Games returns the names of the bundled carts that are not starters, sorted.
func Games() []string { return slices.DeleteFunc(Names(), isStarter) }

// Open returns a fresh copy of the cart that [Names] calls name.
// The error for any other name wraps [fs.ErrNotExist].
func Open(name string) (*carts.Cart, error) {
	data, err := files.ReadFile(name + extension)
	if err != nil {
		return nil, fmt.Errorf("bundled cart %q: %w", name, fs.ErrNotExist)
	}
	return cartfile.Decode(name+extension, data)
}
