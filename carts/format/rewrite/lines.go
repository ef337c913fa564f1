package rewrite

import (
	"iter"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// NoRow is the number of a line that holds no row, such as a heading or a remark.
const NoRow = -1

// A Line is one line of a block, without its line end.
type Line struct {
	Row  int
	Text string
}

// Rows returns the text of a block, whose first line is its heading, with some rows changed.
// For each changed row, format is given the index of its line, or -1 if it has none, and returns
// its new line, or "" for none. A new line follows that of the nearest lower row, so that a remark
// above a row stays there.
func Rows(lines []Line, changed []int, format func(row, line int) string) string {
	at := map[int][]int{} // each row's lines
	for i, line := range lines {
		at[line.Row] = append(at[line.Row], i)
	}
	replaced, added := map[int]string{}, map[int][]string{}
	for _, row := range changed {
		for _, i := range at[row] {
			replaced[i] = format(row, i)
		}
		if len(at[row]) > 0 {
			continue
		}
		after := 0
		for lower := row - 1; lower >= 0 && after == 0; lower-- {
			if len(at[lower]) > 0 {
				after = at[lower][0]
			}
		}
		added[after] = append(added[after], format(row, -1))
	}
	var out []string
	for i, line := range lines {
		fresh := added[i]
		if text, ok := replaced[i]; ok {
			fresh = slices.Insert(fresh, 0, text)
		} else {
			out = append(out, line.Text)
		}
		out = append(out, slices.DeleteFunc(fresh, isEmpty)...)
	}
	return strings.Join(out, "\n")
}

// LineEnds ends each line of text as that line ends in old. A changed line ends as the first that it
// replaces does, and an added one as old's first does.
func LineEnds(text, old string) string {
	if !strings.Contains(old, "\r") {
		return text
	}
	ends := alignEnds(UnixLines(text), old)
	var out strings.Builder
	previous := ""
	for line, end := range Lines(text) {
		if end != "" {
			end, ends = ends[0], ends[1:]
		}
		if previous == "\r" && line == "" { // a "\n" would join that line end
			end = previous
		}
		out.WriteString(line + end)
		previous = end
	}
	return out.String()
}

// alignEnds returns an end from old for each "\n" in text.
func alignEnds(text, old string) (ends []string) {
	var rest []string
	for _, end := range Lines(old) {
		if end != "" {
			rest = append(rest, end)
		}
	}
	usual, unix, done := rest[0], UnixLines(old), 0
	if !slices.ContainsFunc(rest, func(end string) bool { return end != usual }) {
		return slices.Repeat([]string{usual}, strings.Count(text, "\n"))
	}
	for _, edit := range udiff.Lines(unix, text) {
		kept := strings.Count(unix[done:edit.Start], "\n")
		ends, rest, done = append(ends, rest[:kept]...), rest[kept:], edit.End

		// A long edit may span lines that have not changed.
		fallback, replaced := usual, map[string][]string{}
		for line := range strings.Lines(unix[edit.Start:edit.End]) {
			if strings.HasSuffix(line, "\n") {
				if len(replaced) == 0 {
					fallback = rest[0]
				}
				replaced[line], rest = append(replaced[line], rest[0]), rest[1:]
			}
		}
		for line := range strings.Lines(edit.New) {
			if same := replaced[line]; len(same) > 0 {
				ends, replaced[line] = append(ends, same[0]), same[1:]
			} else if strings.HasSuffix(line, "\n") {
				ends = append(ends, fallback)
			}
		}
	}
	return append(ends, rest...)
}

// Lines yields each line and its end, which may be LF, CRLF or CR.
func Lines(text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for text != "" {
			line, end := text, ""
			if i := strings.IndexAny(text, "\r\n"); i >= 0 {
				line, end = text[:i], text[i:i+1]
				if strings.HasPrefix(text[i:], "\r\n") {
					end = "\r\n"
				}
			}
			if !yield(line, end) {
				return
			}
			text = text[len(line)+len(end):]
		}
	}
}
