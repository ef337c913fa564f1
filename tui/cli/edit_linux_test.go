package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"tty8/tui/testkit/termtest"
)

// cpuTime returns how long the threads of a process, and of its children, have run.
func cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	for _, thread := range threads {
		var ran time.Duration
		stat, _ := os.ReadFile(filepath.Join(thread, "schedstat"))
		fmt.Sscan(string(stat), &ran)
		total += ran
		children, _ := os.ReadFile(filepath.Join(thread, "children"))
		for _, child := range strings.Fields(string(children)) {
			pid, _ := strconv.Atoi(child)
			total += cpuTime(pid)
		}
	}
	return total
}

// BenchmarkIdleEditor leaves the real binary alone for a second at a time.
func BenchmarkIdleEditor(b *testing.B) {
	binary := termtest.Build(b)
	for _, c := range []struct{ name, keys string }{
		{"after typing", "x"},
		{"sprites", spritesPane},
		{"map", mapPane},
		{"paused", ctrl('R') + ctrl('P')},
		{"running", ctrl('R')},
	} {
		b.Run(c.name, func(b *testing.B) {
			st := newEditorFixture(b, binary)
			cmd := st.command("platformer")
			st.open(cmd).Type(c.keys)
			time.Sleep(3 * time.Second) // for the syntax check and the recovery file
			before := cpuTime(cmd.Process.Pid)
			for b.Loop() {
				time.Sleep(time.Second)
			}
			b.ReportMetric(100*float64(cpuTime(cmd.Process.Pid)-before)/float64(b.Elapsed()), "%CPU")
			b.ReportMetric(0, "ns/op")
		})
	}
}
