package web

// This file compresses the cart and the player, and encodes them for HTML.

import (
	"bytes"
	"compress/gzip"
	"encoding/ascii85"
	"encoding/binary"
	"html/template"
	"strings"
)

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // neither the level nor a buffer can fail
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

// encodeForHTML returns data in ascii85, which is shorter than base64, without the characters that mean
// something to HTML. pack.js reads it.
func encodeForHTML(data []byte) template.HTML {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	text = text[:ascii85.Encode(text, data)]
	return template.HTML(strings.NewReplacer("z", "!!!!!", "&", "v", "<", "w").Replace(string(text)))
}

// joinData makes one segment of a module's data. Go's linker cuts it into some 90,000 to leave out
// runs of zeros, and their addresses compress far worse than the zeros do.
func joinData(module []byte) []byte {
	const headerSize, dataSection = 8, 11
	joined, sections := bytes.Clone(module[:headerSize]), bytes.NewBuffer(module[headerSize:])
	for sections.Len() > 0 {
		kind, body := sections.Next(1)[0], sections.Next(readUvarint(sections))
		if kind == dataSection {
			body = oneSegment(bytes.NewBuffer(body))
		}
		joined = appendSized(append(joined, kind), body)
	}
	return joined
}

func oneSegment(segments *bytes.Buffer) []byte {
	const active, constant, end = 0x00, 0x41, 0x0b // before and after a segment's address
	var memory []byte
	for range readUvarint(segments) {
		segments.Next(2)
		address := readUvarint(segments)
		segments.Next(1)
		data := segments.Next(readUvarint(segments))
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return appendSized([]byte{1, active, constant, 0, end}, memory)
}

func readUvarint(b *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(b) // the linker wrote it
	return int(n)
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
