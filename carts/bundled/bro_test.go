package bundled_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"tty8/carts/bundled"
	"tty8/console"
	"tty8/console/o8"
	"tty8/console/record"
)

// The recording reaches the ending within this many ticks.
const recordingTicks = 3000

// A game is a running bro.
type game struct {
	testing.TB
	runner console.Runner
	out    *console.Output
	saves  map[string]console.Save
}

func boot(t testing.TB, saves map[string]console.Save) *game {
	t.Helper()
	cart, err := bundled.Open("bro")
	if err != nil {
		t.Fatal(err)
	}
	g := &game{TB: t, runner: console.New(o8.Machine()), saves: map[string]console.Save{}}
	t.Cleanup(func() { g.runner.Close() })
	g.keep(g.runner.Start(console.Setup{Cart: cart, Saves: saves}))
	return g
}

// begin returns a game at the start of its first level.
func begin(t testing.TB) *game {
	t.Helper()
	g := boot(t, nil)
	g.hold(console.A, 1)
	g.hold(0, 10)
	return g
}

func recording(t testing.TB) func(tick int) console.Input {
	t.Helper()
	const name = "testdata/bro.input"
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	script, err := record.ReadScript(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return script.Input
}

func (g *game) keep(out *console.Output, err error) {
	if err != nil {
		g.Fatal(err)
	}
	g.out = out
	for id, data := range out.Saves {
		g.saves[id] = console.Save{Data: slices.Clone(data)}
	}
}

func (g *game) hold(buttons console.Buttons, ticks int) {
	for range ticks {
		g.keep(g.runner.Tick(console.Input{Pads: [console.Players]console.Buttons{buttons}}))
	}
}

// holdUntil holds buttons until a Lua condition is true.
func (g *game) holdUntil(buttons console.Buttons, condition string) {
	g.Helper()
	for ticks := 0; g.eval(condition) != "true"; ticks++ {
		if ticks == 60*console.TickRate {
			g.Fatalf("a minute passed without %s", condition)
		}
		g.hold(buttons, 1)
	}
}

func (g *game) eval(code string) string {
	g.keep(g.runner.Eval(code))
	return strings.Join(g.out.Values, " ")
}

func (g *game) want(code, want string) {
	g.Helper()
	if got := g.eval(code); got != want {
		g.Errorf("%s = %s, want %s", code, got, want)
	}
}

// wantText checks that the next frame prints text.
func (g *game) wantText(want string) {
	g.Helper()
	g.hold(0, 1)
	var texts []string
	for _, text := range g.out.Frame.Text {
		texts = append(texts, text.String)
	}
	if !slices.Contains(texts, want) {
		g.Errorf("the screen says %q, want %q", texts, want)
	}
}

func TestBroPlaysToTheEnding(t *testing.T) {
	g, input := boot(t, nil), recording(t)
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
	if states = slices.Compact(states); !slices.Equal(states, want) {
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
	first := begin(t)
	first.holdUntil(console.Right, "score == 40")

	second := boot(t, first.saves)
	second.wantText("BEST 40")
	second.hold(console.A, 1)
	second.holdUntil(console.Right, "score == 10")

	boot(t, second.saves).wantText("BEST 40")
}

func TestBroEndsWithTheLastLife(t *testing.T) {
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
	g := begin(t)
	g.hold(0, 98*console.TickRate)
	g.wantText("TIME 1")
	g.holdUntil(0, `state == "hurt"`)
	g.wantText("OUT OF TIME")
	g.holdUntil(0, `state == "play"`)
	g.wantText("TIME 99")
	g.wantText("LIVES 4")
}

func TestBroReturnsToTheCheckpoint(t *testing.T) {
	g := begin(t)
	g.eval("hero.x = checkpoints[1].x - 8")
	g.holdUntil(console.Right, `state == "hurt"`)
	g.holdUntil(0, `state == "play"`)
	g.want("hero.x == checkpoints[1].x", "true")
}

func TestBroCoinBlockPaysOnce(t *testing.T) {
	g := begin(t)
	g.eval("hero.x = 14 * 8 + 4")
	for range 2 {
		g.hold(console.A, 15)
		g.holdUntil(0, "hero.grounded")
		g.want("coins, mget(14, 9) == SPENT_BLOCK", "1 true")
	}
}

func TestBroForgivesEarlyAndLateJumps(t *testing.T) {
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
	g, input := boot(b, nil), recording(b)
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
