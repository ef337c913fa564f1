package replay_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
	"tty8/console/replay"
)

const counter = `cartdata("count") n = dget(0)
function _update() if btn(0) or btn(1, 2) then n = n + 1 dset(0, n) end end
function _draw() cls() print(n .. " " .. rnd(9)) end`

func newConsole(t testing.TB) *console.Console {
	machine, err := machines.Named("o8")
	if err != nil {
		t.Fatal(err)
	}
	return console.New(machine)
}

func randomInput(random *rand.Rand) (input console.Input) {
	for pad := range input.Pads {
		input.Pads[pad] = console.Buttons(random.IntN(256))
	}
	input.Keys = [][]string{nil, {" "}, {"#", "a"}}[random.IntN(3)]
	if random.IntN(2) == 0 {
		input.Mouse = console.Mouse{Present: true, X: random.IntN(3), Left: random.IntN(2) == 0}
	}
	if random.IntN(9) == 0 {
		input.Menu = console.MenuPress{Item: 1, Button: console.A}
	}
	return input
}

// playJournal plays counter with random input, and returns its journal as it would be appended, and the whole run.
func playJournal(t testing.TB, parts int) (text []byte, run *replay.Script) {
	random, runner := rand.New(rand.NewPCG(1, 2)), newConsole(t)
	setup := console.Setup{Cart: &carts.Cart{Code: counter}, Seed: 7, Began: time.Now()}
	log := replay.NewLog(setup)
	out, err := runner.Start(setup)
	log.AddSaves(out.Saves)
	var input console.Input
	for range parts {
		for range 1 + random.IntN(9) {
			if random.IntN(3) == 0 {
				input = randomInput(random)
			}
			out, err = runner.Tick(input)
			log.AddTick(input)
			log.AddSaves(out.Saves)
		}
		if err != nil {
			t.Fatal(err)
		}
		log.AddCheckpoint(&out.Frame)
		text, run = append(text, log.Script().Journal(run)...), log.Script()
	}
	return text, run
}

func resume(t testing.TB, code string, saves map[string]console.Save, run *replay.Script) (*replay.Log, error) {
	log, _, err := replay.Resume(newConsole(t), &carts.Cart{Code: code}, saves, run, func(*console.Output, int) {})
	return log, err
}

func TestAJournalCutAnywhereGivesAStartOfItsRun(t *testing.T) {
	text, run := playJournal(t, 8)
	first, longest := bytes.Index(text, []byte("\ncheck ")), 0
	for length := range len(text) + 1 {
		got, err := replay.ReadJournal("log", text[:length])
		if whole := length > first && bytes.Contains(text[first+1:length], []byte("\n")); whole != (err == nil) {
			t.Fatalf("cut at %d: %v", length, err)
		} else if !whole {
			continue
		}
		if got.Ticks < longest || got.Ticks != replay.JournalTicks(text[:length]) {
			t.Fatalf("cut at %d: %d ticks, after %d", length, got.Ticks, longest)
		}
		longest = got.Ticks
		for tick := range got.Ticks {
			a, b := got.Input(tick), run.Input(tick)
			if a.Pads != b.Pads || a.Mouse != b.Mouse || a.Menu != b.Menu || strings.Join(a.Keys, ",") != strings.Join(b.Keys, ",") {
				t.Fatalf("cut at %d: tick %d is %v, want %v", length, tick, a, b)
			}
		}
	}
	if longest != run.Ticks {
		t.Errorf("the whole journal has %d ticks, want %d", longest, run.Ticks)
	}
}

func TestResumeStartsFromTheSavesThatTheRunBeganWith(t *testing.T) {
	text, run := playJournal(t, 40)
	stored, err := replay.ReadJournal("log", bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	since := map[string]console.Save{}
	for id := range run.Saves {
		since[id] = console.Save{Data: []byte("written since")}
	}
	log, err := resume(t, "-- a new comment\n"+counter, since, stored)
	if err != nil || len(since) == 0 {
		t.Fatalf("with %d saves: %v", len(since), err)
	}
	if got, want := log.Script().Journal(nil), run.Journal(nil); !reflect.DeepEqual(got, want) {
		t.Errorf("the log goes on from\n%s\nwant\n%s", got, want)
	}
}

func TestResumeNoticesAnotherResult(t *testing.T) {
	_, run := playJournal(t, 20)
	for before, after := range map[string]string{"n + 1": "n + 2", "dset(0, n)": "dset(1, n)", "cls()": "cls(1)", "n = n": "n = nil"} {
		if _, err := resume(t, strings.Replace(counter, before, after, 1), nil, run); !errors.Is(err, replay.ErrDiffers) {
			t.Errorf("with %s: %v", after, err)
		}
	}
	if _, err := resume(t, "not lua", nil, run); err == nil || errors.Is(err, replay.ErrDiffers) {
		t.Errorf("a cart that cannot start gives %v", err)
	}
}

func FuzzReadJournal(f *testing.F) {
	text, _ := playJournal(f, 3)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		if run, err := replay.ReadJournal("log", text); err == nil && run.Ticks > replay.MaxTicks {
			t.Errorf("%d ticks", run.Ticks)
		}
	})
}
