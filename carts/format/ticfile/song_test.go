package ticfile

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/chip"
)

func TestAnyBytesSurviveBeingASong(t *testing.T) {
	random, b := rand.NewChaCha8([32]byte{}), new(Bank)
	cart := &carts.Cart{Extras: make([]string, 32)}
	for _, k := range []kind{wavesChunk, soundsChunk, patternsChunk, tracksChunk} {
		random.Read(b.part(k))
		cart.Extras[k] = trimmed(b.part(k))
	}
	if patch := SongPatch(cart, Song(cart)); !patch.Empty() {
		t.Errorf("%d chunks changed", len(patch.Extras))
	}
}

// The bytes are worked out from the bit fields of tic_sample, tic_track_row and tic_track in TIC-80's tic.h.
func TestASongHasTheBytesThatTIC80Loads(t *testing.T) {
	cart := &carts.Cart{Palette: carts.Sweetie16()}
	song := Song(cart)
	song.Waves[0][0], song.Waves[0][1] = 1, 2
	s := &song.Sounds[0]
	s.Envelopes[chip.VolumeEnvelope].Steps[0], s.Envelopes[chip.WaveEnvelope].Steps[0] = 12, 2
	s.Envelopes[chip.ArpeggioEnvelope].Steps[0], s.Envelopes[chip.PitchEnvelope].Steps[0] = 7, -1
	s.Octave, s.CoarseBend, s.Speed, s.Semitone, s.MuteRight = 3, true, -2, 9, true
	s.Envelopes[chip.VolumeEnvelope].LoopStart, s.Envelopes[chip.VolumeEnvelope].LoopSize = 1, 4
	song.Patterns[0][1] = chip.Row{Note: chip.FirstNote + 1, Octave: 4, Sound: 33, Command: 2, X: 3, Y: 7}
	song.Tracks[0] = chip.Track{Frames: [chip.Frames]chip.Frame{{1, 2, 3, 60}}, Tempo: 120, Rows: 48, Speed: 5}
	cart.Apply(SongPatch(cart, song))
	file, err := Encode(cart)
	zeros := func(n int) string { return string(make([]byte, n)) }
	for _, chunk := range []string{
		"\x0a\x01\x00\x00" + "\x21",
		"\x09\x40\x00\x00" + "\x23\xf7" + zeros(58) + "\x6b\x29\x00\x41",
		"\x0f\x06\x00\x00" + zeros(3) + "\x35\xa7\x81",
		"\x0e\x33\x00\x00" + "\x81\x30\xf0" + zeros(45) + "\xe2\x10\xff",
	} {
		if err != nil || !strings.Contains(string(file), chunk) {
			t.Errorf("no chunk %x in %x: %v", chunk, file, err)
		}
	}
}

func TestEditingOldPatternsReplacesTheirChunk(t *testing.T) {
	cart := &carts.Cart{}
	cart.Apply(carts.Patch{Extras: map[int]string{int(oldPatternsChunk): "\x34\x00\x60\x34\x00\x60"}})
	song := Song(cart)
	song.Patterns[0][1] = chip.Row{}
	cart.Apply(SongPatch(cart, song))
	if cart.Extra(int(oldPatternsChunk)) != "" || cart.Extra(int(patternsChunk)) != "\xc4\x1c\x60" {
		t.Errorf("the chunks are %x", cart.Extras)
	}
}
