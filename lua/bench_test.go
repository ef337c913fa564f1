//go:build unix

package lua

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var workloads = flag.String("workloads", "testdata/speed", "a folder of programs that define _update, for BenchmarkBesideCLua")

// BenchmarkBesideCLua reports each workload's CPU time, garbage collection included, as a ratio
// to that of lua5.3, and last their geometric mean.
func BenchmarkBesideCLua(b *testing.B) {
	needCLua(b)
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // as the command sets it
	paths, _ := filepath.Glob(filepath.Join(*workloads, "*.lua"))
	product := 1.0
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) { product *= ratioToCLua(b, path) })
	}
	fmt.Printf("geometric mean: %.2f x lua5.3\n", math.Pow(product, 1/float64(len(paths))))
}

func ratioToCLua(b *testing.B, path string) float64 {
	source, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	vm, _, err := runSource(b, roomy, string(source))
	start := cpuTime(b)
	for b.Loop() && err == nil {
		_, err = vm.Call(vm.Global("_update"))
	}
	ours := cpuTime(b) - start
	if err != nil {
		b.Fatal(err)
	}
	timed := fmt.Sprintf("%s\nlocal start = os.clock() for _ = 1, %d do _update() end print(os.clock() - start)", source, b.N)
	theirs, err := strconv.ParseFloat(strings.TrimSpace(runInCLua(b, timed)), 64)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(ours.Seconds()/theirs, "x-lua5.3")
	return ours.Seconds() / theirs
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
