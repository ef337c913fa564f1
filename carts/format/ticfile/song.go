package ticfile

// This file converts between a bank's bytes and a [chip.Song]. No bit is lost either way.

import (
	"tty8/carts"
	"tty8/carts/chip"
)

// Sizes in bytes, and the values that a track's zeros stand for.
const (
	waveSize    = chip.WaveSamples / 2
	soundSize   = 2*chip.Steps + 2 + chip.Envelopes
	rowSize     = 3
	patternSize = chip.Rows * rowSize
	frameSize   = 3
	trackSize   = chip.Frames*frameSize + 3

	usualTempo, usualSpeed = 150, 6
)

// soundBank returns a bank with only the sound of a cart's first one.
func soundBank(cart *carts.Cart) *Bank {
	b := new(Bank)
	for _, k := range []kind{wavesChunk, soundsChunk, oldPatternsChunk, tracksChunk, patternsChunk} {
		b.load(k, cart.Extra(int(k)))
	}
	return b
}

// Song returns the sound of a cart's first bank.
func Song(cart *carts.Cart) *chip.Song {
	b, song := soundBank(cart), new(chip.Song)
	for n := range song.Waves {
		for i := range chip.WaveSamples {
			song.Waves[n][i] = bits(b.Waves[n*waveSize+i/2], i%2*4, 4)
		}
	}
	for n := range song.Sounds {
		song.Sounds[n] = unpackSound(b.Sounds[n*soundSize:])
	}
	for n := range song.Patterns {
		for i := range chip.Rows {
			song.Patterns[n][i] = unpackRow(b.Patterns[n*patternSize+i*rowSize:])
		}
	}
	for n := range song.Tracks {
		song.Tracks[n] = unpackTrack(b.Tracks[n*trackSize:])
	}
	return song
}

// SongPatch returns the patch that gives a cart's first bank a song. It leaves unchanged chunks alone.
func SongPatch(cart *carts.Cart, song *chip.Song) carts.Patch {
	b := new(Bank)
	for n, wave := range song.Waves {
		for i, sample := range wave {
			b.Waves[n*waveSize+i/2] |= field(sample, i%2*4, 4)
		}
	}
	for n := range song.Sounds {
		packSound(b.Sounds[n*soundSize:], &song.Sounds[n])
	}
	for n := range song.Patterns {
		for i, row := range song.Patterns[n] {
			packRow(b.Patterns[n*patternSize+i*rowSize:], row)
		}
	}
	for n := range song.Tracks {
		packTrack(b.Tracks[n*trackSize:], &song.Tracks[n])
	}
	old, extras := soundBank(cart), map[int]string{}
	for _, k := range []kind{wavesChunk, soundsChunk, tracksChunk, patternsChunk} {
		if data := trimmed(b.part(k)); data != trimmed(old.part(k)) {
			extras[int(k)] = data
			if k == patternsChunk {
				extras[int(oldPatternsChunk)] = ""
			}
		}
	}
	return carts.Patch{Extras: extras}
}

// Locate returns the place in the first bank's song that a byte of an extra belongs to, if any.
func Locate(extra, offset int) (chip.Place, bool) {
	switch kind(extra) {
	case soundsChunk:
		return chip.Place{Part: chip.SoundPart, Index: offset / soundSize}, true
	case wavesChunk:
		return chip.Place{Part: chip.WavePart, Index: offset / waveSize}, true
	case patternsChunk, oldPatternsChunk:
		return chip.Place{Part: chip.PatternPart, Index: offset / patternSize, Row: offset % patternSize / rowSize}, true
	case tracksChunk:
		return chip.Place{Part: chip.TrackPart, Index: offset / trackSize, Row: offset % trackSize / frameSize}, true
	}
	return chip.Place{}, false
}

func bits(b byte, shift, width int) int { return int(b) >> shift & (1<<width - 1) }

func signedBits(b byte, shift, width int) int { return int(int8(b<<(8-shift-width)) >> (8 - width)) }

func field(value, shift, width int) byte { return byte(value&(1<<width-1)) << shift }

func flag(on bool, shift int) byte {
	if on {
		return 1 << shift
	}
	return 0
}

