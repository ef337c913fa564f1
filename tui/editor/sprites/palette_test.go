package sprites

import (
	"bytes"
	"image/png"
	"testing"

	"tty8/carts"
	"tty8/console/tic80"
	"tty8/tui/editor/panetest"
)

func TestACartsOwnPaletteIsShownChangedAndExported(t *testing.T) {
	cart := &carts.Cart{Name: "game.lua", Palette: make([]carts.Color, 16)}
	cart.Palette[3] = 0x123456
	r := panetest.Open(t, New, cart, tic80.Machine())
	shown := func() carts.Color { return r.Pane.(*editor).Art.Dots(511, 1)[0] }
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
	if r.Env.Doc.Undo(); shown() != 0x123456 {
		t.Errorf("after undoing, it shows as %06x", shown())
	}
}
