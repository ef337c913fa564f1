package loadtest

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

// BenchmarkChurn has 500 people come and go, and fails if the server is left with more goroutines,
// processes or descriptors than one that a single person has visited.
func BenchmarkChurn(b *testing.B) {
	binary := termtest.Build(b)
	before, after := remains(b, binary, 1), remains(b, binary, 500)
	if after.goroutines > before.goroutines || after.processes > 0 || after.descriptors > before.descriptors {
		b.Errorf("%+v remain, and %+v after one visit", after, before)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(after.goroutines), "goroutines")
	b.ReportMetric(float64(after.descriptors), "descriptors")
	b.ReportMetric(before.megabytes, "MB-before")
	b.ReportMetric(after.megabytes, "MB-after")
}

type leftovers struct {
	goroutines, processes, descriptors int
	megabytes                          float64
}

// remains runs a server for so many visits, in waves. Some people quit, and the rest are cut off.
func remains(b *testing.B, binary string, visits int) leftovers {
	const wave, settling = 10, 8 * time.Second
	server := arcadetest.Start(b, binary)
	var present []*person
	for i := range visits {
		present = append(present, arrive(b, server, []string{"", "play bro", "edit bro"}[i%3]))
		if len(present) < wave && i < visits-1 {
			continue
		}
		for j, p := range present {
			termtest.Await(b, "a screen", func() bool { return p.bytes.Load() > 2000 }, server.Output)
			if j%2 == 0 {
				p.send(termtest.CtrlC)
			}
		}
		time.Sleep(100 * time.Millisecond)
		for _, p := range present {
			p.leave()
		}
		present = nil
	}
	time.Sleep(settling)

	p := process(server.Process.Pid)
	left := leftovers{processes: len(p.children()), descriptors: p.descriptors(), megabytes: p.megabytes()}
	server.Stop(syscall.SIGQUIT) // which prints every goroutine
	for stack := range strings.SplitSeq(server.Output(), "\ngoroutine ") {
		if strings.Contains(stack, "\ncreated by ") && !strings.Contains(stack, "\ncreated by runtime.") {
			left.goroutines++
		}
	}
	return left
}
