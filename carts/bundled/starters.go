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

// nativeBlank is also how the name of every other machine's blank ends.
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

// Blank returns the blank starter of a machine, if one is named; else the first whose cart can be
// saved as a file, if one is named; else the native one.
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
		if _, err := format.Encode(cart); strings.EqualFold(cart.Machine, machine) && machine != "" || machine == "" && err == nil {
			return cart, nil
		}
	}
	return Open(nativeBlank)
}

func isStarter(name string) bool {
	return slices.ContainsFunc(Starters(), func(s StarterInfo) bool { return s.Name == name })
}
