package widget

import (
	"cmp"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// Printable makes untrusted text safe to write to a terminal. Control characters and
// invalid UTF-8 become escapes such as \x1b. Tabs and newlines, which do no harm, are kept.
func Printable(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	var safe strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\t' || r == '\n':
			safe.WriteRune(r)
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r)):
			fmt.Fprintf(&safe, `\x%02x`, text[0])
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			fmt.Fprintf(&safe, `\u{%x}`, r)
		default:
			safe.WriteRune(r)
		}
		text = text[size:]
	}
	return safe.String()
}

// isPrintableASCII reports whether text has one cell for each byte, which allows a fast path.
func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// oneLine returns text as a canvas shows it.
func oneLine(text string) string {
	text = strings.ReplaceAll(Printable(text), "\t", "  ")
	return strings.ReplaceAll(text, "\n", `\n`)
}

// Width returns the number of cells that text takes on a canvas.
func Width(text string) int {
	if isPrintableASCII(text) {
		return len(text)
	}
	return uniseg.StringWidth(oneLine(text))
}

// characters yields text as a canvas shows it, each character with its width.
func characters(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		if isPrintableASCII(text) {
			for i := 0; i < len(text) && yield(text[i:i+1], 1); i++ {
			}
			return
		}
		for chars := uniseg.NewGraphemes(oneLine(text)); chars.Next() && yield(chars.Str(), chars.Width()); {
		}
	}
}

// Wrap breaks text into lines of at most width cells, between words where it can.
func Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := oneLine(paragraph)
		for more := true; more; more = rest != "" {
			end := lineEnd(rest, width)
			lines = append(lines, strings.TrimRight(rest[:end], " "))
			rest = strings.TrimLeft(rest[end:], " ")
		}
	}
	return lines
}

// lineEnd returns where to break text. It takes at least one character, however narrow the line.
func lineEnd(text string, width int) int {
	lastSpace := 0
	for chars := uniseg.NewGraphemes(text); chars.Next(); {
		start, _ := chars.Positions()
		if chars.Str() == " " {
			lastSpace = start
		}
		width -= chars.Width()
		if width < 0 && start > 0 {
			return cmp.Or(lastSpace, start)
		}
	}
	return len(text)
}

// A Span is text in one colour.
type Span struct {
	Text  string
	Color tcell.Color
}

// A Line is spans side by side.
type Line []Span

// Plain returns a line in one colour.
func Plain(text string, color tcell.Color) Line { return Line{{text, color}} }

// Paragraph wraps text, in one colour, and puts an indent before each line.
func Paragraph(indent, text string, color tcell.Color, width int) (lines []Line) {
	for _, line := range Wrap(text, width) {
		lines = append(lines, Plain(indent+line, color))
	}
	return lines
}

// Widest returns the width of the widest line.
func Widest(lines []Line) (width int) {
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}

// Width returns the number of cells that the line takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}
