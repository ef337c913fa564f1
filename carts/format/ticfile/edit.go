package ticfile

// This file lets an editor reach the assets that a cart keeps among its Extras.

import (
	"fmt"
	"image"

	"tty8/carts"
)

func bankKinds() []kind {
	return append(editedKinds(), wavesChunk, soundsChunk, oldPatternsChunk, patternsChunk, tracksChunk)
}

// BankView returns a cart whose first bank is a copy of a later bank of another. A bank with no palette
// shows the colours of the first.
func BankView(cart *carts.Cart, bank int) *carts.Cart {
	var table chunks
	for _, k := range bankKinds() {
		table[k] = cart.Extra(int(k.in(bank)))
	}
	view := &carts.Cart{Name: cart.Name}
	table.setAssets(view)
	if trimmed(packPalette(view.Palette)) == "" {
		copy(view.Palette, cart.Palette)
	}
	return view
}

// BankPatch returns the patch that stores the differences between two versions of a [BankView].
func BankPatch(bank int, before, after *carts.Cart) carts.Patch {
	old, edited, extras := chunksOf(before), chunksOf(after), map[int]string{}
	for _, k := range bankKinds() {
		if old[k] != edited[k] {
			extras[int(k.in(bank))] = edited[k]
		}
	}
	return carts.Patch{Extras: extras}
}

// CoverPatch returns the patch that makes a picture a cart's cover, in the nearest of the cart's colours.
func CoverPatch(cart *carts.Cart, picture image.Image) carts.Patch {
	b := new(Bank)
	b.drawScreen(picture, cart.Palette)
	return carts.Patch{Extras: map[int]string{int(screenChunk): trimmed(b.Screen[:]), int(coverChunk): ""}}
}

// Records returns an extra as a list of records that can be merged one by one, and a name for it. A
// chunk that is not such a list has no records.
func Records(cart *carts.Cart, extra int) (records []string, name string) {
	k, bank := id(extra).kind(), id(extra).bank()
	name = "the " + k.String()
	if bank > 0 {
		name += fmt.Sprint(" of bank ", bank)
	}
	size := map[kind]int{
		tilesChunk: 1, spritesChunk: 1, mapChunk: 1, flagsChunk: 1, paletteChunk: 3,
		wavesChunk: waveSize, soundsChunk: soundSize, patternsChunk: rowSize, tracksChunk: frameSize,
	}[k]
	if size == 0 {
		return nil, name
	}
	b := new(Bank)
	if k == patternsChunk {
		b.load(oldPatternsChunk, cart.Extra(int(oldPatternsChunk.in(bank))))
	}
	b.load(k, cart.Extra(extra))
	for data := string(b.part(k)); data != ""; data = data[size:] {
		records = append(records, data[:size])
	}
	return records, name
}
