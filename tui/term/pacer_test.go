package term

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

const megabit = 125_000 // bytes a second

func remote(rate int, roundTrip time.Duration) scenario {
	return scenario{termtest.Tmux(), roundTrip, rate, Profile{Remote: true}}
}

// play offers a new picture every tick, and returns how many a second arrive, and their median age.
func (r rig) play(size int, duration time.Duration) (rate float64, age time.Duration) {
	picture := bytes.Repeat([]byte("x"), size)
	ticks, end := time.NewTicker(frameTime), time.After(duration)
	defer ticks.Stop()
	r.tty.Arrivals()
	for stale, over := true, false; !over; {
		stale = stale && !r.Draw(func() { r.Queue(picture) })
		select {
		case <-ticks.C:
			stale = true
		case <-r.Ready():
		case <-end:
			over = true
		}
	}
	var ages []time.Duration
	for _, arrival := range r.tty.Arrivals() {
		if len(arrival.Data) >= size {
			ages = append(ages, arrival.Age)
		}
	}
	if len(ages) == 0 {
		r.Fatal("no frame arrived")
	}
	slices.Sort(ages)
	return float64(len(ages)) / duration.Seconds(), ages[len(ages)/2]
}

func TestPacingFillsTheLinkAndNoMore(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		scenario
		size    int
		minRate float64
		maxAge  time.Duration
		slow    bool
	}{
		"fast":       {remote(100*megabit, 40*ms), 4000, 59, 25 * ms, false},
		"far":        {remote(100*megabit, 300*ms), 1000, 59, 155 * ms, false},
		"5 Mbit/s":   {remote(5*megabit, 40*ms), 12_000, 49, 85 * ms, false},
		"1 Mbit/s":   {remote(megabit, 40*ms), 12_000, 7, 180 * ms, true},
		"slow xterm": {scenario{answers: termtest.Tmux(), rate: 2 * megabit}, 12_000, 19, 60 * ms, true},
		"mute":       {scenario{profile: Profile{Remote: true}}, 1000, 59, 0, false},
		"only DA1":   {scenario{answers: termtest.Answers{askFence: "\x1b[?6c"}}, 1000, 59, 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			test.run(t, func(r rig) {
				r.play(test.size, 3*time.Second)
				for range 2 {
					rate, age := r.play(test.size, 3*time.Second)
					if rate < test.minRate || age > test.maxAge || r.Slow() != test.slow {
						r.Errorf("%.1f frames a second, %v old; slow: %t", rate, age, r.Slow())
					}
				}
			})
		})
	}
}

func TestPacingOutlivesLostAnswers(t *testing.T) {
	for _, remote := range []bool{false, true} {
		scenario{termtest.Tmux(), 10 * time.Millisecond, 10 * megabit, Profile{Remote: remote}}.run(t, func(r rig) {
			r.play(2000, time.Second)
			r.tty.SetAnswers(nil)
			r.play(2000, 2*time.Second)
			if rate, _ := r.play(2000, 2*time.Second); rate < 9 || !remote && rate < 59 {
				r.Errorf("with no answers: %.1f frames a second", rate)
			}
			r.tty.SetAnswers(termtest.Tmux())
			r.play(2000, 3*time.Second)
			if rate, _ := r.play(2000, time.Second); rate < 59 || r.RoundTrip() > 15*time.Millisecond || r.Jitter() > time.Millisecond {
				r.Errorf("afterwards: %.1f frames a second, in %v ± %v", rate, r.RoundTrip(), r.Jitter())
			}
		})
	}
}

func TestSlowTakesLongerToClearEachTime(t *testing.T) {
	remote(megabit, 40*time.Millisecond).run(t, func(r rig) {
		for _, step := range []struct {
			size    int
			seconds time.Duration
			slow    bool
		}{{12_000, 5, true}, {100, 15, true}, {100, 10, false}, {12_000, 5, true}, {100, 25, true}, {100, 20, false}} {
			r.play(step.size, step.seconds*time.Second)
			if r.Slow() != step.slow {
				r.Fatalf("after %+v, slow is %t", step, r.Slow())
			}
		}
	})
}
