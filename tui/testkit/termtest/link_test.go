//go:build unix

package termtest_test

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/creack/pty"

	"tty8/tui/testkit/termtest"
)

var scene = flag.String("scene", "testdata/hills.lua", "the O8 cart that BenchmarkShapedLink plays")

const (
	roundTrip = 40 * time.Millisecond
	third     = 3 * time.Second // of a run: early, middle and late

	// The player prints the end of the log as it leaves.
	countTicks = `
local scene_update = _update
function _update() scene_update() printh("ticks=" .. time()) end
`
)

var tickCount = regexp.MustCompile(`ticks=(\d+)`)

// BenchmarkShapedLink plays a scene in the real binary, whose pty is looped back to a scripted
// terminal through a link of limited rate and unlimited buffer. A frame's age runs from when it is
// written to when its last byte arrives.
func BenchmarkShapedLink(b *testing.B) {
	binary := termtest.Build(b)
	code, err := os.ReadFile(*scene)
	if err != nil {
		b.Fatal(err)
	}
	cart := filepath.Join(b.TempDir(), "scene.lua")
	if err := os.WriteFile(cart, append(code, countTicks...), 0o600); err != nil {
		b.Fatal(err)
	}
	for _, megabits := range []int{5, 1} {
		b.Run(fmt.Sprintf("%dMbit", megabits), func(b *testing.B) {
			for b.Loop() {
				playOverLink(b, exec.Command(binary, "play", cart, "--mute"), megabits*1e6/8)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func playOverLink(b *testing.B, cmd *exec.Cmd, rate int) {
	cmd.Env = append(termtest.Environment(b), "SSH_CONNECTION=127.0.0.1 50000 127.0.0.1 22")
	program, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 128, Rows: 65})
	if err != nil {
		b.Fatal(err)
	}
	defer program.Close()
	defer cmd.Wait()
	defer cmd.Process.Kill()

	link := termtest.NewTty(termtest.Tmux(), roundTrip, rate)
	defer link.Drain()
	go io.Copy(program, link)
	log := make(chan string, 1)
	go func() { log <- relay(link, program) }()

	for deadline := time.Now().Add(10 * time.Second); link.Output() == ""; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatal("nothing arrived")
		}
	}
	start := time.Now()
	var thirds [3][]termtest.Arrival
	for i := range thirds {
		time.Sleep(third)
		thirds[i] = link.Arrivals()
	}
	link.Type(termtest.CtrlC)
	elapsed := time.Since(start) + roundTrip/2

	counts := tickCount.FindAllStringSubmatch(<-log, -1)
	if len(counts) == 0 || len(thirds[0]) == 0 || len(thirds[2]) == 0 {
		b.Fatal("the scene did not run")
	}
	ticks, _ := strconv.Atoi(counts[len(counts)-1][1])
	frames, size := slices.Concat(thirds[:]...), 0
	for _, frame := range frames {
		size += len(frame.Data)
	}
	b.ReportMetric(float64(len(frames))/elapsed.Seconds(), "frames/s")
	b.ReportMetric(float64(size/len(frames)), "B/frame")
	b.ReportMetric(medianAge(thirds[0]), "early-age-ms")
	b.ReportMetric(medianAge(thirds[2]), "late-age-ms")
	b.ReportMetric(float64(ticks)/elapsed.Seconds(), "ticks/s")
}

// relay puts each frame on the link as one write, and returns what follows the last.
func relay(link io.Writer, program io.Reader) string {
	var pending []byte
	for reader := bufio.NewReaderSize(program, 1<<16); ; {
		b, err := reader.ReadByte()
		if err != nil {
			return string(pending)
		}
		pending = append(pending, b)
		if b == 'n' && bytes.HasSuffix(pending, []byte("\x1b[5n")) || b == 'c' && bytes.HasSuffix(pending, []byte("\x1b[c")) {
			link.Write(pending)
			pending = pending[:0]
		}
	}
}

func medianAge(frames []termtest.Arrival) float64 {
	ages := make([]time.Duration, len(frames))
	for i, frame := range frames {
		ages[i] = frame.Age
	}
	slices.Sort(ages)
	return ages[len(ages)/2].Seconds() * 1000
}
