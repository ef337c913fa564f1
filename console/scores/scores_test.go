package scores_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"testing"

	"tty8/carts/format"
	"tty8/console"
	"tty8/console/catalog"
	"tty8/console/machines"
	"tty8/console/scores"
)

// memory is a store for one goroutine at a time.
type memory map[string][]byte

func (m memory) Read(name string) ([]byte, error) {
	if m[name] == nil {
		return nil, fs.ErrNotExist
	}
	return m[name], nil
}
func (m memory) Write(name string, data []byte) error { m[name] = data; return nil }
func (m memory) Remove(name string) error             { delete(m, name); return nil }

func (m memory) named(suffix string) (names []string) {
	for name := range m {
		if strings.HasSuffix(name, suffix) {
			names = append(names, name)
		}
	}
	return names
}

// counting scores a point for each tick that Right is held, and starts over when it is not.
const counting = "-- score: n\nlocal n = 0\nfunction _update() n = btn(1) and n + 1 or 0 end\n"

func open(t *testing.T, store memory, person, code string) (*scores.Game, func() *scores.Keeper) {
	t.Helper()
	cart, err := format.Decode("game.lua", []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	machine, _ := machines.For(cart)
	config := scores.Config{Person: person, Shared: store, Writing: &sync.Mutex{}, Nickname: func(string) string { return "" }}
	game, err := config.Open(catalog.Item{Entry: &catalog.Entry{Name: "game"}}, cart, machine)
	if err != nil {
		t.Fatal(err)
	}
	return game, func() *scores.Keeper {
		keeper := game.NewKeeper(console.New(machine))
		keeper.Players = func() []string { return []string{person} }
		keeper.Start(console.Setup{Cart: cart, Seed: 7})
		return keeper
	}
}

// play holds Right for some ticks, lets go, and quits.
func play(t *testing.T, store memory, person, code string, ticks int) *scores.Result {
	t.Helper()
	_, start := open(t, store, person, code)
	keeper := start()
	for range ticks {
		keeper.Tick(console.Input{Pads: [console.Players]console.Buttons{console.Right}})
	}
	keeper.Tick(console.Input{})
	keeper.Close()
	return keeper.Result()
}

func ranking(board scores.Board) (text string) {
	for _, e := range board.Entries {
		text += fmt.Sprint(e.Name, "=", board.Format(e.Score), " ")
	}
	return strings.TrimSpace(text)
}

func TestEachPersonHasTheirPeakAndTheEarlierWinsATie(t *testing.T) {
	store := memory{}
	if result := play(t, store, "ann", counting, 0); result != nil {
		t.Errorf("a score of 0 gave %+v", result)
	}
	play(t, store, "ann", counting, 3)
	play(t, store, "bob", counting, 5)
	play(t, store, "ann", counting, 5)
	result := play(t, store, "ann", counting, 2)
	if got := ranking(result.Board) + ": " + result.Summary(); got != "bob=5 ann=5: You scored 2. Your best is 5, in 2nd place." {
		t.Error(got)
	}
	if runs := store.named(".input"); len(runs) != 2 {
		t.Errorf("runs: %v", runs)
	}
}

func TestLowestWins(t *testing.T) {
	const timed = "-- score: done and n / 8\n-- score-order: Lowest\n-- score-unit: s\nn = 0\n" +
		"function _update() if btn(1) then n = n + 1 else done = true end end"
	store := memory{}
	play(t, store, "ann", timed, 16)
	if got := ranking(play(t, store, "bob", timed, 4).Board); got != "bob=0.50 s ann=2 s" {
		t.Error(got)
	}
}

func TestAFullBoardDropsItsLastRun(t *testing.T) {
	store := memory{}
	for i := range scores.MaxEntries + 3 {
		play(t, store, fmt.Sprint("p", i), counting, i+1)
	}
	result := play(t, store, "late", counting, 4)
	if n := len(store.named(".input")); n != scores.MaxEntries || !strings.Contains(result.Summary(), "short of the board") {
		t.Errorf("%d runs; %s", n, result.Summary())
	}
}

type silence struct{}

func (silence) Play([]console.Sample) {}
func (silence) DeviceMissing() bool   { return true }

// watch skips to the end of a board's first run.
func watch(t *testing.T, game *scores.Game, board scores.Board) (state scores.PlaybackState) {
	t.Helper()
	playback, err := game.NewPlayback(board, board.Entries[0])
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	playback.Skip(playback.Length)
	go playback.Run(ctx, console.New(playback.Machine), silence{})
	for state.Err == nil && state.Tick < playback.Length {
		<-playback.Changed()
		state = playback.Look(&console.Frame{})
	}
	return state
}

func TestAChangedCartHasANewBoardAndOldRunsStillPlay(t *testing.T) {
	store, changed := memory{}, strings.Replace(counting, "n + 1", "n + 100", 1)
	play(t, store, "ann", counting, 3)
	if got := ranking(play(t, store, "bob", "\ufeff"+strings.ReplaceAll(counting, "\n", "\r\n"), 1).Board); got != "ann=3 bob=1" {
		t.Errorf("with other line ends: %s", got)
	}
	play(t, store, "cy", changed, 1)
	game, _ := open(t, store, "dee", changed)
	boards, err := game.Boards()
	if err != nil || len(boards) != 2 || ranking(boards[0]) != "cy=100" || ranking(boards[1]) != "ann=3 bob=1" {
		t.Fatalf("%+v, %v", boards, err)
	}
	if state := watch(t, game, boards[1]); state.Err != nil || state.Tick != 4 {
		t.Errorf("%+v", state)
	}
	boards[1].Entries[0].Score++
	if state := watch(t, game, boards[1]); !errors.Is(state.Err, scores.ErrDiffers) {
		t.Errorf("a run that misses its score: %+v", state)
	}
}

func TestOnlyAFewVersionsAreKept(t *testing.T) {
	store := memory{}
	for i := range 9 {
		play(t, store, "ann", fmt.Sprint(counting, "-- ", i), 1)
	}
	if carts, runs := store.named(".cart.json"), store.named(".input"); len(carts) != 4 || len(runs) != 4 {
		t.Errorf("%v and %v", carts, runs)
	}
}

func TestABoardThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, reason := range map[string]string{`{"format": 2, "boards": 1}`: "newer tty8", "{": "damaged"} {
		store := memory{}
		play(t, store, "ann", counting, 1)
		name := store.named("boards.json")[0]
		store[name] = []byte(text)
		if got := play(t, store, "ann", counting, 2).Summary(); !strings.Contains(got, reason) || string(store[name]) != text {
			t.Errorf("%s became %s: %s", text, store[name], got)
		}
	}
}
