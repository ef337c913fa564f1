package console

import (
	"slices"
	"strings"
	"testing"
)

func TestALogTailKeepsTheLastLinesAndCountsTheRest(t *testing.T) {
	var tail LogTail[string]
	tail.Add([]string{"first"}, 3, 5, strings.ToUpper)
	tail.Add([]string{"a\nb", "c\n\nééé", "last"}, 3, 5, strings.ToUpper)
	if want := []string{"", "ÉÉ…", "LAST"}; !slices.Equal(tail.Entries, want) || tail.Dropped != 4 {
		t.Errorf("got %q after %d lines, want %q after 4", tail.Entries, tail.Dropped, want)
	}
}

func TestShortenCutsInvalidTextToNothing(t *testing.T) {
	if got := Shorten("\x80\x80", 0); got != "…" {
		t.Errorf("got %q", got)
	}
}
