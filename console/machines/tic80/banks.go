package tic80

// This file moves assets between the cart's banks and memory.

import (
	"bytes"

	"tty8/carts"
	"tty8/carts/format/ticfile"
	"tty8/console"
	"tty8/console/machines/tic80/audio"
	"tty8/lua"
)

// The parts of a bank, as sync's mask has them.
const (
	tilesPart = 1 << iota
	spritesPart
	mapPart
	soundsPart
	musicPart
	palettePart
	flagsPart
	screenPart
	allParts = 1<<iota - 1
)

// A region is some of a bank, and where it goes in memory.
type region struct {
	part    int
	address int
	data    []byte
}

// regions lists a bank's regions, except the palettes, which go to both video banks.
func regions(b *ticfile.Bank) []region {
	const half = len(b.Sheet) / 2
	return []region{
		{tilesPart, sheetAddress, b.Sheet[:half]},
		{spritesPart, sheetAddress + half, b.Sheet[half:]},
		{mapPart, mapAddress, b.Map[:]},
		{soundsPart, audio.WavesAddress, b.Waves[:]},
		{soundsPart, audio.SoundsAddress, b.Sounds[:]},
		{musicPart, audio.PatternsAddress, b.Patterns[:]},
		{musicPart, audio.TracksAddress, b.Tracks[:]},
		{flagsPart, flagsAddress, b.Flags[:]},
		{screenPart, 0, b.Screen[:]},
	}
}

func paletteOf(b *ticfile.Bank, video int) []byte {
	return b.Palettes[video*ticfile.PaletteSize:][:ticfile.PaletteSize]
}

func isBlank(data []byte) bool { return bytes.Count(data, []byte{0}) == len(data) }

func (m *machine) transfer(parts, bank int, toCart bool) {
	for _, r := range regions(&m.banks[bank]) {
		switch {
		case parts&r.part == 0:
		case toCart:
			m.load(r.data, r.address)
		default:
			m.store(r.address, r.data)
			m.sources[r.part] = byte(bank)
		}
	}
	for i := range m.videos {
		switch stored := paletteOf(&m.banks[bank], i); {
		case parts&palettePart == 0, i > 0 && isBlank(stored):
		case toCart:
			copy(stored, m.videos[i].palette())
		default:
			copy(m.videos[i].palette(), stored)
			m.sources[palettePart] = byte(bank)
		}
	}
}

func (m *machine) sync(t *lua.Thread) int {
	parts, bank := intArg(t, 1), intArg(t, 2)
	if bank < 0 || bank >= ticfile.BankCount {
		t.FailArg(2, "the banks are 0 to 7")
	}
	if parts == 0 {
		parts = allParts
	}
	m.transfer(parts&^m.synced, bank, t.Bool(3))
	m.synced |= parts
	return 0
}

// Edit changes the banks, and those parts of memory that came from a changed bank.
func (m *machine) Edit(before, after *carts.Cart) error {
	if err := ticfile.CheckAssets(after); err != nil {
		return err
	}
	oldBanks, newBanks := banksOf(before), banksOf(after)
	for bank := range m.banks {
		old, edited, kept := regions(&oldBanks[bank]), regions(&newBanks[bank]), regions(&m.banks[bank])
		for i, r := range kept {
			console.CopyChanges(r.data, old[i].data, edited[i].data)
			if int(m.sources[r.part]) == bank && r.part != screenPart {
				console.CopyChanges(m.ram[r.address:], old[i].data, edited[i].data)
			}
		}
		console.CopyChanges(m.banks[bank].Palettes[:], oldBanks[bank].Palettes[:], newBanks[bank].Palettes[:])
		for i := range m.videos {
			own := i
			if isBlank(paletteOf(&newBanks[bank], i)) {
				own = 0 // the second video bank starts with the first's colours
			}
			if int(m.sources[palettePart]) == bank {
				console.CopyChanges(m.videos[i].palette(), paletteOf(&oldBanks[bank], own), paletteOf(&newBanks[bank], own))
			}
		}
	}
	return nil
}
