package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"tty8/carts/bundled"
	"tty8/console"
	"tty8/lua/cputime"
)

func TestTheChildIsConfined(t *testing.T) {
	pid := started(t, setupOf("")).child.cmd.Process.Pid
	limits, _ := os.ReadFile(fmt.Sprintf("/proc/%d/limits", pid))
	if !regexp.MustCompile(fmt.Sprintf(`Max data size +%d `, hardLimit)).Match(limits) {
		t.Errorf("its limits are\n%s", limits)
	}
	if group, _ := syscall.Getpgid(pid); group != pid {
		t.Error("it would get the terminal's signals")
	}
}

func TestNothingIsLeftBehind(t *testing.T) {
	descriptors := func() int {
		open, _ := filepath.Glob("/proc/self/fd/*")
		return len(open)
	}
	started(t, setupOf("")).Close() // the runtime opens some of its own
	before := descriptors()
	for i := range 4 {
		r := started(t, setupOf(""))
		process := r.child.cmd.Process
		pid := process.Pid
		if i%2 == 0 {
			r.Close()
		} else {
			process.Kill()
			r.Tick(console.Input{})
		}
		if _, err := os.Stat(fmt.Sprint("/proc/", pid)); err == nil {
			t.Errorf("process %d remains", pid)
		}
	}
	if after := descriptors(); after != before {
		t.Errorf("%d descriptors are open, and %d were", after, before)
	}
}

// BenchmarkCrowd ticks many carts at their own pace, where waking a process costs more than in a tight loop.
func BenchmarkCrowd(b *testing.B) {
	bro, err := bundled.Open("bro")
	if err != nil {
		b.Fatal(err)
	}
	runners := make([]*Runner, 32)
	for i := range runners {
		runners[i] = started(b, console.Setup{Cart: bro})
	}
	var playing sync.WaitGroup
	var cpu, resident atomic.Int64
	before := cputime.Used()
	b.ResetTimer()
	for _, r := range runners {
		playing.Go(func() {
			ticks := time.Tick(time.Second / console.TickRate)
			for i := range b.N {
				<-ticks
				r.Tick(console.Input{Pads: [console.Players]console.Buttons{console.Right | console.A*console.Buttons(i/20%2)}})
				cpu.Add(int64(r.Usage().CPU))
			}
			var size, pages, shared int
			statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", r.child.cmd.Process.Pid))
			fmt.Sscan(string(statm), &size, &pages, &shared)
			resident.Add(int64((pages - shared) * os.Getpagesize()))
		})
	}
	playing.Wait()
	ticks := float64(b.N * len(runners))
	b.ReportMetric(float64(cpu.Load())/ticks, "child-ns/tick")
	b.ReportMetric(float64(cputime.Used()-before)/ticks, "parent-ns/tick")
	b.ReportMetric(float64(resident.Load())/float64(len(runners))/(1<<20), "private-MB/child")
}
