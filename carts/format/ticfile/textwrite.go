package ticfile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/carts/format/rewrite"
)

// encodeText returns a cart as TIC-80's text cart. What has not changed keeps the bytes that it has
// in old, the cart's text when it was read, if any. Both have "\n" line ends. The format has no
// place for the older chunks, so they become their successors.
func encodeText(cart *carts.Cart, old string) (string, error) {
	if err := checkFit(cart); err != nil {
		return "", err
	}
	if hasSections(cart.Code) {
		return "", errors.New("the code holds a section's tag, such as -- <TILES>, which would read back as assets")
	}
	lines := strings.Split(old, "\n")
	had, _ := findSections(lines) // damaged sections are not this cart's
	blocks := make([]rewrite.Block, max(len(had), 1))
	previous, added := -1, map[int][]string{}
	banks := Banks(cart)
	for _, s := range sections() {
		for bank := range banks {
			data := make([]byte, s.rows*s.rowSize)
			i := slices.IndexFunc(had, func(f parsedSection) bool { return f.kind == s.kind && f.bank == bank })
			if s.kind == languageChunk || s.kind == coverChunk && i >= 0 {
				copy(data, cart.Extra(int(s.kind.in(bank))))
			} else {
				copy(data, banks[bank].part(s.kind))
			}
			if i >= 0 {
				blocks[i], previous = had[i].block(lines, data), i
			} else if trimmed(data) != "" {
				added[previous] = append(added[previous], s.empty(bank).textWith(data))
			}
		}
	}
	rewrite.Add(blocks, added)
	code := rewrite.FinalNewline(cart.Code)
	if len(had) > 0 {
		if text := rewrite.InPlace(code, old, blocks); onlyRemarksFollowSections(text) {
			return text, nil
		}
	}
	return rewrite.CodeFirst(code, blocks) + "\n", nil
}

// onlyRemarksFollowSections reports whether all of the code comes first. TIC-80 runs no other.
func onlyRemarksFollowSections(text string) bool {
	begun := false
	for line := range strings.Lines(text) {
		_, _, opens := parseOpeningTag(line)
		begun = begun || opens
		line = strings.TrimSpace(line)
		if begun && line != "" && (!strings.HasPrefix(line, "--") || anyLongBracket.MatchString(line)) {
			return false
		}
	}
	return true
}

var (
	anyLongBracket = regexp.MustCompile(`^--\[=*\[|\]=*\]`)
	anyTag         = regexp.MustCompile(`-- <(?:\w+>)?`)
)

// accidentalTags returns where code has a "-- <" that TIC-80 would misread in a text cart. It ends the
// code at any that begins a line, and finds a section's tag anywhere.
func accidentalTags(code string) (offsets []int) {
	for _, match := range anyTag.FindAllStringIndex(code, -1) {
		if _, _, isTag := parseOpeningTag(code[match[0]:match[1]]); isTag || strings.HasSuffix(code[:match[0]], "\n") {
			offsets = append(offsets, match[0])
		}
	}
	return offsets
}

// LostInText names the chunks of a cart that a text cart has no section for.
func LostInText(cart *carts.Cart) (lost []string) {
	for n, data := range chunksOf(cart) {
		k := id(n).kind()
		if data != "" && k != oldPatternsChunk && !slices.ContainsFunc(sections(), func(s section) bool { return s.kind == k }) {
			lost = append(lost, fmt.Sprintf("the chunk of %v in bank %d", k, id(n).bank()))
		}
	}
	return lost
}

// empty returns a section with its two tags and no rows.
func (s section) empty(bank int) parsedSection {
	tag := s.tag
	if bank > 0 {
		tag += strconv.Itoa(bank)
	}
	lines := []rewrite.Line{{Row: rewrite.NoRow, Text: "-- <" + tag + ">"}, {Row: rewrite.NoRow, Text: "-- </" + tag + ">"}}
	return parsedSection{section: s, lines: lines, data: make([]byte, s.rows*s.rowSize)}
}

// block returns the section's place among the lines of its file, and its text for new data.
func (f parsedSection) block(lines []string, data []byte) (b rewrite.Block) {
	for i, line := range lines[:f.first+len(f.lines)] {
		if i == f.first {
			b.Start = b.End
		}
		b.End += len(line) + len("\n")
	}
	b.End -= len("\n")
	if trimmed(data) != "" || trimmed(f.data) == "" {
		b.Text = f.textWith(data)
	}
	return b
}

// textWith returns the section's text, with the rows that differ in data written anew.
func (f parsedSection) textWith(data []byte) string {
	row := func(data []byte, n int) []byte { return data[n*f.rowSize:][:f.rowSize] }
	var changed []int
	for n := range f.rows {
		if !bytes.Equal(row(data, n), row(f.data, n)) {
			changed = append(changed, n)
		}
	}
	return rewrite.Rows(f.lines, changed, func(n, _ int) string {
		if trimmed(row(data, n)) == "" {
			return ""
		}
		text := fmt.Appendf(nil, "-- %03d:", n)
		for i := range 2 * f.rowSize {
			text = append(text, hexDigits[row(data, n)[i/2]>>f.shift(i)&0xf])
		}
		return string(text)
	})
}
