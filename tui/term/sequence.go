package term

import (
	"strconv"
	"strings"
)

// A sequence is a CSI sequence taken apart.
type sequence struct {
	// form is what is left without the numbers: "?$y" for CSI ? 2026 ; 2 $ y.
	form   string
	params [][]int // divided at semicolons, then at colons
}

// parseSequence returns the zero sequence for anything but CSI.
func parseSequence(tok token) sequence {
	body, ok := strings.CutPrefix(tok.text, "\x1b[")
	if !ok || tok.kind != sequenceToken {
		return sequence{}
	}
	unmarked := strings.TrimLeft(body, "<=>?")
	ending := strings.TrimLeft(unmarked, "0123456789:;")
	seq := sequence{form: body[:len(body)-len(unmarked)] + ending}
	for param := range strings.SplitSeq(strings.TrimSuffix(unmarked, ending), ";") {
		var parts []int
		for part := range strings.SplitSeq(param, ":") {
			n, _ := strconv.ParseInt(part, 10, 32) // 0 if left out, and at most MaxInt32
			parts = append(parts, int(n))
		}
		seq.params = append(seq.params, parts)
	}
	return seq
}

// part returns one part of one parameter, or 0 if it was left out.
func (s sequence) part(param, part int) int {
	if param >= len(s.params) || part >= len(s.params[param]) {
		return 0
	}
	return s.params[param][part]
}

func (s sequence) param(i int) int { return s.part(i, 0) }
