package bundled_test

import (
	"slices"
	"testing"

	"tty8/console"
)

// The recording reaches the ending within this many ticks.
const recordingTicks = 3000

func boot(t testing.TB, saves map[string]console.Save) *game {
	t.Helper()
	return start(t, open(t, "bro"), saves)
}

// begin returns a game at the start of its first level.
func begin(t testing.TB) *game {
	t.Helper()
	g := boot(t, nil)
	g.hold(console.A, 1)
	g.hold(0, 10)
	return g
}

func TestBroPlaysToTheEnding(t *testing.T) {
	t.Parallel()
	g, input := boot(t, nil), recording(t, "bro")
	var states []string
	heard := map[string]bool{}
	for tick := range recordingTicks {
		g.keep(g.runner.Tick(input(tick)))
		loud := slices.ContainsFunc(g.out.Samples, func(s console.Sample) bool { return s[0] != 0 })
		now := g.eval(`state .. (level or "")`)
		states = append(states, now)
		heard[now] = heard[now] || loud
	}
	want := []string{"title", "play1", "clear1", "play2", "clear2", "play3", "clear3", "ending3"}
	states = slices.Compact(states)
	if !slices.Equal(states, want) {
		t.Fatalf("went through %v, want %v", states, want)
	}
	for _, state := range want {
		if !heard[state] {
			t.Errorf("%s is silent", state)
		}
	}
	g.want("score, lives", "5310 7")
	g.wantText("NEW BEST 5310")
}

func TestBroKeepsTheBestScore(t *testing.T) {
	t.Parallel()
	first := begin(t)
	first.holdUntil(console.Right, "score == 40")

	second := boot(t, first.saves)
	second.wantText("BEST 40")
	second.hold(console.A, 1)
	second.holdUntil(console.Right, "score == 10")

	boot(t, second.saves).wantText("BEST 40")
}

func TestBroEndsWithTheLastLife(t *testing.T) {
	t.Parallel()
	g := begin(t)
	// Never jumping, Bro meets the first tomato every time.
	g.holdUntil(console.Right, `state == "over"`)
	g.want("lives, coins", "0 4")
	g.wantText("GAME OVER")

	g.hold(0, 60)
	g.hold(console.A, 1)
	g.want("state, level, lives, score", "play 1 5 0")
	g.holdUntil(console.Right, "coins == 4") // they are back in the map
}

func TestBroLosesALifeWhenTimeRunsOut(t *testing.T) {
	t.Parallel()
	g := begin(t)
	g.unseen(func() { g.hold(0, 98*console.TickRate) })
	g.wantText("TIME 1")
	g.holdUntil(0, `state == "hurt"`)
	g.wantText("OUT OF TIME")
	g.holdUntil(0, `state == "play"`)
	g.wantText("TIME 99")
	g.wantText("LIVES 4")
}

func TestBroReturnsToTheCheckpoint(t *testing.T) {
	t.Parallel()
	g := begin(t)
	g.eval("hero.x = checkpoints[1].x - 8")
	g.holdUntil(console.Right, `state == "hurt"`)
	g.holdUntil(0, `state == "play"`)
	g.want("hero.x == checkpoints[1].x", "true")
}

func TestBroCoinBlockPaysOnce(t *testing.T) {
	t.Parallel()
	g := begin(t)
	g.eval("hero.x = 14 * 8 + 4")
	for range 2 {
		g.hold(console.A, 15)
		g.holdUntil(0, "hero.grounded")
		g.want("coins, mget(14, 9) == SPENT_BLOCK", "1 true")
	}
}

func TestBroForgivesEarlyAndLateJumps(t *testing.T) {
	t.Parallel()
	t.Run("before landing", func(t *testing.T) {
		g := begin(t)
		g.hold(console.A, 15)
		g.holdUntil(0, "hero.vy > 0 and hero.y > 90")
		g.hold(console.A, 12)
		g.want("hero.vy < 0", "true")
	})
	t.Run("after the edge", func(t *testing.T) {
		g := begin(t)
		g.eval("hero.x = 91 * 8")
		g.holdUntil(console.Right, "not hero.grounded")
		g.hold(console.Right, 4)
		g.hold(console.Right|console.A, 15)
		g.holdUntil(console.Right, "hero.grounded")
		g.want("hero.x > 96 * 8, lives", "true 5")
	})
}

// BenchmarkBro measures a tick, with its picture and sound, over the whole recording.
func BenchmarkBro(b *testing.B) {
	g, input := boot(b, nil), recording(b, "bro")
	b.ReportAllocs()
	for tick := 0; b.Loop(); tick++ {
		if tick == recordingTicks {
			b.StopTimer()
			g, tick = boot(b, nil), 0
			b.StartTimer()
		}
		g.keep(g.runner.Tick(input(tick)))
	}
}
