package ticfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/carts/format/rewrite"
)

// A section is a chunk in a text cart: numbered rows of hex digits, in comments between two tags.
type section struct {
	tag     string
	kind    kind
	rows    int
	rowSize int // bytes
}

func sections() []section {
	return []section{
		{"TILES", tilesChunk, 256, 32}, {"SPRITES", spritesChunk, 256, 32}, {"MAP", mapChunk, MapHeight, MapWidth},
		{"WAVES", wavesChunk, 16, 16}, {"SFX", soundsChunk, 64, 66}, {"PATTERNS", patternsChunk, 60, 192},
		{"TRACKS", tracksChunk, 8, 51}, {"FLAGS", flagsChunk, 2, 256}, {"SCREEN", screenChunk, ScreenHeight, ScreenWidth / 2},
		{"PALETTE", paletteChunk, 2, PaletteSize}, {"LANG", languageChunk, 1, 1}, {"COVER", coverChunk, 1, maxChunk - 1},
	}
}

// shift returns where in its byte a row's nth digit belongs. Only colours have the high one first.
func (s section) shift(n int) int {
	if s.kind == paletteChunk || s.kind == languageChunk {
		n++
	}
	return n % 2 * 4
}

// comment returns a line's text after "--", or "" if it is not a comment.
func comment(line string) string {
	if text, ok := strings.CutPrefix(strings.TrimSpace(line), "--"); ok {
		return strings.TrimSpace(text)
	}
	return ""
}

// parseOpeningTag returns the section that a line such as "-- <MAP1>" begins.
func parseOpeningTag(line string) (s section, bank int, ok bool) {
	tag, opens := strings.CutPrefix(comment(line), "<")
	tag, closes := strings.CutSuffix(tag, ">")
	if !opens || !closes || tag == "" {
		return s, 0, false
	}
	if last := int(tag[len(tag)-1]) - '0'; 0 < last && last < BankCount {
		tag, bank = tag[:len(tag)-1], last
	}
	i := slices.IndexFunc(sections(), func(s section) bool { return s.tag == tag })
	return sections()[max(i, 0)], bank, i >= 0
}

// hasSections reports whether text holds any of a text cart's assets.
func hasSections(text string) bool {
	for line := range strings.Lines(text) {
		if _, _, ok := parseOpeningTag(line); ok {
			return true
		}
	}
	return false
}

// ExtractSections makes a cart TIC-80's if its code is that of a text cart, and then moves the
// sections out of the code into its assets. It leaves any other cart alone.
func ExtractSections(cart *carts.Cart) error {
	_, namesLanguage := languageOf(cart.Code, "")
	hasAssets := hasSections(cart.Code)
	if cart.Machine != Machine && (cart.Machine != "" || !namesLanguage && !hasAssets) {
		return nil
	}
	if hasAssets {
		if err := CheckAssets(cart); err != nil {
			return err
		}
		table := chunksOf(cart)
		code, err := table.readSections(cart.Code)
		if err != nil {
			return err
		}
		cart.Code = code
		table.setAssets(cart)
		if table[paletteChunk] == "" {
			cart.Palette = nil
		}
	}
	ApplyDefaults(cart)
	return checkLanguage(cart.Code, cart.Extra(int(languageChunk)))
}

// A parsedSection is a section with its place and data in a text cart.
type parsedSection struct {
	section
	bank  int
	first int            // the line of its opening tag, from 0
	lines []rewrite.Line // from that tag to the closing one
	data  []byte
}

func findSections(lines []string) (all []parsedSection, err error) {
	var seen [len(chunks{})]bool
	for i := 0; i < len(lines); i++ {
		s, bank, ok := parseOpeningTag(lines[i])
		if !ok {
			continue
		}
		tag, n := comment(lines[i]), s.kind.in(bank)
		length := slices.IndexFunc(lines[i:], func(line string) bool { return comment(line) == "</"+tag[1:] })
		if length < 0 {
			return nil, &carts.LineError{Line: i + 1, Err: fmt.Errorf("%s has no closing </%s: is the file cut short?", tag, tag[1:])}
		} else if seen[n] {
			return nil, &carts.LineError{Line: i + 1, Err: fmt.Errorf("a second %s section", tag)}
		}
		f := parsedSection{section: s, bank: bank, first: i, data: make([]byte, s.rows*s.rowSize)}
		for j, line := range lines[i : i+length+1] {
			row := rewrite.NoRow
			if 0 < j && j < length {
				if row, err = s.readRow(f.data, line); err != nil {
					return nil, &carts.LineError{Line: i + j + 1, Err: fmt.Errorf("%s: %w", tag, err)}
				}
			}
			f.lines = append(f.lines, rewrite.Line{Row: row, Text: line})
		}
		all, seen[n] = append(all, f), true
		i += length
	}
	return all, nil
}

// readSections returns the code, with blank lines for the sections that any of it follows.
func (table *chunks) readSections(text string) (string, error) {
	lines := strings.Split(text, "\n")
	all, err := findSections(lines)
	for _, f := range all {
		table[f.kind.in(f.bank)] = trimmed(f.data)
		clear(lines[f.first:][:len(f.lines)])
	}
	return rewrite.FinalNewline(strings.Join(lines, "\n")), err
}

// readRow returns the number of the row that it has read into data.
func (s section) readRow(data []byte, line string) (int, error) {
	if strings.Trim(line, "- \t") == "" {
		return rewrite.NoRow, nil
	}
	label, digits, ok := strings.Cut(comment(line), ":")
	n, err := strconv.Atoi(label)
	digits = strings.TrimSpace(digits)
	switch {
	case !ok || err != nil:
		return 0, fmt.Errorf(`expected a row such as "-- 001:0f", found %.20q`, line)
	case n < 0 || n >= s.rows:
		return 0, fmt.Errorf("there is no row %d: the last is %d", n, s.rows-1)
	case len(digits) > 2*s.rowSize:
		return 0, fmt.Errorf("row %d has %d digits, and there is room for %d", n, len(digits), 2*s.rowSize)
	}
	row := data[n*s.rowSize:][:s.rowSize]
	clear(row)
	for i := range len(digits) {
		value, err := strconv.ParseUint(digits[i:i+1], 16, 4)
		if err != nil {
			return 0, fmt.Errorf("row %d holds %q, which is not a hex digit", n, digits[i:i+1])
		}
		row[i/2] |= byte(value) << s.shift(i)
	}
	return n, nil
}

const hexDigits = "0123456789abcdef"
