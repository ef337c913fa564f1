package wire

import (
	"encoding/binary"
	"math"
)

const maxCount = math.MaxInt32

// appendInts appends numbers that are not negative.
func appendInts(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n))
	}
	return out
}

func appendBytes[T string | []byte](out []byte, data T) []byte {
	return append(appendInts(out, len(data)), data...)
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// A parser takes values from a payload. After a failure it gives only zeros, so one check at the end is enough.
type parser struct {
	rest   []byte
	failed bool
}

func (p *parser) require(ok bool) {
	if !ok {
		p.rest, p.failed = nil, true
	}
}

// int returns a number from 0 to most.
func (p *parser) int(most int) int {
	value, n := binary.Uvarint(p.rest)
	p.require(n > 0 && most >= 0 && value <= uint64(most))
	if p.failed {
		return 0
	}
	p.rest = p.rest[n:]
	return int(value)
}

func (p *parser) bool() bool { return p.int(1) == 1 }

// take returns n bytes of the payload itself, or none.
func (p *parser) take(n int) (data []byte) {
	p.require(n <= len(p.rest))
	if !p.failed {
		data, p.rest = p.rest[:n], p.rest[n:]
	}
	return data
}

func (p *parser) bytes(most int) []byte { return p.take(p.int(most)) }

// finish returns an error unless all of the payload was valid, and has been taken.
func (p *parser) finish() error {
	if p.failed || len(p.rest) > 0 {
		return ErrMalformed
	}
	return nil
}
