package luafile

import (
	"fmt"
	"slices"
	"strings"

	"tty8/carts"
)

// markNames is indexed by the marks' bits.
var markNames = []string{"begin", "repeat", "stop"}

func parsePattern(words []string) (carts.Pattern, error) {
	var p carts.Pattern
	if len(words) < len(p.Tracks) {
		return p, fmt.Errorf(`a pattern needs a sound or "." for each of %d channels`, len(p.Tracks))
	}
	for channel, word := range words[:len(p.Tracks)] {
		if word == "." {
			continue
		}
		sound, err := number("a channel's sound", word, 0, carts.MaxSounds-1)
		if err != nil {
			return p, err
		}
		p.Tracks[channel] = carts.TrackOf(sound)
	}
	for _, word := range words[len(p.Tracks):] {
		bit := slices.Index(markNames, word)
		if bit < 0 {
			return p, fmt.Errorf("unknown mark %.20q: there are %s", word, strings.Join(markNames, ", "))
		}
		p.Marks |= 1 << bit
	}
	return p, nil
}

func formatPattern(p carts.Pattern) string {
	if p == (carts.Pattern{}) {
		return ""
	}
	var words []string
	for _, track := range p.Tracks {
		word := " ."
		if sound, ok := track.Sound(); ok {
			word = fmt.Sprintf("%2d", sound)
		}
		words = append(words, word)
	}
	for bit, name := range markNames {
		if p.Marks&(1<<bit) != 0 {
			words = append(words, name)
		}
	}
	return strings.Join(words, " ")
}
