package gfx

import "encoding/binary"

// Unpack writes two pixels for each byte of packed: its low half, and then its high half.
func Unpack(pixels, packed []byte) {
	spread := func(word uint64) uint64 {
		word = (word | word<<16) & 0x0000ffff0000ffff
		word = (word | word<<8) & 0x00ff00ff00ff00ff
		return (word | word<<4) & 0x0f0f0f0f0f0f0f0f
	}
	for ; len(packed) >= 8 && len(pixels) >= 16; pixels, packed = pixels[16:], packed[8:] {
		word := binary.LittleEndian.Uint64(packed)
		binary.LittleEndian.PutUint64(pixels, spread(word&0xffffffff))
		binary.LittleEndian.PutUint64(pixels[8:], spread(word>>32))
	}
	for i, pair := range packed {
		pixels[2*i], pixels[2*i+1] = pair&15, pair>>4
	}
}

// Pack fills packed with pixels that are below 16, as [Unpack] reads them.
func Pack(packed, pixels []byte) {
	for ; len(packed) >= 4 && len(pixels) >= 8; pixels, packed = pixels[8:], packed[4:] {
		word := binary.LittleEndian.Uint64(pixels)
		word = (word | word>>4) & 0x00ff00ff00ff00ff
		word = (word | word>>8) & 0x0000ffff0000ffff
		binary.LittleEndian.PutUint32(packed, uint32(word|word>>16))
	}
	for i := range packed {
		packed[i] = pixels[2*i] | pixels[2*i+1]<<4
	}
}
