package loadtest

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

var (
	people = flag.Int("people", 32, "how many play at once")
	spell  = flag.Duration("spell", 10*time.Second, "how long each crowd is measured for")
	binary = flag.String("binary", "", "the tty8 to measure, in place of a new build")
)

// hostileCarts start over whenever they are stopped, as their players keep choosing Restart.
func hostileCarts() map[string]string {
	return map[string]string{
		"loop":  "function _update() while true do end end",
		"eater": "t = {} function _update() while true do add(t, ('x'):rep(1e6) .. #t) end end",
	}
}

// BenchmarkCrowd has each person play their own bro: first undisturbed, and then beside an endless
// loop, a cart that eats memory, and a client that has stopped reading.
func BenchmarkCrowd(b *testing.B) {
	folder := b.TempDir()
	for name, code := range hostileCarts() {
		if err := os.WriteFile(filepath.Join(folder, name+".lua"), []byte(code), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	if *binary == "" {
		*binary = termtest.Build(b)
	}
	server := arcadetest.Start(b, *binary, "--carts", folder)
	c := crowd{server: process(server.Process.Pid)}
	for range *people {
		c.people = append(c.people, arrive(b, server, "play bro"))
	}
	for _, p := range c.people { // Waiting for each before the next connects would take minutes on a full server.
		p.awaitPicture(b)
		go p.play()
	}
	c.carts = c.server.children()
	if len(c.carts) != *people {
		b.Fatalf("%d processes for %d people", len(c.carts), *people)
	}
	termtest.Await(b, "a journal for each game", func() bool {
		c.journals = journals(server.Data)
		return len(c.journals) == *people
	}, server.Output)
	b.Run("arriving", c.reportWaits)
	b.Run("calm", c.measure)
	b.Run("disturbed", func(b *testing.B) {
		disturb(b, server)
		c.measure(b)
	})
}

func disturb(b *testing.B, server *arcadetest.Server) {
	for name := range hostileCarts() {
		p := arrive(b, server, "play "+name)
		go func() {
			for p.send("r") == nil {
				time.Sleep(time.Second / 4)
			}
		}()
	}
	stalled := arrive(b, server, "play bro")
	stalled.awaitPicture(b)
	stalled.stalled.Store(true)
}

type crowd struct {
	server   process
	carts    []process
	journals []journal
	people   []*person
}

func (c crowd) reportWaits(b *testing.B) {
	var waits []float64
	for _, p := range c.people {
		waits = append(waits, p.waited.Seconds()*1000)
	}
	b.ReportMetric(waits[0], "first-ms")
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2], "median-ms")
	b.ReportMetric(slices.Max(waits), "worst-ms")
	b.ReportMetric(0, "ns/op")
}

// A reading is everything that is counted, since each thing began.
type reading struct {
	time                                     time.Time
	games                                    []progress
	frames, bytes                            int64
	machine, server, carts, hostile, clients time.Duration // of a processor
}

func (c crowd) read() reading {
	r := reading{server: c.server.cpu(), clients: process(os.Getpid()).cpu(), machine: machineCPU()}
	for _, cart := range c.carts {
		r.carts += cart.cpu()
	}
	for _, j := range c.journals {
		r.games = append(r.games, j.progress())
	}
	r.time = time.Now()
	r.hostile = c.server.reapedCPU()
	for _, child := range c.server.children() {
		if !slices.Contains(c.carts, child) {
			r.hostile += child.cpu()
		}
	}
	for _, p := range c.people {
		r.frames, r.bytes, r.clients = r.frames+p.frames.Load(), r.bytes+p.bytes.Load(), r.clients+p.client.cpu()
	}
	return r
}

func (c crowd) measure(b *testing.B) {
	time.Sleep(time.Second)
	before := c.read()
	time.Sleep(*spell)
	after := c.read()

	seconds, heads := after.time.Sub(before.time).Seconds(), float64(len(c.people))
	ticks, slowest, megabytes := 0.0, math.Inf(1), c.server.megabytes()
	for i, game := range after.games {
		rate := game.rateSince(before.games[i])
		ticks, slowest = ticks+rate*seconds, min(slowest, rate)
	}
	for _, cart := range c.carts {
		megabytes += cart.megabytes()
	}
	frames := float64(after.frames - before.frames)
	server, carts, clients := after.server-before.server, after.carts-before.carts, after.clients-before.clients
	hostile := after.hostile - before.hostile
	for unit, value := range map[string]float64{
		"ns/op":           0,
		"slowest-ticks/s": slowest,
		"ms/s/person":     (server + carts + clients).Seconds() * 1000 / seconds / heads,
		"frames/s":        frames / seconds / heads,
		"MB/person":       megabytes / heads,
		"kB/frame":        float64(after.bytes-before.bytes) / 1000 / frames,
		"cart-µs/tick":    float64(carts.Microseconds()) / ticks,
		"server-µs/tick":  float64(server.Microseconds()) / ticks,
		"arcade-cores":    (server + carts).Seconds() / seconds,
		"hostile-cores":   hostile.Seconds() / seconds,
		"client-cores":    clients.Seconds() / seconds,
		"other-cores":     (after.machine - before.machine - server - carts - hostile - clients).Seconds() / seconds,
	} {
		b.ReportMetric(value, unit)
	}
}
