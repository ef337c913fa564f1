package gfx_test

import (
	"bytes"
	"testing"

	"tty8/console/gfx"
)

func TestPackingAtEveryLength(t *testing.T) {
	packed := []byte("\x10\x32\x54\x76\x98\xba\xdc\xfe\x0f\xf0\x5a")
	pixels := []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 15, 0, 0, 15, 10, 5}
	for n := range len(packed) + 1 {
		unpacked, repacked := make([]byte, 2*n), make([]byte, n)
		gfx.Unpack(unpacked, packed[:n])
		gfx.Pack(repacked, pixels)
		if !bytes.Equal(unpacked, pixels[:2*n]) || !bytes.Equal(repacked, packed[:n]) {
			t.Errorf("%d bytes unpack to %x, and pack to %x", n, unpacked, repacked)
		}
	}
}
