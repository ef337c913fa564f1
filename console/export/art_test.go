package export_test

import (
	"testing"

	"tty8/carts"
	"tty8/carts/art"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/machines"
)

// drawn returns a cart with something in every pixel and cell, and its own colours if it can have them.
func drawn(m *console.Machine) *carts.Cart {
	cart := &carts.Cart{Name: "game.lua", Machine: m.Name, Sheet: carts.NewGrid(m.Sheet.X, m.Sheet.Y)}
	for i := range cart.Sheet.Cells {
		cart.Sheet.Cells[i] = byte((i + i/7) % len(m.Palette))
	}
	for layer := range m.Layers {
		cart.Maps = append(cart.Maps, carts.NewGrid(m.Map.X, m.Map.Y))
		for i := range cart.Maps[layer].Cells {
			cart.Maps[layer].Cells[i] = byte(i + i/5 + layer)
		}
	}
	if m.Mirror != nil {
		cart.Apply(m.Mirror(cart, carts.Diff(&carts.Cart{}, cart)))
	}
	for n, color := range m.Palette {
		if m.Recoloring != console.FixedColors {
			cart.Palette = append(cart.Palette, m.Recoloring.Entry(color^1, m.Palette[n]))
		}
	}
	return cart
}

func exportArt(tb testing.TB, m *console.Machine, cart *carts.Cart, name string) []byte {
	tb.Helper()
	output, err := export.For(name, m)
	if err != nil {
		tb.Fatal(err)
	}
	data, err := output.Encode(tb.Context(), &export.Job{Cart: cart, Machine: m, Name: name, Lossy: true})
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func importArt(t *testing.T, m *console.Machine, cart *carts.Cart, name string, data []byte, options art.Options) {
	t.Helper()
	if _, err := console.Import(m, cart, art.FolderReader(carts.Folder{Embedded: map[string][]byte{name: data}}), name, options); err != nil {
		t.Fatal(err)
	}
}

func TestTheSheetAndTheMapComeBackUnchanged(t *testing.T) {
	for _, m := range machines.All() {
		want := drawn(m)
		for _, name := range []string{"a.sheet.png", "a.tmx", "a.tmj", "a.csv"} {
			got, isSheet := &carts.Cart{}, name == "a.sheet.png"
			importArt(t, m, got, name, exportArt(t, m, want, name), art.Options{Palette: isSheet && m.Recoloring != console.FixedColors})
			surfaces := []carts.Surface{carts.MapLayer(0), carts.MapLayer(m.Layers - 1)}
			if name == "a.csv" {
				surfaces = surfaces[:1]
			} else if isSheet {
				surfaces = []carts.Surface{carts.Sheet}
			}
			for _, s := range surfaces {
				if !got.Grid(s).Equal(want.Grid(s)) || isSheet && got.Color(3) != want.Color(3) {
					t.Errorf("%s, %s: surface %d differs", m.Name, name, s)
				}
			}
		}
	}
}

func TestABlankHalfOfAMapKeepsTheSpritesThatShareItsMemory(t *testing.T) {
	m, _ := machines.Named("pico8")
	cart := drawn(m)
	importArt(t, m, cart, "a.csv", exportArt(t, m, &carts.Cart{}, "a.csv"), art.Options{})
	if !cart.Sheet.Equal(drawn(m).Sheet) || cart.Maps[0].At(1, 0) != 0 {
		t.Error("the sheet has changed, or the map has not")
	}
}

func TestAReloadTakesInLinkedArtAndKeepsTheState(t *testing.T) {
	for _, m := range machines.All() {
		code := "-- map: a.csv\nn = 0\nfunction " + m.Callbacks[0] + "() end"
		version := func(csv string) console.Revision {
			return console.Revision{Code: code, Overlay: map[string][]byte{"a.csv": []byte(csv)}}
		}
		c := console.New(m)
		defer c.Close()
		if _, err := c.Start(console.Setup{Cart: &carts.Cart{Name: "game.lua", Code: code, Folder: carts.Folder{Overlay: version("1,2").Overlay}}}); err != nil {
			t.Fatal(err)
		}
		c.Eval("n = 5")
		c.Edit(carts.Patch{Flags: map[int]byte{1: 1}})
		if _, err := c.Reload(version("1,x")); err == nil {
			t.Errorf("%s: a bad map was taken", m.Name)
		}
		if _, err := c.Reload(version("1,9")); err != nil {
			t.Fatal(err)
		}
		if out, err := c.Eval("mget(0,0) == 1 and mget(1,0) == 9 and n == 5"); err != nil || out.Values[0] != "true" {
			t.Errorf("%s: got %v, %v", m.Name, out.Values, err)
		}
	}
}

// BenchmarkLinkArt reads a full sheet and a full map, as a save of either makes a running cart do.
func BenchmarkLinkArt(b *testing.B) {
	for _, m := range machines.All() {
		files := map[string][]byte{"a.sheet.png": exportArt(b, m, drawn(m), "a.sheet.png"), "a.tmx": exportArt(b, m, drawn(m), "a.tmx")}
		cart := &carts.Cart{Code: "-- sheet: a.sheet.png\n-- map: a.tmx\n", Folder: carts.Folder{Embedded: files}}
		b.Run(m.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := console.LinkArt(m, cart); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
