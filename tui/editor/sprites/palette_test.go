package sprites

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/carts/format"
	"tty8/console/machines/o8"
	"tty8/console/machines/tic80"
	"tty8/tui/editor/document"
	"tty8/tui/editor/panetest"
)

func TestACartsOwnPaletteIsShownChangedAndExported(t *testing.T) {
	cart := &carts.Cart{Name: "game.lua", Palette: make([]carts.Color, 16)}
	cart.Palette[3] = 0x123456
	r := panetest.Open(t, New, cart, tic80.Machine())
	shown := func() carts.Color {
		color, _ := r.Pane.(*editor).Art.Average(511)
		return color
	}
	r.Press("n")
	r.Answer("511")
	r.Press("3", "f", "Enter")
	if shown() != 0x123456 {
		t.Fatalf("the last sprite shows as %06x", shown())
	}

	r.Press("C")
	if err := r.Question.Answered("f80"); err == nil {
		t.Error("three digits were taken for a colour")
	}
	r.Answer(" #FF8800")
	r.Press("E")
	r.Answer("sheet")
	picture, err := png.Decode(bytes.NewReader(r.Files["sheet.png"]))
	if err != nil {
		t.Fatal(err)
	}
	if _, green, _, _ := picture.At(127, 255).RGBA(); shown() != 0xff8800 || green != 0x8888 {
		t.Errorf("the sprite shows as %06x, and was exported as %v", shown(), picture.At(127, 255))
	}
	r.Env.Doc.Undo()
	if shown() != 0x123456 {
		t.Errorf("after undoing, it shows as %06x", shown())
	}
}

func TestACartHoldsOnlyTheColoursThatWereChanged(t *testing.T) {
	r := panetest.Open(t, New, &carts.Cart{Name: "game.lua"}, o8.O16())
	doc := r.Env.Doc
	saved := func() string {
		text, err := format.Encode(doc.Cart())
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	r.Press("3", "C")
	r.Answer("000000")
	r.Press("4", ">")
	if text := saved(); !strings.Contains(text, "palette\n  3: 000000\n  4: ffd07d\n]]") || doc.Palette()[3] != 0 {
		t.Errorf("colour 3 is %06x, and the cart is:\n%s", doc.Palette()[3], text)
	}
	r.Do("Reset this colour in the palette")
	doc.Break()
	doc.Recolor(3, o8.O16().Palette[3])
	if text := saved(); text != "" {
		t.Errorf("with its colours reset, the cart is:\n%s", text)
	}
	if place, _ := doc.Undo(); place.Part != document.Colors || place.Number != 3 || doc.Palette()[3] != 0 {
		t.Errorf("undoing shows %+v, and colour 3 is %06x", place, doc.Palette()[3])
	}
}
