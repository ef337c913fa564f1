// Package rewrite holds what the text formats share. It normalizes a file's text, and changes it only
// where the cart has changed, so that comments and layout among the data are kept.
//
// Texts have "\n" line ends, until [LineEnds] gives them those of the old file.
package rewrite

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// A Block is a part of the old text that holds data. Only white space precedes it on its line.
type Block struct {
	Start, End int
	Text       string // its replacement; empty to remove it
}

// Add puts new blocks after those whose indexes are their keys, and those at -1 before them all.
func Add(blocks []Block, added map[int][]string) {
	for i := range blocks {
		texts := append([]string{blocks[i].Text}, added[i]...)
		if i == 0 {
			texts = slices.Concat(added[-1], texts)
		}
		blocks[i].Text = strings.Join(slices.DeleteFunc(texts, isEmpty), "\n\n")
	}
}

func isEmpty(text string) bool { return text == "" }

// CodeFirst returns code, which ends with a newline or is empty, followed by the blocks.
func CodeFirst(code string, blocks []Block) string {
	var text strings.Builder
	text.WriteString(code)
	for _, b := range blocks {
		if b.Text != "" {
			text.WriteString("\n" + b.Text + "\n")
		}
	}
	return text.String()
}

// InPlace returns code with each block between the same lines as in old. A cart's code has blank
// lines where its file has blocks, and the blocks replace these. Blocks whose place is
// gone from the code go to the end.
func InPlace(code, old string, blocks []Block) string {
	oldLines, gaps := splitGaps(strings.TrimSuffix(old, "\n")+"\n", blocks)
	lines, blanks := splitBlanks(code)
	changes := changedLines(oldLines, lines)
	last, place := len(lines), 0
	filled := map[int]bool{}
	for _, g := range gaps {
		if g.before == len(oldLines) {
			place = last
		} else {
			place = max(place, findPlace(g, changes, blanks))
		}
		if !filled[place] {
			blanks[place], filled[place] = "", true
		}
		blanks[place] += g.text
	}
	var text strings.Builder
	for i, line := range lines {
		text.WriteString(blanks[i] + line)
	}
	return text.String() + blanks[last]
}

// A gap is the blocks and blank lines between two lines of code.
type gap struct {
	before int // how many lines of code precede it
	size   int // how many line ends it had
	text   string
}

// splitGaps returns the lines of a file's code that are not blank, and the gaps with their new blocks.
func splitGaps(old string, blocks []Block) (lines []string, gaps []gap) {
	var open strings.Builder
	pos, size := 0, 0
	for i := range len(blocks) + 1 {
		b := Block{Start: len(old), End: len(old)}
		if i < len(blocks) {
			b = blocks[i]
		}
		code, blanks := splitBlanks(old[pos:b.Start])
		if i > 0 && (len(code) > 0 || i == len(blocks)) {
			gaps = append(gaps, gap{len(lines), size + strings.Count(blanks[0], "\n"), open.String() + blanks[0]})
			open.Reset()
			size = 0
		}
		lines, pos = append(lines, code...), b.End
		lead := blanks[len(code)]
		size += strings.Count(lead+old[b.Start:b.End], "\n")
		if b.Text != "" {
			open.WriteString(lead + b.Text)
		} else if i < len(blocks) && open.Len() == 0 && strings.HasPrefix(old[pos:], "\n") {
			pos++ // the removed block's line end
		}
	}
	return lines, gaps
}

// splitBlanks returns the lines that are not blank, and the blank text before each and after the last.
func splitBlanks(text string) (lines, blanks []string) {
	start, pos := 0, 0
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\n") != "" {
			lines, blanks = append(lines, line), append(blanks, text[start:pos])
			start = pos + len(line)
		}
		pos += len(line)
	}
	return lines, append(blanks, text[start:])
}

// SameCode reports whether two texts differ only in their blank lines.
func SameCode(a, b string) bool {
	linesA, _ := splitBlanks(a)
	linesB, _ := splitBlanks(b)
	return slices.Equal(linesA, linesB)
}

// A change says that the old lines from start up to end have become the new ones from newStart up to newEnd.
type change struct{ start, end, newStart, newEnd int }

func changedLines(old, lines []string) (changes []change) {
	text := strings.Join(old, "")
	pos, previous := 0, change{}
	for _, edit := range udiff.Lines(text, strings.Join(lines, "")) {
		kept := strings.Count(text[pos:edit.Start], "\n")
		c := change{start: previous.end + kept, newStart: previous.newEnd + kept}
		c.end, c.newEnd = c.start+strings.Count(text[edit.Start:edit.End], "\n"), c.newStart+strings.Count(edit.New, "\n")
		changes, pos, previous = append(changes, c), edit.End, c
	}
	return changes
}

// findPlace returns how many new lines precede a gap. Where the lines around it have changed, it
// is at the run of blank lines among them that is nearest to its size.
func findPlace(g gap, changes []change, blanks []string) int {
	sizeDifference := func(place int) int {
		lines := strings.Count(blanks[place], "\n")
		return max(lines-g.size, g.size-lines)
	}
	before, place, last := g.before, g.before, len(blanks)-1
	for _, c := range changes {
		if before < c.start {
			break
		}
		if before > c.end {
			place = before + c.newEnd - c.end
			continue
		}
		place = c.newEnd
		if before == c.start && before < c.end {
			place = c.newStart
		}
		for i := c.newEnd; i >= c.newStart; i-- {
			if sizeDifference(i) < sizeDifference(place) {
				place = i
			}
		}
		if c.start < before && before < c.end && sizeDifference(place) > g.size/2 {
			return last
		}
		break
	}
	return min(place, last)
}
