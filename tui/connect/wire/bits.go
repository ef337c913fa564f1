package wire

import (
	"encoding/binary"
	"math/bits"
)

// maxCodeZeros bounds a number in Exp-Golomb code to what a bitWriter can write.
const maxCodeZeros = 15

// A bitWriter appends bits to bytes, the highest first.
type bitWriter struct {
	out     []byte
	pending uint64
	count   int // of the bits in pending
}

// write takes up to 32 bits.
func (w *bitWriter) write(value uint64, width int) {
	w.pending, w.count = w.pending<<width|value, w.count+width
	if w.count >= 32 {
		w.count -= 32
		w.out = binary.BigEndian.AppendUint32(w.out, uint32(w.pending>>w.count))
	}
}

// number writes n in Exp-Golomb code, in which 0 takes one bit, 1 and 2 take three, and so on.
func (w *bitWriter) number(n int) { w.write(uint64(n+1), 2*bits.Len(uint(n+1))-1) }

// nonZero writes the number of n's size less one, and then a bit that is set if n is negative.
func (w *bitWriter) nonZero(n int) {
	size := uint64(max(n, -n))
	w.write(size<<1|uint64(n)>>63, 2*bits.Len64(size))
}

// finish pads the last byte.
func (w *bitWriter) finish() []byte {
	w.write(0, -w.count&7)
	for ; w.count > 0; w.count -= 8 {
		w.out = append(w.out, byte(w.pending>>(w.count-8)))
	}
	return w.out
}

// A bitReader reads what a bitWriter wrote.
type bitReader struct {
	data   []byte
	at     int // in bits
	failed bool
}

func (r *bitReader) bit() int {
	if r.at == 8*len(r.data) {
		r.failed = true
		return 1
	}
	r.at++
	return int(r.data[(r.at-1)/8]>>(-r.at&7)) & 1
}

func (r *bitReader) number() int {
	zeros := 0
	for r.bit() == 0 {
		zeros++
	}
	if zeros > maxCodeZeros {
		r.failed = true
		return 0
	}
	n := 1
	for range zeros {
		n = n<<1 | r.bit()
	}
	return n - 1
}
