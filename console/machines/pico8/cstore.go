package pico8

// This file keeps the data that cstore writes in a save.
//
// A save has two halves, each as long as a cart's data: the stored data XOR the file's, and then the
// file's data at that time. So a later edit of the file shows, and all else that was stored stays.

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"path"
	"path/filepath"
	"strings"

	"tty8/carts"
	"tty8/carts/format/p8file"
	"tty8/carts/format/p8scii"
	"tty8/console"
)

const cstoreSize = 2 * p8file.ROMSize

func cstoreID(host *console.Host, cart *carts.Cart) string {
	return host.FileSave("pico8-cart", filepath.Join(cart.Folder.Subfolder, filepath.Base(cart.Name)))
}

// blankSibling returns the cart for a name that has no file.
func blankSibling(name string) *carts.Cart {
	name = path.Join(".", strings.ReplaceAll(p8scii.Decode(strings.TrimPrefix(name, "#")), `\`, "/"))
	if !isCartName(name) {
		name += ".p8"
	}
	return &carts.Cart{Name: name, Machine: p8file.Machine, Folder: carts.Folder{Subfolder: path.Dir(name)}}
}

// storedROM returns a cart's data, with what cstore has written to it.
func storedROM(host *console.Host, cart *carts.Cart) ([]byte, error) {
	id, rom := cstoreID(host, cart), p8file.ROM(cart)
	if !host.HasSave(id) {
		return migrateROM(host, cart, rom)
	}
	save, err := host.OpenSave(id, cstoreSize)
	if err != nil {
		return nil, err
	}
	changes, before := save[:p8file.ROMSize], save[p8file.ROMSize:]
	for i, change := range changes {
		edited := rom[i] ^ before[i]
		if i < p8file.MapAddress { // two pixels, of which only one may have been edited
			rom[i] ^= unlessEdited(change, edited, 0x0f) | unlessEdited(change, edited, 0xf0)
		} else {
			rom[i] ^= unlessEdited(change, edited, 0xff)
		}
	}
	return rom, nil
}

func unlessEdited(change, edited, mask byte) byte {
	if edited&mask != 0 {
		return 0
	}
	return change & mask
}

// storeROM keeps rom as a cart's data.
func storeROM(host *console.Host, cart *carts.Cart, rom []byte) error {
	id := cstoreID(host, cart)
	if _, err := host.OpenSave(id, cstoreSize); err != nil {
		return err
	}
	save := append(make([]byte, p8file.ROMSize), p8file.ROM(cart)...)
	for i, b := range rom {
		save[i] = b ^ save[p8file.ROMSize+i]
	}
	host.Save(id, save, 1)
	return nil
}

// migrateROM converts a save in the first layout, which is all of the data under the file's name and
// checksum, and returns that data. If there is no such save, it returns rom.
func migrateROM(host *console.Host, cart *carts.Cart, rom []byte) ([]byte, error) {
	const longest = 48
	name, _, _ := strings.Cut(strings.ToLower(filepath.Base(cart.Name)), ".p8")
	id := fmt.Sprintf("pico8-cart-%s-%08x", name[:min(len(name), longest)], crc32.ChecksumIEEE(rom))
	if !host.HasSave(id) {
		return rom, nil
	}
	rom, err := host.OpenSave(id, p8file.ROMSize)
	if err != nil {
		return nil, err
	}
	return rom, storeROM(host, cart, rom)
}

// stored is the machine's [console.Machine.Stored].
func stored(host *console.Host, file string) (*carts.Cart, error) {
	cart := host.Cart
	if file != "" {
		name := p8scii.Encode(file)
		sibling, err := openSibling(cart, name)
		if err != nil {
			return nil, err
		}
		cart = cmp.Or(sibling, blankSibling(name))
	}
	rom, err := storedROM(host, cart)
	if err != nil {
		return nil, err
	}
	if !host.HasSave(cstoreID(host, cart)) {
		return nil, fmt.Errorf("nothing has been stored in %s", cart.Name)
	}
	cart, data := cart.Clone(), p8file.FromROM(rom)
	cart.Sheet, cart.Flags, cart.Maps, cart.Sounds, cart.Music = data.Sheet, data.Flags, data.Maps, data.Sounds, data.Music
	return cart, nil
}
