package keys_test

import (
	"slices"
	"testing"
	"time"

	"tty8/console"
	"tty8/tui/keys"
	"tty8/tui/term"
)

func TestGuesses(t *testing.T) {
	const r, a = console.Right, console.A
	// run leaves Right held, 1 s after its press and 5 ms after a repeat.
	run := func(p *typist) { p.press(right); p.wait(1000 * ms) }
	for _, test := range []struct {
		name   string
		style  keys.Style
		play   func(*typist)
		button console.Buttons
		want   []time.Duration // each press, in ms
	}{
		{"a tap runs through the delay", keys.Run, func(p *typist) { p.tap(right) }, r, []time.Duration{535}},
		{"a hold ends soon", keys.Run, func(p *typist) { p.hold(right, 1000*ms) }, r, []time.Duration{1063}},
		{"a hold of one repeat does not run again", keys.Run,
			func(p *typist) { p.hold(right, 510*ms) }, r, []time.Duration{568, 33}},
		{"further taps are steps", keys.Run,
			func(p *typist) { p.tap(right); p.wait(90 * ms); p.tap(right); p.wait(240 * ms); p.tap(right) },
			r, []time.Duration{150, 83, 100}},
		{"shift steps", keys.Run, func(p *typist) { p.tap(shiftRight) }, r, []time.Duration{100}},
		{"a new hold just after a run is no step", keys.Run,
			func(p *typist) { p.hold(right, 1000*ms); p.wait(200 * ms); p.hold(right, 1000*ms) },
			r, []time.Duration{1063, 1063}},
		{"a jump carries a run", keys.Run, func(p *typist) { run(p); p.tap(jump) }, r, []time.Duration{1700}},
		{"so does each further jump", keys.Run,
			func(p *typist) { run(p); p.tap(jump); p.wait(540 * ms); p.tap(jump) }, r, []time.Duration{2300}},
		{"a held action carries it throughout", keys.Run,
			func(p *typist) { run(p); p.hold(jump, 2000*ms) }, r, []time.Duration{3053}},
		{"a jump revives no old run", keys.Run,
			func(p *typist) { p.hold(right, 1000*ms); p.wait(100 * ms); p.tap(jump) }, r, []time.Duration{1063}},
		{"a jump carries no step", keys.Run, func(p *typist) { p.tap(shiftRight); p.tap(jump) }, r, []time.Duration{100}},
		{"the opposite direction ends a run", keys.Run,
			func(p *typist) { p.tap(right); p.tap(left) }, r, []time.Duration{60}},
		{"down ends a carried run", keys.Run,
			func(p *typist) { run(p); p.tap(jump); p.tap(down) }, r, []time.Duration{1060}},
		{"a turn is no diagonal", keys.Run,
			func(p *typist) { run(p); p.hold(up, 2000*ms) }, r, []time.Duration{1063}},
		{"keys pressed together are one", keys.Run,
			func(p *typist) { p.hold(right, 20*ms); p.hold(down, 2000*ms) }, r, []time.Duration{2073}},
		{"an action lasts through the delay", keys.Run, func(p *typist) { p.tap(jump) }, a, []time.Duration{535}},
		{"its other key presses it again", keys.Run,
			func(p *typist) { p.tap(jump); p.tap(char('c')) }, a, []time.Duration{60, 518}},
		{"a hop is short however long it is held", keys.Run,
			func(p *typist) { p.hold(hop, 2000*ms) }, a, []time.Duration{50}},
		{"a hop ends a held jump", keys.Run, func(p *typist) { p.tap(jump); p.tap(hop) }, a, []time.Duration{60, 33}},

		{"a tap is a step", keys.Tap, func(p *typist) { p.tap(right) }, r, []time.Duration{100}},
		{"a hold pauses", keys.Tap, func(p *typist) { p.hold(right, 1000*ms) }, r, []time.Duration{100, 563}},
		{"an action carries no tap", keys.Tap, func(p *typist) { p.tap(right); p.tap(jump) }, r, []time.Duration{100}},
		{"but it carries a hold", keys.Tap, func(p *typist) { run(p); p.tap(jump) }, r, []time.Duration{100, 1200}},
	} {
		t.Run(test.style.String()+"/"+test.name, func(t *testing.T) {
			p := newTypist(usualSetup, 1)
			p.SetStyle(test.style)
			test.play(p)
			p.rest()
			got := p.presses(0, test.button)
			if !slices.EqualFunc(got, test.want, func(got, want time.Duration) bool { return (got - want*ms).Abs() <= tick+ms }) {
				t.Errorf("%v was down for %v, want %d ms", test.button, got, test.want)
			}
		})
	}
}

