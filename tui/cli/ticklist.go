package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// A tickList is a flag such as "60" or "54-66,600".
type tickList []tickRange

type tickRange struct{ first, last int }

func (l *tickList) Set(text string) error {
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(strings.TrimSpace(part), "-")
		if !isRange {
			to = from
		}
		first, err1 := strconv.Atoi(from)
		last, err2 := strconv.Atoi(to)
		if err1 != nil || err2 != nil || last < first {
			return errors.New("expected ticks such as 60 or 54-66,600")
		}
		*l = append(*l, tickRange{first, last})
	}
	return nil
}

func (l *tickList) String() string { return "" }
func (l *tickList) Type() string   { return "ticks" }

func (l tickList) contains(tick int) bool {
	return slices.ContainsFunc(l, func(r tickRange) bool { return r.first <= tick && tick <= r.last })
}

func (l tickList) last() int {
	last := 0
	for _, r := range l {
		last = max(last, r.last)
	}
	return last
}
