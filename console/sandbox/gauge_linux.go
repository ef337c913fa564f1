package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"time"
)

// A gauge measures a child from outside, so that it works in the middle of a request.
type gauge struct{ stat, statm *os.File }

// newGauge also makes the child the first choice of the kernel's OOM killer.
// A file that cannot be opened reads as zeros.
func newGauge(c *child) gauge {
	folder := fmt.Sprintf("/proc/%d/", c.cmd.Process.Pid)
	os.WriteFile(folder+"oom_score_adj", []byte("1000"), 0)
	stat, _ := os.Open(folder + "stat")
	statm, _ := os.Open(folder + "statm")
	return gauge{stat, statm}
}

// read returns the memory that the child shares with no other process, and its total CPU time.
func (g gauge) read() (memory int64, cpu time.Duration) {
	const (
		resident, shared = 1, 2   // fields of statm, in pages
		user, system     = 11, 12 // fields of stat after the name, in jiffies
		jiffy            = 10 * time.Millisecond
	)
	pages, times := numbers(g.statm), numbers(g.stat)
	return (pages[resident] - pages[shared]) * int64(os.Getpagesize()), time.Duration(times[user]+times[system]) * jiffy
}

// numbers returns a file's first fields, after any name in brackets.
func numbers(file *os.File) (fields [13]int64) {
	var buffer [256]byte
	n, _ := file.ReadAt(buffer[:], 0)
	i := 0
	for field := range bytes.FieldsSeq(buffer[bytes.LastIndexByte(buffer[:n], ')')+1 : n]) {
		if i < len(fields) && field[0] >= '0' && field[0] <= '9' {
			fields[i], _ = strconv.ParseInt(string(field), 10, 64)
		}
		i++
	}
	return fields
}

func (g gauge) close() {
	g.stat.Close()
	g.statm.Close()
}
