// Package record holds what goes into and comes out of a run as files: input scripts and pictures.
package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tty8/console"
)

// A Script says what is held on each tick. The zero Script holds nothing.
type Script struct {
	changes []change // in order of tick
}

type change struct {
	tick  int
	input console.Input
}

// An edge is one button's press (+1) or release (-1).
type edge struct {
	tick   int
	button console.Buttons
	step   int
}

// ReadScript reads lines of "START END BUTTONS". Its errors begin with name and the line.
func ReadScript(name string, data []byte) (*Script, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var edges []edge
	for i, line := range strings.Split(string(data), "\n") {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Fields(strings.ToLower(line)); len(fields) > 0 {
			if edges, err = appendSpan(edges, fields); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
		}
	}
	return &Script{changes: sweep(edges)}, nil
}

func appendSpan(edges []edge, fields []string) ([]edge, error) {
	if len(fields) < 3 {
		return nil, errors.New(`expected START END BUTTONS, such as "0 60 right+a"`)
	}
	var ticks [2]int
	for i := range ticks {
		var err error
		if ticks[i], err = strconv.Atoi(fields[i]); err != nil || ticks[i] < 0 {
			return nil, fmt.Errorf("%.20q is not a tick: use a whole number from 0", fields[i])
		}
	}
	if ticks[1] < ticks[0] {
		return nil, fmt.Errorf("the end, %d, is before the start, %d", ticks[1], ticks[0])
	}
	for name := range strings.SplitSeq(strings.Join(fields[2:], " "), "+") {
		button, ok := console.ButtonNamed(strings.TrimSpace(name))
		if !ok {
			return nil, fmt.Errorf("%.20q is not a button: use left, right, up, down, a, b, x or y, joined by +", name)
		}
		edges = append(edges, edge{ticks[0], button, +1}, edge{ticks[1], button, -1})
	}
	return edges, nil
}

// sweep counts the lines that hold each button, as they may overlap.
func sweep(edges []edge) []change {
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.tick, b.tick) })
	var changes []change
	var input console.Input
	holders := map[console.Buttons]int{}
	for _, e := range edges {
		input.Pads[0] &^= e.button
		if holders[e.button] += e.step; holders[e.button] > 0 {
			input.Pads[0] |= e.button
		}
		changes = append(changes, change{e.tick, input})
	}
	return changes
}

// Input returns what is held during a tick.
func (s *Script) Input(tick int) console.Input {
	after := sort.Search(len(s.changes), func(i int) bool { return s.changes[i].tick > tick })
	if after == 0 {
		return console.Input{}
	}
	return s.changes[after-1].input
}