// loopOrder lists the envelopes as their loops are stored.
func loopOrder() [chip.Envelopes]int {
	return [...]int{chip.WaveEnvelope, chip.VolumeEnvelope, chip.ArpeggioEnvelope, chip.PitchEnvelope}
}

func unpackSound(data []byte) chip.Sound {
	first, second, loops := data[2*chip.Steps], data[2*chip.Steps+1], data[2*chip.Steps+2:]
	s := chip.Sound{
		Octave: bits(first, 0, 3), CoarseBend: bits(first, 3, 1) != 0, Speed: signedBits(first, 4, 3), ArpeggioDown: bits(first, 7, 1) != 0,
		Semitone: bits(second, 0, 4), MuteLeft: bits(second, 4, 1) != 0, MuteRight: bits(second, 5, 1) != 0, Spare: second >> 6,
	}
	for i := range chip.Steps {
		s.Envelopes[chip.VolumeEnvelope].Steps[i] = chip.MaxLevel - bits(data[2*i], 0, 4)
		s.Envelopes[chip.WaveEnvelope].Steps[i] = bits(data[2*i], 4, 4)
		s.Envelopes[chip.ArpeggioEnvelope].Steps[i] = bits(data[2*i+1], 0, 4)
		s.Envelopes[chip.PitchEnvelope].Steps[i] = signedBits(data[2*i+1], 4, 4)
	}
	for i, e := range loopOrder() {
		s.Envelopes[e].LoopStart, s.Envelopes[e].LoopSize = bits(loops[i], 0, 4), bits(loops[i], 4, 4)
	}
	return s
}

func packSound(data []byte, s *chip.Sound) {
	e := &s.Envelopes
	for i := range chip.Steps {
		data[2*i] = field(chip.MaxLevel-e[chip.VolumeEnvelope].Steps[i], 0, 4) | field(e[chip.WaveEnvelope].Steps[i], 4, 4)
		data[2*i+1] = field(e[chip.ArpeggioEnvelope].Steps[i], 0, 4) | field(e[chip.PitchEnvelope].Steps[i], 4, 4)
	}
	data = data[2*chip.Steps:]
	data[0] = field(s.Octave, 0, 3) | flag(s.CoarseBend, 3) | field(s.Speed, 4, 3) | flag(s.ArpeggioDown, 7)
	data[1] = field(s.Semitone, 0, 4) | flag(s.MuteLeft, 4) | flag(s.MuteRight, 5) | s.Spare<<6
	for i, n := range loopOrder() {
		data[2+i] = field(e[n].LoopStart, 0, 4) | field(e[n].LoopSize, 4, 4)
	}
}

func unpackRow(data []byte) chip.Row {
	return chip.Row{
		Note: data[0] & 0xf, X: data[0] >> 4, Y: data[1] & 0xf, Command: data[1] >> 4 & 7,
		Sound: data[1]>>7<<5 | data[2]&0x1f, Octave: data[2] >> 5,
	}
}

func packRow(data []byte, r chip.Row) {
	data[0], data[1], data[2] = r.X<<4|r.Note, r.Sound>>5<<7|r.Command<<4|r.Y, r.Octave<<5|r.Sound&0x1f
}

func unpackTrack(data []byte) chip.Track {
	settings := data[chip.Frames*frameSize:]
	t := chip.Track{Tempo: usualTempo + int(int8(settings[0])), Rows: chip.Rows - int(settings[1]), Speed: usualSpeed + int(int8(settings[2]))}
	for n := range t.Frames {
		b := data[n*frameSize:]
		packed := int(b[0]) | int(b[1])<<8 | int(b[2])<<16
		for channel := range chip.Channels {
			t.Frames[n][channel] = packed >> (6 * channel) & 0x3f
		}
	}
	return t
}

func packTrack(data []byte, t *chip.Track) {
	for n, frame := range t.Frames {
		packed := 0
		for channel, pattern := range frame {
			packed |= pattern << (6 * channel)
		}
		copy(data[n*frameSize:], []byte{byte(packed), byte(packed >> 8), byte(packed >> 16)})
	}
	copy(data[chip.Frames*frameSize:], []byte{byte(t.Tempo - usualTempo), byte(chip.Rows - t.Rows), byte(t.Speed - usualSpeed)})
}
