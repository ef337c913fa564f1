package loadtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A process is seen from outside. One that has gone reads as zeros.
type process int

func (p process) read(name string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p, name))
	return string(text)
}

func (p process) field(file, key string) (n int) {
	_, rest, _ := strings.Cut(p.read(file), "\n"+key+":")
	fmt.Sscan(rest, &n)
	return n
}

// megabytes is its proportional set size: shared pages are divided among those who share them.
func (p process) megabytes() float64 { return float64(p.field("smaps_rollup", "Pss")) / 1024 }

func (p process) cpu() time.Duration       { return p.times(11) }
func (p process) reapedCPU() time.Duration { return p.times(13) }

// times adds a field of stat, counted from after the name, to the next: user and system time.
func (p process) times(field int) time.Duration {
	_, rest, _ := strings.Cut(p.read("stat"), ") ")
	if fields := strings.Fields(rest); len(fields) > field+1 {
		return jiffies(fields[field], fields[field+1])
	}
	return 0
}

func (p process) descriptors() int {
	open, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", p))
	return len(open)
}

func (p process) children() (children []process) {
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		if pid, _ := strconv.Atoi(filepath.Base(folder)); process(pid).field("status", "PPid") == int(p) {
			children = append(children, process(pid))
		}
	}
	return children
}

// machineCPU returns the time that all processors have been busy, or lent to another machine.
func machineCPU() time.Duration {
	stat, _ := os.ReadFile("/proc/stat")
	f := strings.Fields(string(stat))
	return jiffies(f[1], f[2], f[3], f[6], f[7], f[8])
}

func jiffies(counts ...string) (sum time.Duration) {
	for _, count := range counts {
		n, _ := strconv.Atoi(count)
		sum += time.Duration(n) * 10 * time.Millisecond
	}
	return sum
}
