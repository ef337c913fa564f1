package format_test

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/carts/format"
)

func drawGrid(t *rapid.T) carts.Grid {
	g := carts.NewGrid(rapid.IntRange(0, 20).Draw(t, "width"), rapid.IntRange(0, 5).Draw(t, "height"))
	highest := rapid.SampledFrom([]byte{0, 15, 255}).Draw(t, "highest")
	copy(g.Cells, rapid.SliceOfN(rapid.ByteMax(highest), 0, 100).Draw(t, "cells"))
	return g
}

func drawNote(t *rapid.T) carts.Note {
	return carts.Note{
		Pitch:  rapid.Uint8Max(carts.MaxPitch).Draw(t, "pitch"),
		Wave:   carts.Wave(rapid.Uint8Max(3).Draw(t, "wave")),
		Volume: rapid.Uint8Max(carts.MaxVolume).Draw(t, "volume"),
		Effect: carts.Effect(rapid.Uint8Max(7).Draw(t, "effect")),
	}
}

func drawSound(t *rapid.T) carts.Sound {
	note := rapid.OneOf(rapid.Just(carts.Note{}), rapid.Custom(drawNote))
	return carts.Sound{
		Speed:     rapid.Uint8().Draw(t, "speed"),
		LoopStart: rapid.Uint8Max(carts.MaxNotes).Draw(t, "start"),
		LoopEnd:   rapid.Uint8Max(carts.MaxNotes).Draw(t, "end"),
		Notes:     rapid.SliceOfN(note, 0, carts.MaxNotes).Draw(t, "notes"),
	}
}

func drawPattern(t *rapid.T) carts.Pattern {
	p := carts.Pattern{Marks: carts.Marks(rapid.Uint8Max(7).Draw(t, "marks"))}
	for i := range p.Tracks {
		p.Tracks[i] = carts.Track(rapid.Uint8Max(carts.MaxSounds).Draw(t, "track"))
	}
	return p
}

func drawCart(t *rapid.T) *carts.Cart {
	piece := rapid.SampledFrom([]string{"x", " ", "\n", "--", "[[", "]]", "[=[", "]=]", `"`, "'", `\`, "é", "\xff"})
	return &carts.Cart{
		Code:    strings.Join(rapid.SliceOfN(piece, 0, 20).Draw(t, "code"), "") + "x\n",
		Sheet:   drawGrid(t),
		Palette: rapid.SliceOfN(rapid.SampledFrom([]carts.Color{0, carts.Color(0).Chosen(), carts.Color(0x0a0bfc).Chosen()}), 0, 3).Draw(t, "palette"),
		Flags:   rapid.SliceOfN(rapid.Byte(), 0, 20).Draw(t, "flags"),
		Maps:    rapid.SliceOfN(rapid.Custom(drawGrid), 0, 3).Draw(t, "maps"),
		Sounds:  rapid.SliceOfN(rapid.Custom(drawSound), 0, 4).Draw(t, "sounds"),
		Music:   rapid.SliceOfN(rapid.Custom(drawPattern), 0, 4).Draw(t, "music"),
	}
}

func TestAnyCartSurvivesItsFile(t *testing.T) {
	generator := rapid.Custom(drawCart)
	for seed := range 500 {
		want := generator.Example(seed)
		text := encode(t, want)
		if !decode(t, text).Equal(want) {
			t.Fatalf("seed %d reads back as another cart:\n%s", seed, text)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(fixture(f)))
	f.Add([]byte("\ufeffs=[=[\r\n--[[ tty8:sheet 2x2 wide\r\n1: ff\r\n]] x='"))
	f.Fuzz(func(t *testing.T, data []byte) {
		cart, err := format.Decode("cart.lua", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "cart.lua:") {
				t.Fatalf("%v does not name the file", err)
			}
			return
		}
		if saved := encode(t, cart); !bytes.Equal([]byte(saved), data) {
			t.Fatalf("unchanged, it is saved as %q", saved)
		}
		cart.Code = "edited()\n"
		if !decode(t, encode(t, cart)).Equal(cart) {
			t.Fatal("editing the code changed the assets")
		}
	})
}
