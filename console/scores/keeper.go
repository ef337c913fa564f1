package scores

import (
	"cmp"
	"sync"
	"time"

	"tty8/console"
	"tty8/console/guard"
	"tty8/console/replay"
)

const (
	// postDelay is how long after a new best it is posted. It bounds what a killed server loses.
	postDelay = 1500 * time.Millisecond
	// maxRunTicks bounds a recording's memory. A later score counts, but has no run.
	maxRunTicks = 60 * 60 * console.TickRate
)

// A Keeper is a runner that wraps another, and posts the best score that any tick reaches, with the
// run since the last Start. Posts are made in the background, so a tick never waits for the disk.
type Keeper struct {
	console.Runner
	// Players returns the names of those who are playing, the host's first. Set it before Start.
	Players func() []string

	game *Game
	// These belong to the goroutine that makes requests.
	recorder *replay.Recorder // nil once the run is too long
	ticks    int

	mu       sync.Mutex
	best     Entry
	bestRun  *replay.Recorder
	waiting  bool // best has yet to be posted
	finished bool

	posting sync.Mutex
	posted  bool // the board has taken an entry
	err     error
}

// A Result is how a person's game turned out.
type Result struct {
	Score  float64 // 0 if there was none
	Posted bool    // it has changed the board
	Board  Board
}

// NewKeeper returns a keeper around runner, which must run the game's cart. Call [Keeper.Finish] afterwards.
func (g *Game) NewKeeper(runner console.Runner) *Keeper { return &Keeper{Runner: runner, game: g} }

// Start implements [console.Runner].
func (k *Keeper) Start(setup console.Setup) (*console.Output, error) {
	k.recorder, k.ticks = replay.NewRecorder(k.Runner), 0
	return k.recorder.Start(setup)
}

// Tick implements [console.Runner].
func (k *Keeper) Tick(input console.Input) (*console.Output, error) {
	k.ticks++
	if k.ticks > maxRunTicks {
		k.recorder = nil
	}
	runner := k.Runner
	if k.recorder != nil {
		runner = k.recorder
	}
	out, err := runner.Tick(input)
	if k.game.rule.Beats(out.Score, k.best.Score) { // Only this goroutine writes best.
		k.noteBest(out.Score)
	}
	return out, err
}

func (k *Keeper) noteBest(score float64) {
	names := k.Players()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.finished {
		return
	}
	k.best = Entry{Person: k.game.Person(), Name: names[0], With: names[1:], Score: score, Ticks: k.ticks, Date: time.Now().UTC().Truncate(time.Second)}
	if !k.waiting {
		time.AfterFunc(postDelay, k.post)
	}
	k.bestRun, k.waiting = k.recorder, true
}

func (k *Keeper) post() {
	k.posting.Lock()
	defer k.posting.Unlock()
	k.mu.Lock()
	best, run, waiting := k.best, k.bestRun, k.waiting
	k.waiting = false
	k.mu.Unlock()
	if !waiting {
		return
	}
	k.err = guard.Catch(func() error {
		posted, err := k.game.post(best, func() []byte {
			if run == nil {
				return nil
			}
			return run.Encode()
		})
		k.posted = k.posted || posted
		return err
	})
}

// Finish posts any score that is waiting, and returns the result. Later ticks do not count. It may be
// called during one.
func (k *Keeper) Finish() (Result, error) {
	k.mu.Lock()
	k.finished = true
	k.mu.Unlock()
	k.post()
	boards, err := k.game.Boards()
	k.posting.Lock()
	defer k.posting.Unlock()
	return Result{k.best.Score, k.posted, boards[0]}, cmp.Or(k.err, err)
}

// Summary describes the result for the person who played, or is empty if they have no score.
func (r Result) Summary(person string) string {
	score, own := r.Board.Format(r.Score), r.Board.Index(person)
	switch {
	case r.Score == 0:
		return ""
	case own < 0:
		return "You scored " + score + ", which is short of the board."
	case r.Posted:
		return "You scored " + score + ", and are " + Ordinal(own) + " on the board!"
	}
	return "You scored " + score + ". Your best is " + r.Board.Format(r.Board.Entries[own].Score) + ", in " + Ordinal(own) + " place."
}
