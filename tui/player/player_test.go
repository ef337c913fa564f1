package player

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tty8/console"
)

const tickTime = time.Second / console.TickRate

func TestTicksSixtyTimesASecondWithNobodyDrawing(t *testing.T) {
	for name, test := range map[string]struct {
		stall time.Duration // of the tenth tick
		want  int
	}{
		"steady":                    {0, 120},
		"a hiccup is made up for":   {50 * time.Millisecond, 120},
		"a long stall is let slide": {time.Second, 61},
	} {
		r := &rig{script: func(tick int, _ *console.Output) error {
			if tick == 10 {
				time.Sleep(test.stall)
			}
			return nil
		}}
		r.play(t, func() {
			if got := len(r.after(2*time.Second - time.Millisecond).pads); got != test.want {
				t.Errorf("%s: %d ticks in two seconds, want %d", name, got, test.want)
			}
		})
	}
}

func TestOnlyAChangeAsksForDrawing(t *testing.T) {
	r := &rig{script: func(tick int, out *console.Output) error {
		out.Frame.Pixels[0] = byte(min(tick/90, 1))
		out.Frame.Palettes[0] = append(out.Frame.Palettes[0], console.Color(min(tick/150, 1)))
		out.Ended = tick == 270
		return nil
	}}
	r.play(t, func() {
		r.after(time.Second / 4) // in which the first picture settles
		<-r.Changed()
		for second, want := range []bool{false, true, true, false, true} {
			r.after(time.Second)
			changed := len(r.Changed()) > 0
			if changed != want {
				t.Errorf("second %d: changed is %t", second, changed)
			}
			if changed {
				<-r.Changed()
			}
		}
	})
}

func TestKeysReachTheFirstPad(t *testing.T) {
	for keys, want := range map[string]console.Buttons{
		"a": console.Left, "D": console.Right, "w": console.Up, "S": console.Down,
		"z": console.A, "C": console.A, " ": console.A, "X": console.B, "v": console.B,
		"dz": console.Right | console.A, "p": 0,
	} {
		r := &rig{}
		r.play(t, func() {
			r.press(keys)
			if got := r.after(tickTime).pads[1]; got != want {
				t.Errorf("%q holds %q, want %q", keys, got, want)
			}
		})
	}
}

func TestPauseStopsTheClockAndLetsGoOfTheKeys(t *testing.T) {
	r := &rig{}
	r.play(t, func() {
		r.press("d\r")
		if got := len(r.after(100 * time.Millisecond).pads); got != 1 {
			t.Errorf("%d ticks, want only the one before the pause", got)
		}
		r.shows(80, 24, "Paused", "> Resume", "Restart", "Sound: no device", "Quit")
		r.press("\r")
		if got := r.after(tickTime).pads; !slices.Equal(got, []console.Buttons{0, 0, 0}) {
			t.Errorf("the ticks had %q, want two more with nothing held", got)
		}
	})
}

func TestSoundCanBeTurnedOffAndOn(t *testing.T) {
	r := &rig{}
	r.play(t, func() {
		r.press("\rm\x1b")
		if got := r.after(time.Second).samples; got != console.SamplesPerTick {
			t.Errorf("%d samples, want only the first tick's", got)
		}
		r.shows(80, 24, "sound off")
		r.press("\rm\x1b")
		if got := r.after(time.Second).samples; got < console.SampleRate {
			t.Errorf("%d samples, want a second more", got)
		}
	})
}

func TestRestartKeepsProgressAndTakesANewSeed(t *testing.T) {
	r := &rig{script: func(tick int, out *console.Output) error {
		if tick == 2 {
			out.Saves = map[string]console.SaveUpdate{"best": {Data: []byte{42}, Mask: []byte{1}}}
		}
		return nil
	}}
	r.play(t, func() {
		r.after(time.Second)
		r.press("\rr")
		seen := r.after(tickTime)
		if len(seen.setups) != 2 || len(seen.puts) == 0 {
			t.Fatalf("%d starts and %d puts", len(seen.setups), len(seen.puts))
		}
		first, second := seen.setups[0], seen.setups[1]
		if len(first.Saves) != 0 || !slices.Equal(second.Saves["best"].Data, []byte{42}) || first.Seed == second.Seed {
			t.Errorf("started with %+v, then %+v", first, second)
		}
	})
}

