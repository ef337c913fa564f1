package ticfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tty8/carts"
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

// opening returns the section that a line such as "-- <MAP1>" begins.
func opening(line string) (s section, bank int, ok bool) {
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

// HasSections reports whether text holds any of a text cart's assets.
func HasSections(text string) bool {
	for line := range strings.Lines(text) {
		if _, _, ok := opening(line); ok {
			return true
		}
	}
	return false
}

// LiftSections makes a cart TIC-80's if its code is that of a text cart, and then moves the
// sections out of the code into its assets. It leaves any other cart alone.
func LiftSections(cart *carts.Cart) error {
	_, namesLanguage := languageOf(cart.Code, "")
	hasSections := HasSections(cart.Code)
	if cart.Machine != Machine && (cart.Machine != "" || !namesLanguage && !hasSections) {
		return nil
	}
	if hasSections {
		if err := CheckAssets(cart); err != nil {
			return err
		}
		held := chunksOf(cart)
		code, err := held.readSections(cart.Code)
		if err != nil {
			return err
		}
		cart.Code = code
		if held.giveTo(cart); held[paletteChunk] == "" {
			cart.Palette = nil
		}
	}
	Furnish(cart)
	return checkLanguage(cart.Code, cart.Extra(int(languageChunk)))
}

// readSections returns the code, with blank lines for the sections that any of it follows.
func (held *chunks) readSections(text string) (string, error) {
	lines := strings.Split(text, "\n")
	var seen [len(held)]bool
	for i := 0; i < len(lines); i++ {
		s, bank, ok := opening(lines[i])
		if !ok {
			continue
		}
		tag, n := comment(lines[i]), s.kind.in(bank)
		length := slices.IndexFunc(lines[i:], func(line string) bool { return comment(line) == "</"+tag[1:] })
		if length < 0 {
			return "", &carts.LineError{Line: i + 1, Err: fmt.Errorf("%s has no closing </%s: is the file cut short?", tag, tag[1:])}
		} else if seen[n] {
			return "", &carts.LineError{Line: i + 1, Err: fmt.Errorf("a second %s section", tag)}
		}
		data := make([]byte, s.rows*s.rowSize)
		for j := i + 1; j < i+length; j++ {
			if err := s.readRow(data, lines[j]); err != nil {
				return "", &carts.LineError{Line: j + 1, Err: fmt.Errorf("%s: %w", tag, err)}
			}
		}
		held[n], seen[n] = trimmed(data), true
		clear(lines[i : i+length+1])
	}
	return evenEnd(strings.Join(lines, "\n")), nil
}

func evenEnd(code string) string {
	if code = strings.TrimRight(code, " \t\n"); code == "" {
		return ""
	}
	return code + "\n"
}

func (s section) readRow(data []byte, line string) error {
	if strings.Trim(line, "- \t") == "" {
		return nil
	}
	label, digits, ok := strings.Cut(comment(line), ":")
	n, err := strconv.Atoi(label)
	switch digits = strings.TrimSpace(digits); {
	case !ok || err != nil:
		return fmt.Errorf(`expected a row such as "-- 001:0f", found %.20q`, line)
	case n < 0 || n >= s.rows:
		return fmt.Errorf("there is no row %d: the last is %d", n, s.rows-1)
	case len(digits) > 2*s.rowSize:
		return fmt.Errorf("row %d has %d digits, and there is room for %d", n, len(digits), 2*s.rowSize)
	}
	row := data[n*s.rowSize:][:s.rowSize]
	clear(row)
	for i := range len(digits) {
		value := hexValue(digits[i])
		if value < 0 {
			return fmt.Errorf("row %d holds %q, which is not a hex digit", n, digits[i:i+1])
		}
		row[i/2] |= byte(value) << s.shift(i)
	}
	return nil
}

const hexDigits = "0123456789abcdef"

// hexValue returns -1 for what is not a digit.
func hexValue(digit byte) int {
	if 'A' <= digit && digit <= 'F' {
		digit += 'a' - 'A'
	}
	return strings.IndexByte(hexDigits, digit)
}

// EncodeText returns a cart as TIC-80's text cart, with "\n" line ends. That format has no place
// for the older chunks, so they become their successors.
func EncodeText(cart *carts.Cart) (string, error) {
	if err := checkFit(cart); err != nil {
		return "", err
	}
	if HasSections(cart.Code) {
		return "", errors.New("the code holds a section's tag, such as -- <TILES>, which would read back as assets")
	}
	var text strings.Builder
	text.WriteString(evenEnd(cart.Code) + "\n")
	banks := Banks(cart)
	for _, s := range sections() {
		for bank := range banks {
			if s.kind == languageChunk {
				s.write(&text, bank, []byte(cart.Extra(int(s.kind.in(bank)))))
			} else {
				s.write(&text, bank, banks[bank].part(s.kind))
			}
		}
	}
	return text.String(), nil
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

func (s section) write(text *strings.Builder, bank int, data []byte) {
	if trimmed(data) == "" {
		return
	}
	tag := s.tag
	if bank > 0 {
		tag += strconv.Itoa(bank)
	}
	fmt.Fprintf(text, "-- <%s>\n", tag)
	for n := range s.rows {
		row := data[n*s.rowSize:][:s.rowSize]
		if trimmed(row) == "" {
			continue
		}
		fmt.Fprintf(text, "-- %03d:", n)
		for i := range 2 * len(row) {
			text.WriteByte(hexDigits[row[i/2]>>s.shift(i)&0xf])
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(text, "-- </%s>\n\n", tag)
}
