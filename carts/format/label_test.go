package format

import (
	"image"
	"image/draw"
	"testing"

	"tty8/carts"
)

func plainPicture(width, height int, c carts.Color) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c.Opaque()), image.Point{}, draw.Src)
	return picture
}

func TestALabelIsSavedAndCanBeTakenBackAfterwards(t *testing.T) {
	for _, test := range []struct {
		name, machine string
		width, height int
		color         carts.Color
	}{
		{"a.p8", "pico8", 128, 128, 0xff6c24}, {"a.p8.png", "pico8", 128, 128, 0xff004d},
		{"a.tic", "tic80", 240, 136, 0xb13e53}, {"a.lua", "tic80", 240, 136, 0xb13e53}, {"a.png", "tic80", 240, 136, 0xb13e53},
	} {
		cart := &carts.Cart{Name: test.name, Machine: test.machine, Code: "-- script: lua\n"}
		if test.machine == "tic80" {
			cart.Palette = carts.Sweetie16()
		}
		cart.Source, _ = EncodePicture(cart, plainPicture(160, 205, 0))
		saved := func() image.Image {
			file, err := Encode(cart)
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := Decode(test.name, file)
			if err != nil {
				t.Fatal(err)
			}
			cart.Source = file
			return Label(loaded)
		}
		cart.Label = CurrentLabel(cart)
		do, undo := cart.Changes(LabelPatch(cart, plainPicture(test.width, test.height, test.color), plainPicture(300, 300, 0)))
		cart.Apply(do)
		if label := saved(); label == nil || label.At(5, 5) != test.color.Opaque() {
			t.Errorf("%s lacks its label", test.name)
		}
		cart.Apply(undo)
		if saved() != nil && test.name != "a.p8.png" { // whose picture always has something in that place
			t.Errorf("%s still has a label", test.name)
		}
	}
}
