package player

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxLogLines  = 200
	maxTextBytes = 2000 // of one line of the log, or one fault's message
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
			l.kept = append(l.kept, strings.Clone(shortened(line)))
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

func shortened(text string) string { return Shorten(text, maxTextBytes) }

// Shorten cuts text that has more than limit bytes between two characters, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := limit
	for end > limit-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}
