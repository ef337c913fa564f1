package sandbox

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"io"
	"math"
	"slices"

	"tty8/console"
)

// A message is its length and then its fields, with no names or types: both ends are one program.
// What is sent on every tick is coded by hand so as not to allocate; the rest is gob.
const (
	lengthSize = 4
	maxMessage = 64 << 20
	bufferSize = 64 << 10 // holds a frame and its sound, so that one read takes them
)

var errMalformed = errors.New("a message between processes is garbled")

type encoder struct {
	data  []byte
	start int // of the last message
}

// reset empties the buffer, and frees it if it is unusually large.
func (e *encoder) reset() {
	if cap(e.data) > 4*bufferSize {
		e.data = nil
	}
	e.data = e.data[:0]
}

// begin starts a message, after any that the buffer holds.
func (e *encoder) begin() {
	e.start = len(e.data)
	e.data = binary.LittleEndian.AppendUint32(e.data, 0)
}

// end finishes a message.
func (e *encoder) end() {
	message := e.data[e.start:]
	binary.LittleEndian.PutUint32(message, uint32(len(message)-lengthSize))
}

func (e *encoder) number(n int) { e.data = binary.AppendVarint(e.data, int64(n)) }

func (e *encoder) float(f float64) { e.data = binary.AppendUvarint(e.data, math.Float64bits(f)) }

func (e *encoder) flag(set bool) {
	if set {
		e.number(1)
	} else {
		e.number(0)
	}
}

func (e *encoder) bytes(b []byte) {
	e.number(len(b))
	e.data = append(e.data, b...)
}

func (e *encoder) text(s string) {
	e.number(len(s))
	e.data = append(e.data, s...)
}

func (e *encoder) texts(list []string) {
	e.number(len(list))
	for _, s := range list {
		e.text(s)
	}
}

// gob ends a message with plain data, which cannot fail to encode.
func (e *encoder) gob(value any) {
	buffer := bytes.NewBuffer(e.data)
	if err := gob.NewEncoder(buffer).Encode(value); err != nil {
		panic(err)
	}
	e.data = buffer.Bytes()
}

func (e *encoder) input(in console.Input) {
	for _, pad := range in.Pads {
		e.number(int(pad))
	}
	e.texts(in.Keys)
	m := in.Mouse
	for _, n := range [...]int{m.X, m.Y, m.Wheel, in.Menu.Item, int(in.Menu.Button)} {
		e.number(n)
	}
	for _, set := range [...]bool{m.Present, m.Left, m.Middle, m.Right} {
		e.flag(set)
	}
}

// A decoder gives zeros once it has an error.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) fail() { d.rest, d.err = nil, errMalformed }

func (d *decoder) number() int {
	n, size := binary.Varint(d.rest)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return int(n)
}

func (d *decoder) float() float64 {
	bits, size := binary.Uvarint(d.rest)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return math.Float64frombits(bits)
}

func (d *decoder) flag() bool { return d.number() != 0 }

// count reads the length of a list, each of whose elements takes at least a byte.
func (d *decoder) count() int {
	n := d.number()
	if n < 0 || n > len(d.rest) {
		d.fail()
		return 0
	}
	return n
}

// bytes returns a part of the message, not a copy.
func (d *decoder) bytes() []byte {
	n := d.count()
	b := d.rest[:n]
	d.rest = d.rest[n:]
	return b
}

func (d *decoder) text() string { return string(d.bytes()) }

func (d *decoder) texts() (list []string) {
	for range d.count() {
		list = append(list, d.text())
	}
	return list
}

func decodeGob[T any](data []byte) (value T, err error) {
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&value)
	return value, err
}

func (d *decoder) input() (in console.Input) {
	for i := range in.Pads {
		in.Pads[i] = console.Buttons(d.number())
	}
	in.Keys = d.texts()
	m := &in.Mouse
	m.X, m.Y, m.Wheel = d.number(), d.number(), d.number()
	in.Menu = console.MenuPress{Item: d.number(), Button: console.Buttons(d.number())}
	m.Present, m.Left, m.Middle, m.Right = d.flag(), d.flag(), d.flag(), d.flag()
	return in
}

// A receiver cuts a stream into messages.
type receiver struct{ in *bufio.Reader }

func newReceiver(in io.Reader) *receiver { return &receiver{bufio.NewReaderSize(in, bufferSize)} }

// next returns a message, which is valid until the next call.
func (r *receiver) next() ([]byte, error) {
	header, err := r.read(lengthSize)
	if err != nil {
		return nil, err
	}
	length := binary.LittleEndian.Uint32(header)
	if length > maxMessage {
		return nil, errors.New("a message between processes is too large")
	}
	return r.read(int(length))
}

func (r *receiver) read(n int) ([]byte, error) {
	if n > bufferSize {
		data := make([]byte, n)
		_, err := io.ReadFull(r.in, data)
		return data, err
	}
	data, err := r.in.Peek(n)
	r.in.Discard(len(data))
	return data, err
}

// resized sets the length of s. Elements past the old length are kept, so that their buffers are reused.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
