package pngfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
)

const signature = "\x89PNG\r\n\x1a\n"

// Is reports whether data begins as a PNG file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Chunk returns the data of a file's chunk with a name, or nil if there is none.
func Chunk(file []byte, name string) ([]byte, error) {
	chunks, err := split(file)
	i := slices.IndexFunc(chunks, func(c chunk) bool { return c.name() == name })
	if i < 0 {
		return nil, err
	}
	if !bytes.Equal(chunks[i], newChunk(name, chunks[i].data())) {
		return nil, errChecksum
	}
	return chunks[i].data(), nil
}

// WithChunk returns a file with a chunk after its pixels, in place of any with that name.
func WithChunk(file []byte, name string, data []byte) ([]byte, error) {
	chunks, err := split(file)
	if err != nil {
		return nil, err
	}
	chunks = slices.DeleteFunc(chunks, func(c chunk) bool { return c.name() == name })
	chunks = slices.Insert(chunks, len(chunks)-1, newChunk(name, data))
	return append([]byte(signature), slices.Concat(chunks...)...), nil
}

// A chunk is a length, a name, data and a checksum.
type chunk []byte

func newChunk(name string, data []byte) chunk {
	c := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(name), data)
	return binary.BigEndian.AppendUint32(c, crc32.ChecksumIEEE(c[4:]))
}

func (c chunk) name() string { return string(c[4:8]) }
func (c chunk) data() []byte { return c[8 : len(c)-4] }

// split returns a file's chunks, of which the last is its end mark.
func split(file []byte) (chunks []chunk, err error) {
	const overhead = 12
	data, ok := bytes.CutPrefix(file, []byte(signature))
	if !ok {
		return nil, errors.New("not a PNG picture: if it was a cart, an image host has converted it. " + advice)
	}
	for len(data) >= overhead && uint64(binary.BigEndian.Uint32(data)) <= uint64(len(data)-overhead) {
		c := chunk(data[:overhead+binary.BigEndian.Uint32(data)])
		chunks, data = append(chunks, c), data[len(c):]
		if c.name() == "IEND" {
			return chunks, nil
		}
	}
	return nil, errors.New("the picture is cut short or damaged")
}
