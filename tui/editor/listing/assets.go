package listing

import (
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console"
)

// ExtractAssets returns a copy of base with the code in text, and with any assets in text in place of base's.
// parts names those assets.
func ExtractAssets(text string, base *carts.Cart) (cart *carts.Cart, parts []string, err error) {
	cart = base.Clone()
	cart.Code = text
	if found, err := format.ExtractSections(cart); found {
		return cart, []string{"assets"}, err
	}
	found, err := decodeBlocks(text)
	if found == nil {
		return cart, nil, err
	}
	cart.Code = found.Code
	if found.Sheet.Width > 0 {
		cart.Sheet, parts = found.Sheet, append(parts, "sprites")
	}
	if slices.ContainsFunc(found.Palette, carts.Color.IsChosen) && format.UsesOwnFormats(cart) {
		cart.Palette, parts = found.Palette, append(parts, "palette")
	}
	if found.Flags != nil {
		cart.Flags, parts = found.Flags, append(parts, "flags")
	}
	if found.Maps != nil {
		cart.Maps, parts = found.Maps, append(parts, "map")
	}
	if found.Sounds != nil {
		cart.Sounds, parts = found.Sounds, append(parts, "sounds")
	}
	if found.Music != nil {
		cart.Music, parts = found.Music, append(parts, "music")
	}
	return cart, parts, nil
}

// decodeBlocks returns text as a cart, or nil if it has no data blocks.
func decodeBlocks(text string) (*carts.Cart, error) {
	if !strings.Contains(strings.ToLower(text), "tty8:") {
		return nil, nil
	}
	cart, err := format.Decode("pasted text", []byte(text))
	if err != nil || strings.TrimSpace(cart.Code) == strings.TrimSpace(text) {
		return nil, err
	}
	return cart, nil
}

// IsStamp reports whether text is only a region of a sheet or a map, as the Sprites and Map panes copy
// it, and of which surface.
func IsStamp(text string, machine *console.Machine) (carts.Surface, bool) {
	cart, _ := decodeBlocks(text)
	if cart == nil {
		return 0, false
	}
	surface, full, alone := carts.Sheet, machine.Sheet, &carts.Cart{Sheet: cart.Sheet}
	if len(cart.Maps) == 1 {
		surface, full, alone = carts.MapLayer(0), machine.Map, &carts.Cart{Maps: cart.Maps}
	}
	grid := cart.Grid(surface)
	return surface, cart.Equal(alone) && grid.Width > 0 && (grid.Width < full.X || grid.Height < full.Y)
}

// Overwrites reports whether changing one cart's assets to another's would lose any that are not blank.
func Overwrites(before, after *carts.Cart) bool {
	lost := &carts.Cart{}
	lost.Apply(carts.Diff(after, before))
	return !lost.Equal(&carts.Cart{})
}

// DefaultCart returns a cart with no code and the machine's default assets.
func DefaultCart(machine *console.Machine) *carts.Cart {
	return withDefaultAssets(&carts.Cart{Machine: machine.Name}, machine)
}

func withDefaultAssets(cart *carts.Cart, machine *console.Machine) *carts.Cart {
	if machine.InitCart != nil {
		machine.InitCart(cart)
	}
	return cart
}
