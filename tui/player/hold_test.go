package player

import (
	"slices"
	"testing"
	"time"

	"tty8/console"
	"tty8/tui/term"
)

// A press is something that a terminal sent, at a time in milliseconds.
type press struct {
	at     int
	button console.Buttons
}

// held returns what a terminal sends for a key that is down from start to end.
func held(button console.Buttons, start, end, delay int) []press {
	presses := []press{{start, button}}
	for at := start + delay; at < end; at += 33 {
		presses = append(presses, press{at, button})
	}
	return presses
}

// spans plays presses to a holder, ticking every 10 ms, and returns when a button went down and up.
func spans(button console.Buttons, presses []press) []int {
	moment := func(ms int) time.Time { return time.Unix(1, 0).Add(time.Duration(ms) * time.Millisecond) }
	h := newHolder()
	var changes []int
	for ms := 0; ms < 6000; ms += 10 {
		for ; len(presses) > 0 && presses[0].at <= ms; presses = presses[1:] {
			h.key(presses[0].button, term.Press, moment(presses[0].at))
		}
		if down, wasDown := h.tick(moment(ms))&button != 0, len(changes)%2 == 1; down != wasDown {
			changes = append(changes, ms)
		}
	}
	return changes
}

func TestHolder(t *testing.T) {
	const right, a = console.Right, console.A
	run := held(right, 0, 1000, 500)
	for name, test := range map[string]struct {
		presses []press
		button  console.Buttons
		want    []int
	}{
		"a held key has no gap and ends soon": {run, right, []int{0, 1100}},
		"a jump carries the run on":           {slices.Concat(run, []press{{1000, a}}), right, []int{0, 1700}},
		"a jump revives no old run":           {slices.Concat(run, []press{{1200, a}}), right, []int{0, 1100}},
		"a jump is a full one":                {[]press{{0, a}}, a, []int{0, 250}},
		"a second tap is a second press":      {[]press{{0, a}, {200, a}}, a, []int{0, 200, 210, 450}},
		"so it is for a direction":            {[]press{{0, right}, {200, right}}, right, []int{0, 200, 210, 760}},
		"the opposite direction cancels":      {[]press{{0, right}, {100, console.Left}}, right, []int{0, 100}},
		"down is a brake":                     {[]press{{0, right}, {50, a}, {100, console.Down}}, right, []int{0, 100}},
		"a press between ticks is seen":       {[]press{{1, right}, {2, console.Left}}, right, []int{10, 20}},
		"a long delay is learnt": {
			slices.Concat(held(right, 0, 1000, 660), held(right, 3000, 4000, 660)),
			right, []int{0, 560, 660, 1090, 3000, 4090},
		},
		"a short delay shortens taps": {
			slices.Concat(held(console.Left, 0, 1000, 250), []press{{3000, right}}),
			right, []int{3000, 3310},
		},
	} {
		if got := spans(test.button, test.presses); !slices.Equal(got, test.want) {
			t.Errorf("%s: %v changed at %v ms, want %v", name, test.button, got, test.want)
		}
	}
}

func TestHolderObeysARelease(t *testing.T) {
	h, now := newHolder(), time.Now()
	h.key(console.Right, term.Press, now)
	before := h.tick(now)
	h.key(console.Right, term.Release, now)
	if after := h.tick(now); before != console.Right || after != 0 {
		t.Errorf("held %q and then %q", before, after)
	}
}
