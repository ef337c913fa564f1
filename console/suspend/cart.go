package suspend

import (
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts/format"
)

// A Cart says how to find a game's cart again.
type Cart struct {
	Title   string `json:"title"`
	Owner   string `json:"owner"`   // as in a catalog
	Section string `json:"section"` // the label of a server's folder
	File    string `json:"file"`    // within that; else a bundled cart's name, or an absolute path
	Name    string `json:"name"`    // as the cart knew it, which its error messages and loads depend on
	Machine string `json:"machine"` // if the player chose one
}

// SameFile reports whether two games are of one cart.
func (c Cart) SameFile(other Cart) bool {
	return c.Owner == other.Owner && c.Section == other.Section && c.File == other.File
}

// IsCalled reports whether a name that the player has typed is the cart's title, path or file name,
// with or without its ending.
func (c Cart) IsCalled(name string) bool {
	base := filepath.Base(c.File)
	bare, _, _ := format.CutEnding(c.File)
	path, _ := filepath.Abs(name)
	return path == c.File || slices.ContainsFunc([]string{c.Title, c.File, base, bare, filepath.Base(bare)}, func(own string) bool {
		return strings.EqualFold(own, name)
	})
}