func TestAFailureToSaveIsShown(t *testing.T) {
	r := &rig{putErr: errors.New("the disk is full")}
	r.play(t, func() {
		r.shows(32, 10, "Ctrl+C quit", "progress not saved")
		r.press("\r")
		r.shows(80, 24, "the disk is full")
	})
}

func TestStatusLineFitsTheWindow(t *testing.T) {
	r := &rig{}
	r.play(t, func() {
		r.shows(80, 24, "←↑↓→ Z X play  Enter menu  Ctrl+C quit  keys: run  no sound  best at 128x65")
		r.shows(40, 12, "Enter menu  Ctrl+C quit  no sound")
		r.shows(11, 1, "Ctrl+C quit")
	})
}

func TestFault(t *testing.T) {
	fault := &console.Fault{
		File: "cart.lua", Line: 4, Message: "bad \a thing",
		Trace: slices.Repeat([]string{"cart.lua:4: in function 'move'"}, 100),
	}
	r := &rig{script: func(tick int, _ *console.Output) error {
		if tick == 3 {
			return fault
		}
		return nil
	}}
	r.play(t, func() {
		if got := len(r.after(time.Second).pads); got != 3 {
			t.Errorf("%d ticks, want none after the third", got)
		}
		r.shows(80, 24, "Error in cart.lua:4", `bad \x07 thing`, "2 │ two", `> 4 │   four \x1b`, "5 │ five",
			"in function 'move' …", "Restart", "Quit")
		r.shows(40, 11, `bad \x07 thing`, "> 4 │", "Quit")
		for size := range 12 {
			r.shows(size, size) // without a panic
		}
		r.press("zx r") // still playing, and then restarting
		if got := len(r.after(time.Second).setups); got != 2 {
			t.Errorf("%d starts, want 2", got)
		}
		if done, err := r.press("q"), r.Close(); !done || err != fault {
			t.Errorf("quit %t with %v, want the fault", done, err)
		}
	})
}

func TestACartThatEndsCanBeRestarted(t *testing.T) {
	r := &rig{script: func(_ int, out *console.Output) error {
		out.Ended = true
		return nil
	}}
	r.play(t, func() {
		r.shows(80, 24, "The cart has ended", "> Restart")
		if err := r.Close(); err != nil {
			t.Error(err)
		}
	})
}

func TestQuittingDoesNotWaitForASlowTick(t *testing.T) {
	r := &rig{script: func(_ int, out *console.Output) error {
		time.Sleep(time.Hour)
		out.Saves = map[string]console.SaveUpdate{"late": {}}
		return nil
	}}
	r.play(t, func() {
		began := time.Now()
		r.press("\r")
		r.shows(80, 24, "Paused")
		if done, err := r.press(string(ctrlC)), r.Close(); !done || err != nil || time.Since(began) > 0 {
			t.Errorf("quit %t with %v after %v", done, err, time.Since(began))
		}
		if seen := r.after(2 * time.Hour); len(seen.puts) > 0 || !seen.closed {
			t.Errorf("want the runner closed and its late progress dropped: %+v", seen)
		}
	})
}

func TestLogKeepsItsEnd(t *testing.T) {
	r := &rig{script: func(tick int, out *console.Output) error {
		out.Log = []string{fmt.Sprintf("tick\n%d", tick)}
		out.Ended = tick == 150
		if out.Ended {
			out.Log = append(out.Log, strings.Repeat("日", 1e6))
		}
		return nil
	}}
	r.play(t, func() {
		r.after(time.Minute)
		log := r.Log()
		if len(log) != 201 || log[0] != "(the last 200 of 301 lines)" || log[199] != "150" {
			t.Fatalf("got %d lines: %.20q", len(log), log)
		}
		if want := strings.Repeat("日", maxTextBytes/3) + "…"; log[200] != want {
			t.Errorf("the long line has %d bytes, want %d", len(log[200]), len(want))
		}
	})
}
