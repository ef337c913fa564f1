package console

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A LogTail keeps the last lines of a log in bounded memory, each as an entry of type E.
type LogTail[E any] struct {
	Entries []E // never modified, so a copy of the LogTail is a snapshot
	Dropped int // how many lines came before them
}

// Add appends each line of texts, cut to maxLineBytes, and drops all but the last maxLines.
func (l *LogTail[E]) Add(texts []string, maxLines, maxLineBytes int, newEntry func(line string) E) {
	// A cart can log megabytes in a tick, so find the lines that will be kept before copying any.
	var lines []string // the last first
	for _, text := range slices.Backward(texts) {
		count := strings.Count(text, "\n") + 1
		for ; count > 0 && len(lines) < maxLines; count-- {
			end := strings.LastIndexByte(text, '\n')
			lines = append(lines, text[end+1:])
			text = text[:max(end, 0)]
		}
		l.Dropped += count
	}
	for _, line := range slices.Backward(lines) {
		// The clone keeps a short line from holding a huge text in memory.
		l.Entries = append(l.Entries, newEntry(strings.Clone(Shorten(line, maxLineBytes))))
	}
	if excess := len(l.Entries) - maxLines; excess > 0 {
		l.Entries, l.Dropped = l.Entries[excess:], l.Dropped+excess
	}
}

// Shorten cuts text that has more than limit bytes between two characters, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := limit
	for end > max(limit-utf8.UTFMax, 0) && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}
