package p8file

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/format/rewrite"
)

// A block is a section whose lines are rows of the ROM, in hexadecimal.
type block struct {
	name           string
	address        int
	rows, rowBytes int
	rowDigits      int
	pack           func(row, digits []byte)
	format         func(row []byte) string
}

var blocks = []block{
	{"gfx", SheetAddress, SheetSide, SheetSide / 2, SheetSide, packPixels, formatPixels},
	{"gff", FlagsAddress, 2, 128, 256, packBytes, hex.EncodeToString},
	{"map", MapAddress, MapHeight / 2, MapWidth, 2 * MapWidth, packBytes, hex.EncodeToString},
	{"sfx", SoundsAddress, carts.MaxSounds, SoundSize, 8 + 5*carts.MaxNotes, packSound, formatSound},
	{"music", MusicAddress, carts.MaxPatterns, carts.Channels, 2 + 2*carts.Channels, packPattern, formatPattern},
}

func blockNamed(name string) (block, bool) {
	if i := slices.IndexFunc(blocks, func(b block) bool { return b.name == name }); i >= 0 {
		return blocks[i], true
	}
	return block{}, false
}

func (b block) bytes(rom []byte) []byte { return rom[b.address:][:b.rows*b.rowBytes] }

func (b block) row(rom []byte, n int) []byte { return rom[b.address+n*b.rowBytes:][:b.rowBytes] }

// read pads short rows with zeros, and ignores blank lines and anything past the block's size.
func (b block) read(rom []byte, s section) error {
	n := 0
	for i, line := range strings.Split(rewrite.UnixLines(s.body), "\n") {
		line = strings.ToLower(strings.Join(strings.Fields(line), ""))
		if line == "" || n == b.rows {
			continue
		}
		digits := make([]byte, max(b.rowDigits, len(line)))
		for j, r := range line {
			digit := strings.IndexRune("0123456789abcdef", r)
			if digit < 0 {
				return &carts.LineError{Line: s.titleLine + 1 + i, Err: fmt.Errorf("the %s section is damaged: %q is not a hexadecimal digit", b.name, r)}
			}
			digits[j] = byte(digit)
		}
		b.pack(b.row(rom, n), digits)
		n++
	}
	return nil
}

// write returns the lines of old, the section's body as it was read, with the
// rows that differ in rom written anew. It adds no rows at the end that reading would supply.
func (b block) write(rom []byte, old string) string {
	oldROM := ROM(&carts.Cart{})
	b.read(oldROM, section{body: old}) // it cannot fail, as it has been decoded before
	var text strings.Builder
	n := 0
	for line := range strings.Lines(rewrite.UnixLines(old)) {
		if strings.TrimSpace(line) != "" && n < b.rows {
			if !bytes.Equal(b.row(rom, n), b.row(oldROM, n)) {
				line = b.format(b.row(rom, n))
			}
			n++
		}
		text.WriteString(strings.TrimSuffix(line, "\n") + "\n")
	}
	rows, blank := b.rows, ROM(&carts.Cart{})
	for rows > n && bytes.Equal(b.row(rom, rows-1), b.row(blank, rows-1)) {
		rows--
	}
	// New rows go before the blank lines that end the section.
	body := text.String()
	end := len(body) - len(strings.TrimPrefix(body[len(strings.TrimRight(body, "\n")):], "\n"))
	if n == 0 {
		end = 0
	}
	var added strings.Builder
	for ; n < rows; n++ {
		added.WriteString(b.format(b.row(rom, n)) + "\n")
	}
	return body[:end] + added.String() + body[end:]
}

func packBytes(row, digits []byte) {
	for i := range row {
		row[i] = digits[2*i]<<4 | digits[2*i+1]
	}
}

// The left pixel of a pair is the low half of its byte.
func packPixels(row, digits []byte) {
	for i := range row {
		row[i] = digits[2*i] | digits[2*i+1]<<4
	}
}

func formatPixels(row []byte) string {
	var text []byte
	for _, pair := range row {
		text = fmt.Appendf(text, "%x%x", pair&15, pair>>4)
	}
	return string(text)
}

// A sound's line has its four settings first; in memory they are last.
func packSound(row, digits []byte) {
	packBytes(row[2*carts.MaxNotes:], digits)
	for i := range carts.MaxNotes {
		d := digits[8+5*i:]
		note := carts.Note{Pitch: d[0]<<4 | d[1], Wave: carts.Wave(d[2]), Volume: d[3], Effect: carts.Effect(d[4])}
		binary.LittleEndian.PutUint16(row[2*i:], PackNote(note))
	}
}

func formatSound(row []byte) string {
	text := hex.AppendEncode(nil, row[2*carts.MaxNotes:])
	for i := range carts.MaxNotes {
		note := UnpackNote(binary.LittleEndian.Uint16(row[2*i:]))
		text = fmt.Appendf(text, "%02x%x%x%x", note.Pitch, note.Wave, note.Volume, note.Effect)
	}
	return string(text)
}

// A pattern's line has its marks first; in memory each is the top bit of a channel.
func packPattern(row, digits []byte) {
	packBytes(row, digits[2:])
	for channel := range row {
		row[channel] = row[channel]&0x7f | digits[1]>>channel<<7
	}
}

func formatPattern(row []byte) string {
	text := fmt.Appendf(nil, "%02x ", byte(PatternAt(row).Marks))
	for _, b := range row {
		text = fmt.Appendf(text, "%02x", b&0x7f)
	}
	return string(text)
}
