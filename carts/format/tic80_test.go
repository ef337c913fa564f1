package format_test

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/carts/format/ticfile"
)

const ticText = "\ufefffunction TIC() end\r\n-- <SFX2>\r\n-- 003:12\r\n-- </SFX2>\r\n"

func TestTICCartsSaveInEveryFormat(t *testing.T) {
	original, err := format.Decode("a.lua", []byte(ticText))
	if err != nil {
		t.Fatal(err)
	}
	binary, _ := ticfile.Encode(original)
	picture, _ := ticfile.EncodePNG(original, image.NewGray(image.Rect(0, 0, 3, 3)))
	files := map[string][]byte{"a.lua": []byte(ticText), "text.tic": []byte("--\n" + ticText[3:]), "a.TIC": binary, "a.png": picture}
	for name, file := range files {
		cart, err := format.Decode(name, file)
		if err != nil {
			t.Fatal(err)
		}
		if same, _ := format.Encode(cart); !bytes.Equal(same, file) && name != "text.tic" { // which TIC-80 could not open
			t.Errorf("%s changes without an edit", name)
		}
		cart.Maps[0].Set(239, 135, 7)
		cart.Palette[3] = 0x123456
		for _, cart.Name = range []string{name, "b.lua", "b.tic"} {
			saved, err := format.Encode(cart)
			if err != nil {
				t.Fatal(err)
			}
			if back, err := format.Decode(cart.Name, saved); err != nil || !back.Equal(cart) || ticfile.Banks(back)[2].Sounds[3*66] != 0x21 {
				t.Errorf("%s saved as %s reads back otherwise: %v", name, cart.Name, err)
			}
			if cart.Name == "a.lua" && bytes.Count(saved, []byte("\n")) != bytes.Count(saved, []byte("\r\n")) {
				t.Error("the line ends have changed")
			}
		}
	}
}

func TestTICFaultsNameTheFile(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"a.tic": {"\x04\x09\x00\x00ab", "a.tic: cut short"},
		"a.lua": {"x=1\n-- <MAP>\n-- 000:zz\n-- </MAP>\n", "a.lua:3: <MAP>: row 0"},
		"a.js":  {"// script: js\n", "a.js: this TIC-80 cart is written in JavaScript"},
	} {
		if _, err := format.Decode(name, []byte(c.file)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

func TestAListingPastedIntoANativeCartCanBeSaved(t *testing.T) {
	file, err := format.Encode(&carts.Cart{Name: "a.lua", Code: "-- script: lua\nfunction TIC() end\n"})
	if err != nil {
		t.Fatal(err)
	}
	if cart, err := format.Decode("a.lua", file); err != nil || cart.Machine != ticfile.Machine {
		t.Errorf("it opens again as %v, %v", cart, err)
	}
}

func TestLiftingASectionKeepsTheOtherAssets(t *testing.T) {
	cart, _ := format.Decode("a.lua", []byte(ticText))
	cart.Sheet.Set(0, 0, 5)
	cart.Code += "-- <PALETTE>\n-- 000:123456\n-- </PALETTE>\n"
	found, err := format.ExtractSections(cart)
	if !found || err != nil || cart.Code != "function TIC() end\n" || cart.Palette[0] != 0x123456 || cart.Sheet.At(0, 0) != 5 {
		t.Errorf("found %v, %v, leaving %q and %x", found, err, cart.Code, cart.Palette)
	}
}
