package room

import (
	"fmt"
	"slices"
	"strings"

	"tty8/console"
)

const (
	maxLogLines  = 200
	maxLineBytes = 2000
)

// A logTail keeps the end of a cart's log, in bounded memory.
type logTail struct {
	kept    []string
	dropped int
}

func (l *logTail) add(entries []string) {
	for _, entry := range entries {
		for line := range strings.SplitSeq(entry, "\n") {
			if len(l.kept) == maxLogLines {
				l.kept = l.kept[1:]
				l.dropped++
			}
			// A clone, so that a short line does not keep a huge entry alive.
			l.kept = append(l.kept, strings.Clone(console.Shorten(line, maxLineBytes)))
		}
	}
}

func (l *logTail) lines() []string {
	if l.dropped == 0 {
		return slices.Clone(l.kept)
	}
	note := fmt.Sprintf("(the last %d of %d lines)", len(l.kept), len(l.kept)+l.dropped)
	return append([]string{note}, l.kept...)
}
