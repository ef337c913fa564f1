package bundled

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
)

// nativeBlank names the default machine's empty starter. The names of the others end in it.
const nativeBlank = "blank"

// StarterInfo names a cart that is meant to be copied and changed.
type StarterInfo struct {
	Name  string // as [Starter] and [Open] take it
	Title string // as a menu shows it
}

// Starters returns the starters in the order of a menu, the simplest first.
func Starters() []StarterInfo {
	return []StarterInfo{
		{"blank", "O8 blank"},
		{"platformer", "O8 platformer"},
		{"o16-blank", "O16 blank"},
		{"adventure", "O16 adventure"},
		{"o32-blank", "O32 blank"},
		{"collect3d", "O32 3D collection"},
		{"pico8-blank", "PICO-8 blank"},
		{"endless", "PICO-8 endless scroller"},
		{"tic80-blank", "TIC-80 blank"},
		{"tic-platformer", "TIC-80 platformer"},
		{"naucto-blank", "Naucto blank"},
		{"naucto-platformer", "Naucto platformer"},
	}
}

// StarterGames returns the names of the starters that are not blanks, in the same order.
func StarterGames() (names []string) {
	for _, starter := range Starters() {
		if !strings.HasSuffix(starter.Name, nativeBlank) {
			names = append(names, starter.Name)
		}
	}
	return names
}

// Starter returns a starter as a new cart: see [Copy]. The error for any other name wraps [fs.ErrNotExist].
func Starter(name string) (*carts.Cart, error) {
	if !isStarter(name) {
		return nil, fmt.Errorf("starter %q: %w", name, fs.ErrNotExist)
	}
	return Copy(name)
}

// Blank returns a machine's empty starter. If machine is "", it returns the first one that can be
// saved under the name file. The fallback is the default machine's.
func Blank(machine, file string) (*carts.Cart, error) {
	for _, starter := range Starters() {
		if !strings.HasSuffix(starter.Name, nativeBlank) {
			continue
		}
		cart, err := Open(starter.Name)
		if err != nil {
			return nil, err
		}
		cart.Name = cmp.Or(file, cart.Name)
		if machine != "" {
			if strings.EqualFold(cart.Machine, machine) {
				return cart, nil
			}
		} else if _, err := format.Encode(cart); err == nil {
			return cart, nil
		}
	}
	return Open(nativeBlank)
}

func isStarter(name string) bool {
	return slices.ContainsFunc(Starters(), func(s StarterInfo) bool { return s.Name == name })
}
