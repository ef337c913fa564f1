package luafile

import (
	"fmt"
	"strconv"
	"strings"

	"tty8/carts/format/rewrite"
)

// A block is a long comment that holds data.
type block struct {
	start, end int    // its place in the text, brackets included
	line       int    // of start
	opening    string // up to and including "tty8:"
	body       string // from there up to the closing bracket
	unclosed   bool
}

func newBlock(body string) block { return block{opening: "--[[ tty8:", body: body} }

// heading returns the words of the block's first line, in lower case.
func (b block) heading() []string {
	first, _, _ := strings.Cut(b.body, "\n")
	return strings.Fields(strings.ToLower(withoutRemark(first)))
}

// hasRemarks reports whether the block holds a remark: a "--" comment that a person added.
func (b block) hasRemarks() bool { return strings.Contains(b.body, "--") }

func (b block) withHeading(heading string) block {
	if first, _, _ := strings.Cut(b.body, "\n"); strings.Join(b.heading(), " ") != heading {
		b.body = heading + b.body[len(withoutRemark(first)):]
	}
	return b
}

// withRows returns the block with a table's changed rows.
func (b block) withRows(t table) block {
	if len(t.changed) == 0 {
		return b
	}
	var lines []rewrite.Line
	for text := range strings.SplitSeq(b.withHeading(t.heading()).body, "\n") {
		label, _, _ := strings.Cut(withoutRemark(text), ":")
		row, err := strconv.Atoi(strings.TrimSpace(label))
		if err != nil {
			row = rewrite.NoRow
		}
		lines = append(lines, rewrite.Line{Row: row, Text: text})
	}
	b.body = rewrite.Rows(lines, t.changed, func(row, i int) string {
		if i < 0 && t.rows[row] == "" {
			return ""
		} else if i < 0 {
			return fmt.Sprintf("%3d: %s", row, t.rows[row])
		}
		return changeRow(t, lines[i], i > 1 && strings.HasPrefix(strings.TrimSpace(lines[i-1].Text), "--"))
	})
	return b
}

// changeRow puts new data between a row's number and its remark. An empty row stays only for the
// sake of a remark, beside it or above it.
func changeRow(t table, line rewrite.Line, underRemark bool) string {
	label, rest, _ := strings.Cut(line.Text, ":")
	remark := ""
	if data, _, found := strings.Cut(rest, "--"); found {
		// The space keeps a sound's final "-" from joining the remark's "--".
		remark = " " + strings.TrimPrefix(rest[len(strings.TrimRight(data, " \t")):], " ")
	}
	switch data := t.rows[line.Row]; {
	case data != "":
		return label + ": " + data + remark
	case remark == "" && !underRemark:
		return ""
	case t.name == "palette": // a colour cannot be empty, so the row is commented out
		return "--" + label + ":" + remark
	case t.name == "music":
		return label + ":  .  .  .  ." + remark
	}
	return label + ":" + remark
}

// text returns the block as it stands in a file. Its closing bracket must not finish a string or
// comment that the code leaves open, which begins with dangling.
func (b block) text(dangling string) string {
	own := longBracket.FindStringSubmatch(b.opening)[1]
	bracket := own
	for level := 0; bracket == dangling || strings.Contains(b.body, closing(bracket)); level++ {
		bracket = "[" + strings.Repeat("=", level) + "["
	}
	return strings.Replace(b.opening, own, bracket, 1) + b.body + closing(bracket)
}
