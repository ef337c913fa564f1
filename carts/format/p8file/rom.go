// Package p8file reads and writes PICO-8's cart files, text and picture.
//
// Both hold the same thing besides code: an image of the first 0x4300 bytes of memory. [ROM] and
// [FromROM] convert between that and a cart's assets without losing a bit, as carts keep data of
// their own in any part of it.
package p8file

import (
	"encoding/binary"
	"image"

	"tty8/carts"
)

// Machine is the name of the machine that these carts are for.
const Machine = "pico8"

// Where each part starts in the ROM.
const (
	SheetAddress  = 0x0000
	SharedAddress = 0x1000 // the lower halves of both the sheet and the map
	MapAddress    = 0x2000
	FlagsAddress  = 0x3000
	MusicAddress  = 0x3100
	SoundsAddress = 0x3200
	ROMSize       = 0x4300
)

// The sizes of things.
const (
	SheetSide           = 128
	MapWidth, MapHeight = 128, 64
	SoundSize           = 2*carts.MaxNotes + 4
	DefaultSpeed        = 16
)

// An empty pattern holds silentChannel plus the channel's number in each channel.
const silentChannel, mutedBit = 0x41, 0x40

// ROM returns a cart's assets as they lie in memory. The shared part comes from the sheet.
func ROM(cart *carts.Cart) []byte {
	rom := make([]byte, ROMSize)
	for i := range MapAddress {
		x, y := i*2%SheetSide, i*2/SheetSide
		rom[i] = cart.Sheet.At(x, y)&15 | cart.Sheet.At(x+1, y)<<4
	}
	for i := range FlagsAddress - MapAddress {
		rom[MapAddress+i] = cart.Grid(carts.MapLayer(0)).At(i%MapWidth, i/MapWidth)
	}
	copy(rom[FlagsAddress:MusicAddress], cart.Flags)
	for n := range carts.MaxPatterns {
		putPattern(rom[MusicAddress+n*carts.Channels:], cart.Pattern(n))
	}
	for n := range carts.MaxSounds {
		putSound(rom[SoundsAddress+n*SoundSize:], cart.Sound(n))
	}
	return rom
}

// FromROM returns a cart with no code, whose assets are those in rom.
func FromROM(rom []byte) *carts.Cart {
	cells := carts.NewGrid(MapWidth, MapHeight)
	copy(cells.Cells[copy(cells.Cells, rom[MapAddress:FlagsAddress]):], rom[SharedAddress:MapAddress])
	cart := &carts.Cart{
		Machine: Machine,
		Sheet:   carts.NewGrid(SheetSide, SheetSide),
		Maps:    []carts.Grid{cells},
		Flags:   append([]byte(nil), rom[FlagsAddress:MusicAddress]...),
	}
	for i, pair := range rom[:MapAddress] {
		cart.Sheet.Cells[2*i], cart.Sheet.Cells[2*i+1] = pair&15, pair>>4
	}
	for n := range carts.MaxPatterns {
		cart.Music = append(cart.Music, PatternAt(rom[MusicAddress+n*carts.Channels:]))
	}
	for n := range carts.MaxSounds {
		cart.Sounds = append(cart.Sounds, soundAt(rom[SoundsAddress+n*SoundSize:]))
	}
	return cart
}

// Mirror returns what else must change with a patch, as the sheet and the map share their lower halves.
func Mirror(cart *carts.Cart, patch carts.Patch) carts.Patch {
	const half = SheetSide * SheetSide / 2 // pixels
	more := carts.Patch{Cells: map[carts.Spot]byte{}}
	pixel := func(i int) carts.Spot {
		return carts.Spot{Surface: carts.Sheet, Point: image.Pt(i%SheetSide, i/SheetSide)}
	}
	patched := func(spot carts.Spot) byte {
		if v, ok := patch.Cells[spot]; ok {
			return v
		}
		return cart.Sheet.At(spot.X, spot.Y)
	}
	for spot, v := range patch.Cells {
		if i := spot.Y*SheetSide + spot.X; spot.Surface == carts.Sheet && i >= half {
			cell := carts.Spot{Surface: carts.MapLayer(0), Point: image.Pt(i/2%MapWidth, i/2/MapWidth)}
			more.Cells[cell] = patched(pixel(i&^1))&15 | patched(pixel(i|1))<<4
		} else if spot.Surface != carts.Sheet && 2*i >= half {
			left, right := pixel(2*i), pixel(2*i+1)
			_, hasLeft := patch.Cells[left]
			if _, hasRight := patch.Cells[right]; !hasLeft && !hasRight { // if the patch changes both, the sheet wins
				more.Cells[left], more.Cells[right] = v&15, v>>4
			}
		}
	}
	return more
}

func putPattern(rom []byte, p carts.Pattern) {
	for channel, track := range p.Tracks {
		switch sound, ok := track.Sound(); {
		case ok:
			rom[channel] = byte(sound)
		case track == 0:
			rom[channel] = silentChannel + byte(channel)
		default:
			rom[channel] = mutedBit | byte(track&^carts.Muted)
		}
		rom[channel] |= byte(p.Marks) >> channel << 7
	}
}

// PatternAt returns the pattern in the first four bytes of rom.
func PatternAt(rom []byte) (p carts.Pattern) {
	for channel, b := range rom[:carts.Channels] {
		p.Marks |= carts.Marks(b >> 7 << channel)
		b &= 0x7f
		switch {
		case b&mutedBit == 0:
			p.Tracks[channel] = carts.TrackOf(int(b))
		case b != silentChannel+byte(channel):
			p.Tracks[channel] = carts.Muted | carts.Track(b&^mutedBit)
		}
	}
	return p
}

// PackNote gives a note's 16 bits. Waves from 8 are custom instruments.
func PackNote(n carts.Note) uint16 {
	return uint16(n.Pitch&63) | uint16(n.Wave&7)<<6 | uint16(n.Volume&7)<<9 | uint16(n.Effect&7)<<12 | uint16(n.Wave>>3)<<15
}

// UnpackNote undoes [PackNote].
func UnpackNote(bits uint16) carts.Note {
	return carts.Note{
		Pitch: uint8(bits & 63), Wave: carts.Wave(bits>>6&7 | bits>>15<<3), Volume: uint8(bits >> 9 & 7), Effect: carts.Effect(bits >> 12 & 7),
	}
}

func putSound(rom []byte, s carts.Sound) {
	for i, note := range s.Notes[:min(len(s.Notes), carts.MaxNotes)] {
		binary.LittleEndian.PutUint16(rom[2*i:], PackNote(note))
	}
	speed := s.Speed
	if speed == 0 {
		speed = DefaultSpeed
	} else if speed == 1 && s.ZeroSpeed {
		speed = 0
	}
	copy(rom[2*carts.MaxNotes:], []byte{s.Filters, speed, s.LoopStart, s.LoopEnd})
}

func soundAt(rom []byte) carts.Sound {
	settings := rom[2*carts.MaxNotes:]
	s := carts.Sound{Filters: settings[0], Speed: max(settings[1], 1), ZeroSpeed: settings[1] == 0, LoopStart: settings[2], LoopEnd: settings[3]}
	if s.Speed == DefaultSpeed {
		s.Speed = 0
	}
	for i := range carts.MaxNotes {
		s.Notes = append(s.Notes, UnpackNote(binary.LittleEndian.Uint16(rom[2*i:])))
	}
	for len(s.Notes) > 0 && s.Notes[len(s.Notes)-1] == (carts.Note{}) {
		s.Notes = s.Notes[:len(s.Notes)-1]
	}
	return s
}