func TestAHeldKeyIsOnePress(t *testing.T) {
	forEachSetup(t, func(t *testing.T, d setup) {
		for seed := range uint64(20) {
			for key, button := range map[term.Key]console.Buttons{jump: console.A, right: console.Right} {
				p := newTypist(d, seed)
				length := d.Delay + 2*d.Interval + p.upTo(2*time.Second)
				p.hold(key, length)
				p.rest()
				if got := p.presses(0, button); len(got) != 1 || got[0] < length-tick {
					t.Fatalf("%v held for %v was down for %v", button, length, got)
				}
			}
		}
	})
}

// A menu moves once for each press, and a gun fires once.
func TestEveryTapIsOnePress(t *testing.T) {
	const taps = 6
	forEachSetup(t, func(t *testing.T, d setup) {
		for period := 130 * ms; period < 900*ms; period += 15 * ms {
			for _, style := range []keys.Style{keys.Run, keys.Tap} {
				for key, button := range map[term.Key]console.Buttons{jump: console.A, hop: console.A, down: console.Down} {
					p := newTypist(d, uint64(period))
					p.SetStyle(style)
					for range taps {
						p.hold(key, 60*ms)
						p.wait(period - 60*ms + p.upTo(period/5))
					}
					p.rest()
					if got := p.presses(0, button); len(got) != taps {
						t.Fatalf("%v: %d taps of %v, %v apart, were down for %v", style, taps, button, period, got)
					}
				}
			}
		}
	})
}

func TestTwoPlayersKeepRunning(t *testing.T) {
	forEachSetup(t, func(t *testing.T, d setup) {
		p := newTypist(d, 1)
		p.press(right)
		p.wait(1000 * ms)
		p.press(char('j')) // the second player's Left, which silences the first's Right
		p.wait(2000 * ms)
		p.tap(jump)
		p.wait(300 * ms)
		p.tap(char('k')) // the second player's brake
		p.wait(300 * ms)
		first, second := p.presses(0, console.Right), p.presses(1, console.Left)
		if len(first) != 1 || first[0] < 3650*ms || len(second) != 1 || (second[0]-2360*ms).Abs() > 2*tick+d.jitter {
			t.Errorf("the first ran for %v, want all 3.7s; the second for %v, want 2.36s", first, second)
		}
	})
}

func TestAStalledLinkMakesNoSecondPress(t *testing.T) {
	p := newTypist(usualSetup, 1)
	p.press(jump)
	p.wait(1000 * ms)
	p.nextRepeat = p.nextRepeat.Add(90 * ms)
	p.wait(1000 * ms)
	if got := p.presses(0, console.A); len(got) != 1 {
		t.Errorf("A was down for %v", got)
	}
	if got := p.Keyboard.Timing(); got != usualSetup.Timing {
		t.Errorf("learnt %v from the stall", got)
	}
}

func TestTimingIsLearnt(t *testing.T) {
	learns := func(t *testing.T, d setup, remembered keys.Timing) {
		p := newTypist(d, 1)
		p.SetTiming(remembered)
		p.tap(right)
		p.wait(200 * ms)
		p.hold(right, d.Delay+500*ms)
		got := p.Keyboard.Timing()
		if (got.Delay-d.Delay).Abs() > d.jitter+ms || (got.Interval-d.Interval).Abs() > 3*ms {
			t.Errorf("after %v, learnt %v, want %v", remembered, got, d.Timing)
		}

		p.rest()
		p.inputs = nil
		p.hold(right, 2000*ms)
		if got := p.presses(0, console.Right); len(got) != 1 {
			t.Errorf("after %v, the next hold was down for %v", remembered, got)
		}
	}
	forEachSetup(t, func(t *testing.T, d setup) { learns(t, d, keys.Timing{}) })
	for _, timing := range []keys.Timing{{Delay: 150 * ms, Interval: 15 * ms}, {Delay: 1000 * ms, Interval: 90 * ms}} {
		learns(t, setup{Timing: timing}, keys.Timing{})
		learns(t, setup{Timing: timing}, usualSetup.Timing)
	}
}

func TestTapsTeachNothing(t *testing.T) {
	p := newTypist(setup{Timing: usualSetup.Timing}, 1)
	for range 200 {
		p.tap(jump)
		p.wait(50*ms + p.upTo(400*ms))
	}
	p.SetTiming(keys.Timing{Delay: time.Hour, Interval: -ms})
	if got := p.Keyboard.Timing(); got != (keys.Timing{}) {
		t.Errorf("learnt %v", got)
	}
}
