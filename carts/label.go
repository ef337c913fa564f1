package carts

import (
	"image"
	"image/png"
	"strings"
)

// A Label is the picture that stands for a cart. The zero Label is whatever the cart's Source has.
type Label struct {
	Chosen    bool
	Image     string // a PNG file; empty for no label
	Cartridge string // a PNG file that replaces a picture cart's whole picture, unless it is empty
}

// Decode returns the label's image, or nil.
func (l Label) Decode() image.Image {
	picture, _ := png.Decode(strings.NewReader(l.Image))
	return picture
}
