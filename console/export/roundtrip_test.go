//go:build e2e

package export_test

import (
	"bytes"
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/format/p8file"
	"tty8/carts/format/p8scii"
	"tty8/carts/format/ticfile"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/machines"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "12")
}

func drawCode(t *rapid.T, pieces ...string) string {
	pieces = append(pieces, "x=1 ", "\nprint(x)\n", "--", "[[", "]]", `"`, "\t", "♥", "⬅️", "\n-- title: A </b>\n")
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "code"), "") + "x=2\n"
}

func scatter(t *rapid.T, cells []byte, highest byte) {
	for i, cell := range rapid.MapOf(rapid.IntRange(0, len(cells)-1), rapid.ByteMax(highest)).Draw(t, "cells") {
		cells[i], cells[len(cells)-1-i] = cell, cell
	}
}

func drawCart(t *rapid.T, m *console.Machine) *carts.Cart {
	if m.Name == p8file.Machine {
		rom := p8file.ROM(&carts.Cart{})
		scatter(t, rom, 255)
		cart := p8file.FromROM(rom)
		cart.Code = drawCode(t, p8scii.Decode("\x01\x7f\x80\xff"))
		return cart
	}
	cart := &carts.Cart{Machine: m.Name, Code: "-- machine: " + m.Name + "\n" + drawCode(t, "é", "\xff"), Flags: make([]byte, m.Sprites())}
	if m.InitCart != nil {
		m.InitCart(cart)
	}
	cart.Sheet = carts.NewGrid(m.Sheet.X, m.Sheet.Y)
	scatter(t, cart.Sheet.Cells, 15)
	scatter(t, cart.Flags, 255)
	for range m.Layers {
		cart.Maps = append(cart.Maps[:len(cart.Maps):len(cart.Maps)], carts.NewGrid(m.Map.X, m.Map.Y))
		scatter(t, cart.Maps[len(cart.Maps)-1].Cells, 255)
	}
	if m.Name != ticfile.Machine {
		cart.Sounds = []carts.Sound{3: {Speed: 9, Notes: []carts.Note{{Pitch: rapid.Uint8Max(carts.MaxPitch).Draw(t, "pitch"), Volume: 5}}}}
		cart.Music = []carts.Pattern{{Tracks: [4]carts.Track{carts.TrackOf(3)}}}
	}
	return cart
}

func TestRandomCartsSurviveEveryCartFormat(t *testing.T) {
	for _, m := range machines.All() {
		for _, output := range export.Formats(m) {
			name := "cart" + output.Ending
			if _, _, isCart := format.CutEnding(name); !isCart || output.Ending == export.SheetEnding {
				continue
			}
			t.Run(m.Name+output.Ending, rapid.MakeCheck(func(t *rapid.T) {
				want := drawCart(t, m)
				want.Name = "first" + format.Ending(want)
				text, err := format.Encode(want)
				if err != nil {
					t.Fatal(err)
				}
				if format.UsesOwnFormats(want) && rapid.Bool().Draw(t, "from Windows") {
					text = append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
				}
				there := convert(t, open(t, want.Name, text), name)
				if !there.Equal(want) {
					t.Fatalf("the cart has changed; its code is %q", there.Code)
				}
				back := string(convert(t, there, want.Name).Source)
				if label := strings.Index(back, "__label__\n"); label >= 0 { // which a picture has gained
					back = back[:label] + back[label+len("__label__\n")+128*129:]
				}
				if back != string(text) {
					t.Fatalf("the text comes back as %q, not %q", back, text)
				}

				there.Code += "y=3\n"
				there.Flags = []byte{7}
				saved, err := format.Encode(there)
				if err != nil || !open(t, name, saved).Equal(there) {
					t.Fatalf("an edit is not saved: %v", err)
				}
			}))
		}
	}
}
