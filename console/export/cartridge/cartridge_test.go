package cartridge

import (
	"bytes"
	"image"
	"strings"
	"testing"
)

func TestCreditsStayOnTheSticker(t *testing.T) {
	label := image.NewGray(image.Rect(0, 0, 128, 128))
	blank := Design{Label: label}.Draw()
	room := image.Rect(16, 158, 144, 184)
	long := strings.Repeat("Wgé\x1b猫 ", 5000)
	for _, d := range []Design{{Title: "A"}, {Title: long}, {Title: strings.Repeat("W", 99), Author: long}} {
		d.Label = label
		picture := d.Draw()
		if bytes.Equal(picture.Pix, blank.Pix) {
			t.Errorf("%.20q is not printed", d.Title)
		}
		canvas{picture}.fill(room, paper)
		if !bytes.Equal(picture.Pix, blank.Pix) {
			t.Errorf("%.20q runs off the sticker", d.Title)
		}
	}
}

func TestEveryPrintableCharacterHasAGlyph(t *testing.T) {
	if want := int('~' - ' '); len(glyphs) != want {
		t.Errorf("there are %d glyphs, want %d", len(glyphs), want)
	}
	if got := drawable(" Café — l’été\t２ "); got != "Cafe - l'ete 2" {
		t.Errorf("got %q", got)
	}
}
