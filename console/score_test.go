package console_test

import (
	"slices"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
)

func scoredCart(t *testing.T, machineName, code string) (*console.Machine, *carts.Cart) {
	t.Helper()
	machine, err := machines.Named(machineName)
	if err != nil {
		t.Fatal(err)
	}
	return machine, &carts.Cart{Name: "game.lua", Machine: machineName, Code: code}
}

// scoresOf returns the score after each of a cart's first ticks.
func scoresOf(t *testing.T, machineName, code string, ticks int) (scores []float64) {
	t.Helper()
	machine, cart := scoredCart(t, machineName, code)
	runner := console.New(machine)
	defer runner.Close()
	if _, err := runner.Start(console.Setup{Cart: cart}); err != nil {
		t.Fatal(err)
	}
	for range ticks {
		out, err := runner.Tick(console.Input{})
		if err != nil {
			t.Fatal(err)
		}
		scores = append(scores, out.Score)
	}
	return scores
}

func TestScoreSeesGlobalsAndTopLevelLocalsOnEveryMachine(t *testing.T) {
	callbacks := map[string]string{"o8": "_update", "o16": "_update", "o32": "_update", "pico8": "_update60", "tic80": "TIC", "naucto": "_update"}
	for machine, callback := range callbacks {
		code := "-- score: own + shared\nlocal own = 0\nshared = 0.5\nfunction " + callback + "() own = own + 10 end"
		if got := scoresOf(t, machine, code, 3); !slices.Equal(got, []float64{10.5, 20.5, 30.5}) {
			t.Errorf("%s: got %v", machine, got)
		}
	}
}

func TestScoreSeesLocalsThatAreDeclaredLate(t *testing.T) {
	got := scoresOf(t, "pico8", "-- score: n\nflip() flip() flip()\nlocal n = 7\nwhile true do flip() end", 62)
	if got[0] != 0 || got[61] != 7 {
		t.Errorf("got %v", got)
	}
}

const scoredGame = `
n, bag, hero = 0, {3, 4}, {}
function _update() n = n + 1 if n == 2 then late = {points = 5} end end
function total() local sum = 0 for _, v in pairs(bag) do sum = sum + v end return sum end
function hero:worth() return total() * n end
function bump() n = n + 1 return n end
function sneak() do local n = 1 end n = 9 return 1 end
function spin() while true do end end
function deep() return deep() end
`

func TestScoreValues(t *testing.T) {
	for expr, want := range map[string][]float64{
		"late.points":          {0, 5},
		"n == 2 and -3":        {0, -3},
		"0/0":                  {0, 0},
		"1/0":                  {0, 0},
		"bag":                  {0, 0},
		`"\27[2J"`:             {0, 0},
		`"12"`:                 {12, 12},
		"flr(n / 2) -- halves": {0, 1},
		"total()":              {7, 7},
		"hero:worth()":         {7, 14},
	} {
		if got := scoresOf(t, "o8", "-- score: "+expr+scoredGame, 2); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", expr, got, want)
		}
	}
}

func TestScoreThatCouldChangeOrStallTheRunIsNeverEvaluated(t *testing.T) {
	for expr, reason := range map[string]string{
		"bump()":                             "assigns to n",
		"sneak()":                            "assigns to n",
		"n + rnd(5)":                         "calls rnd",
		"spin()":                             "loop",
		"deep()":                             "calls itself",
		"(function() while 1 do end end)()":  "defines a function",
		"#('x'):rep(1e9)":                    "calls ?.rep",
		"ten for each coin":                  "not one Lua expression",
		"1 end, bump(), function() return 1": "not one Lua expression",
		"n\n-- score-order: sideways":        "highest or lowest",
	} {
		code := "-- score: " + expr + scoredGame
		if got := scoresOf(t, "o8", code, 2); !slices.Equal(got, []float64{0, 0}) {
			t.Errorf("%s: got %v", expr, got)
		}
		faults, warnings := console.Check(scoredCart(t, "o8", code))
		if len(faults) > 0 || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), reason) {
			t.Errorf("%s: got %v and %v, want a warning with %q", expr, faults, warnings, reason)
		}
	}
}

func TestScoreThatBreaksALimitIsDroppedAndTheGameGoesOn(t *testing.T) {
	code := "-- score: big()\nfunction big() local s = 'x' for i = 1, 40 do s = s .. s end return #s end function _update() end"
	if got := scoresOf(t, "o8", code, 200); slices.Max(got) != 0 {
		t.Errorf("got %v", got)
	}
}
