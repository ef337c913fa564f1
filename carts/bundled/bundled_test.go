package bundled_test

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

	"tty8/carts/bundled"
	"tty8/carts/format"
)

func TestEveryNameOpens(t *testing.T) {
	names := bundled.Names()
	if !slices.Contains(names, "bro") || !slices.IsSorted(names) {
		t.Fatalf("Names() = %q, want a sorted list with bro in it", names)
	}
	for _, name := range names {
		cart, err := bundled.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if want := name + format.Ending(cart); cart.Name != want {
			t.Errorf("Open(%q).Name = %q, want %q", name, cart.Name, want)
		}
	}
}

func TestUnknownNameDoesNotExist(t *testing.T) {
	for _, name := range []string{"", "nope", "bro.lua", "./bro", "../bundled/bro"} {
		if _, err := bundled.Open(name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("Open(%q) gave %v, want fs.ErrNotExist", name, err)
		}
	}
}
