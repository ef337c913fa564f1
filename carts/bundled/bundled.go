// Package bundled holds the carts that are built into the binary: games, demos that each
// show a part of the API, and starters to make games from.
package bundled

import (
	"embed"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
)

//go:embed *.lua *.p8
var files embed.FS

// Names returns the names of the bundled carts, starters included, sorted.
func Names() []string {
	entries, _ := files.ReadDir(".") // an embedded root can always be read
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i], _, _ = format.CutEnding(entry.Name())
	}
	slices.Sort(names)
	return names
}

// Games returns the names of the bundled carts that are neither demos nor starters, sorted.
func Games() []string {
	return slices.DeleteFunc(Names(), func(name string) bool { return isStarter(name) || slices.Contains(Demos(), name) })
}

// Demos returns the names of the demos, the simplest to read first.
func Demos() []string { return []string{"whorl", "dunes", "balloons", "gem", "chimes"} }

// Open returns a fresh copy of the cart that [Names] calls name.
// The error for any other name wraps [fs.ErrNotExist].
func Open(name string) (*carts.Cart, error) {
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		if stem, _, _ := format.CutEnding(entry.Name()); stem == name {
			data, _ := files.ReadFile(entry.Name())
			return format.Decode(entry.Name(), data)
		}
	}
	return nil, fmt.Errorf("bundled cart %q: %w", name, fs.ErrNotExist)
}

// saveIDCall is how a bundled cart opens its saved progress.
var saveIDCall = regexp.MustCompile(`cartdata\("\w+"\)`)

// Copy is [Open] for a person who will make a game of their own from the cart. The copy has a new
// cartdata id or saveid, so that it shares no progress with the original or with another copy.
func Copy(name string) (*carts.Cart, error) {
	cart, err := Open(name)
	if err == nil {
		id := fmt.Sprintf("%s_%08x", name, rand.Uint32())
		cart.Code = saveIDCall.ReplaceAllLiteralString(cart.Code, `cartdata("`+id+`")`)
		cart.Code = strings.Replace(cart.Code, "-- script: lua\n", "-- script: lua\n-- saveid: "+id+"\n", 1)
	}
	return cart, err
}
