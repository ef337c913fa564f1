// Package merge does a three-way merge of two edited copies of a cart.
package merge

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"tty8/carts"
	"tty8/carts/format"
)

// Carts returns base with the changes of both winner and loser. Where they changed the same lines,
// cells, flags, sounds or patterns in different ways, winner's are kept; conflicts names those parts.
func Carts(base, winner, loser *carts.Cart) (merged *carts.Cart, conflicts []string) {
	merged = base.Clone()
	merged.Code, conflicts = mergeCode(base.Code, winner.Code, loser.Code)
	won, lost := carts.Diff(base, winner), carts.Diff(base, loser)
	parts := map[string]bool{}
	for n, extra := range lost.Extras {
		if other, both := won.Extras[n]; both && other != extra {
			won.Extras[n] = mergeExtra(base, winner, loser, n, parts)
			delete(lost.Extras, n)
		}
	}
	merged.Apply(lost)
	merged.Apply(won)

	overruled, _ := merged.Changes(lost)
	for spot := range overruled.Cells {
		if spot.Surface == carts.Sheet {
			parts["the sprites"] = true
		} else {
			parts["the map"] = true
		}
	}
	if len(overruled.Flags) > 0 {
		parts["the sprite flags"] = true
	}
	if len(overruled.Colors) > 0 {
		parts["the palette"] = true
	}
	if overruled.Label != nil {
		parts["the label"] = true
	}
	for n := range overruled.Sounds {
		parts[fmt.Sprint("sound ", n)] = true
	}
	for n := range overruled.Patterns {
		parts[fmt.Sprint("pattern ", n)] = true
	}
	return merged, append(conflicts, slices.Sorted(maps.Keys(parts))...)
}

// mergeExtra merges an extra that both sides changed, record by record. It adds the extra's name to
// conflicts if any of the loser's changes is dropped.
func mergeExtra(base, winner, loser *carts.Cart, n int, conflicts map[string]bool) string {
	old, name := format.Records(base, n)
	won, _ := format.Records(winner, n)
	lost, _ := format.Records(loser, n)
	if len(old) == 0 || len(won) != len(old) || len(lost) != len(old) {
		conflicts[name] = true
		return winner.Extra(n)
	}
	for i := range old {
		if won[i] == old[i] {
			won[i] = lost[i]
		} else if lost[i] != old[i] && lost[i] != won[i] {
			conflicts[name] = true
		}
	}
	return strings.TrimRight(strings.Join(won, ""), "\x00")
}

func mergeCode(base, winner, loser string) (merged string, conflicts []string) {
	// Saving normalizes the white space at the end, so a difference there is not an edit.
	normalize := func(text string) string { return strings.TrimRight(text, " \t\n") + "\n" }
	base = normalize(base)
	switch base {
	case normalize(loser):
		return winner, nil
	case normalize(winner):
		return loser, nil
	}
	won := udiff.Lines(base, normalize(winner))
	edits, next := slices.Clone(won), 0
	for _, edit := range udiff.Lines(base, normalize(loser)) {
		for next < len(won) && won[next].End <= edit.Start && won[next].Start != edit.Start {
			next++
		}
		switch {
		case next == len(won) || won[next].Start >= edit.End && won[next].Start != edit.Start:
			edits = append(edits, edit)
		case won[next] != edit && conflicts == nil:
			conflicts = []string{fmt.Sprint("the code near line ", strings.Count(base[:edit.Start], "\n")+1)}
		}
	}
	merged, _ = udiff.Apply(base, edits) // it fails only for edits that overlap, which were left out
	return merged, conflicts
}
