package p8file

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tty8/carts"
	"tty8/carts/format/p8scii"
)

func noise(size int) []byte {
	code := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(code)
	return bytes.ReplaceAll(code, []byte{0}, []byte{1})
}

func TestCompressedCodeExpands(t *testing.T) {
	source := noise(2000)
	piece := rapid.Custom(func(t *rapid.T) []byte {
		start := rapid.IntRange(0, 1000).Draw(t, "start")
		return bytes.Repeat(source[start:][:rapid.IntRange(1, 600).Draw(t, "length")], rapid.IntRange(1, 9).Draw(t, "times"))
	})
	rapid.Check(t, func(t *rapid.T) {
		code := slices.Concat(rapid.SliceOfN(piece, 0, 10).Draw(t, "pieces")...)
		if got, err := decompressCode(compressPXA(code)); err != nil || !bytes.Equal(got, code) {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestRepeatsAreFoundAtEachEdgeOfReach(t *testing.T) {
	for _, distance := range []int{32, 33, 1024, 1025, 1 << 15, 1<<15 + 1} {
		code := append(noise(distance), noise(32)...)
		packed := compressPXA(code)
		if got, _ := decompressCode(packed); !bytes.Equal(got, code) || (len(packed) < distance+32) != (distance <= 1<<15) {
			t.Errorf("at a distance of %d, %d bytes become %d, and then %d", distance, len(code), len(packed), len(got))
		}
	}
}

func TestCodeThatDoesNotFitIsRefusedWithItsSize(t *testing.T) {
	for code, want := range map[string]string{
		strings.Repeat("♥", 65535) + "\n":   "",
		strings.Repeat("♥", 65536):          "has 65536 characters",
		p8scii.Decode(string(noise(15616))): "",
		p8scii.Decode(string(noise(15620))): "to 15620 bytes",
		"x=1\n-- café":                      "line 2: a PICO-8 picture cart cannot hold the character 'é'",
		"x='\x00'":                          `'\x00'`,
	} {
		file, err := EncodePNG(&carts.Cart{Code: code}, image.NewGray(image.Rect(0, 0, pictureWidth, pictureHeight)))
		if want == "" {
			if back, err := DecodePNG(file); err != nil || strings.TrimSuffix(back.Code, "\n") != strings.TrimSuffix(code, "\n") {
				t.Errorf("%.20q does not come back: %v", code, err)
			}
		} else if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
