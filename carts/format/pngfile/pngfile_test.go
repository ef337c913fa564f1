package pngfile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

const limit = 1 << 16

func pictureWith(t testing.TB, text []byte) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(picture, picture.Rect.Inset(2), image.NewUniform(color.Gray{0x81}), image.Point{}, draw.Src)
	file, err := Encode(picture, text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// reencoded does as an image host may: it keeps only the pixels, on white, and perhaps changes them.
func reencoded(file []byte, side int, change func(carrier)) []byte {
	picture, _ := Pixels(file)
	flat := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Over)
	c := newCarrier(flat)
	change(c)
	var out bytes.Buffer
	png.Encode(&out, c.NRGBA)
	return out.Bytes()
}

func unchanged(carrier) {}

func noise(size int) []byte {
	data := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestFormatOneIsFrozen(t *testing.T) {
	file, _ := os.ReadFile("testdata/format1.png")
	if text, err := Decode(file, limit); string(text) != "-- title: Sample\nfunction _draw() cls(3) end\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestTextOfAnySizeComesBack(t *testing.T) {
	for size := 390; size < 420; size++ { // around what the pixels hold
		if text, err := Decode(pictureWith(t, noise(size)), limit); !bytes.Equal(text, noise(size)) {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func TestCartInThePixelsSurvivesStripping(t *testing.T) {
	if text, err := Decode(reencoded(pictureWith(t, []byte("x=1")), 32, unchanged), limit); string(text) != "x=1" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestNothingIsLeftOfAnEarlierCart(t *testing.T) {
	picture, _ := Pixels(pictureWith(t, noise(300)))
	if again, _ := Encode(picture, []byte("x=1")); !bytes.Equal(again, pictureWith(t, []byte("x=1"))) {
		t.Error("the file depends on what the picture carried before")
	}
}

func TestRefusals(t *testing.T) {
	small, large := pictureWith(t, []byte("x=1")), pictureWith(t, noise(999))
	var photo bytes.Buffer
	jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, 50000), 50000)
	vast := slices.Concat(small[:8], newChunk("IHDR", append(size, small[24:29]...)), small[33:])
	for _, c := range []struct {
		file []byte
		want string
	}{
		{reencoded(small, 48, unchanged), "stripped or resized"},
		{reencoded(small, 1, unchanged), "stripped or resized"},
		{vast, "holds no cart"},
		{reencoded(large, 32, unchanged), "has stripped the cart"},
		{photo.Bytes(), "has converted it"},
		{small[:len(small)-30], "cut short"},
		{reencoded(small, 32, func(c carrier) { *c.channel(4 * 18) ^= 1 }), "checksum"},
		{reencoded(small, 32, func(c carrier) { *c.channel(4 * 10) ^= 3 }), ""}, // a size past the end
		{bytes.Replace(large, []byte(cartChunk+"x"), []byte(cartChunk+"y"), 1), "checksum"},
		{reencoded(small, 32, func(c carrier) { *c.channel(4 * len(magic)) ^= 3 }), "format 2, and needs a newer tty8"},
		{pictureWith(t, make([]byte, 16*limit)), "more than the limit of 64 KB"},
	} {
		if _, err := Decode(c.file, limit); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// FuzzDecode tries its data as a file, and as what a sound file hides.
func FuzzDecode(f *testing.F) {
	small := pictureWith(f, []byte("x=1"))
	picture, _ := Pixels(small)
	f.Add(small)
	f.Add(pictureWith(f, noise(500)))
	f.Add(newCarrier(picture).read(40))
	f.Fuzz(func(t *testing.T, data []byte) {
		hiding := reencoded(small, 32, func(c carrier) { c.write(data[:min(len(data), c.capacity())]) })
		for _, file := range [][]byte{data, hiding} {
			if text, err := Decode(file, limit); len(text) > limit || err != nil && text != nil {
				t.Fatalf("got %d bytes and %v", len(text), err)
			}
		}
	})
}
