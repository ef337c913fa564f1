package lua_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"testing"

	"tty8/lua/cputime"
	"tty8/lua/hot"
	"tty8/lua/syntax"
)

var rival = flag.String("rival", "", "another Lua interpreter, for BenchmarkBesideCLua to compare with C Lua too")

var integers = flag.Bool("integers", false, "run BenchmarkBesideCLua with TIC-80's numbers, not O8's")

var workloads = flag.String("workloads", "testdata/bench", "a folder of programs that define _update, for BenchmarkBesideCLua")

// BenchmarkBesideCLua reports each workload's CPU time, garbage collection included, as a ratio
// to that of lua5.3, and last their geometric mean.
func BenchmarkBesideCLua(b *testing.B) {
	needCLua(b)
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // as the command sets it
	paths, _ := filepath.Glob(filepath.Join(*workloads, "*.lua"))
	ours, rivals := 1.0, 1.0
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			our, their := ratiosToCLua(b, path)
			ours, rivals = ours*our, rivals*their
		})
	}
	fmt.Printf("geometric mean: %.2f x lua5.3\n", math.Pow(ours, 1/float64(len(paths))))
	if *rival != "" {
		fmt.Printf("%s: %.2f x lua5.3\n", *rival, math.Pow(rivals, 1/float64(len(paths))))
	}
}

// TestWorkloadsRun keeps the benchmark's programs valid.
func TestWorkloadsRun(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(*workloads, "*.lua"))
	if len(paths) == 0 {
		t.Fatalf("there are no programs in %s", *workloads)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		vm, _, err := runSource(t, roomy, string(source))
		if err == nil {
			_, err = vm.Call(vm.Global("_update"))
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func ratiosToCLua(b *testing.B, path string) (ours, rivals float64) {
	source, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	vm, _, err := runIn(b, syntax.Dialect{Integers: *integers}, hot.WhenHot, roomy, string(source))
	start := cputime.Used()
	for b.Loop() && err == nil {
		_, err = vm.Call(vm.Global("_update"))
	}
	spent := cputime.Used() - start
	if err != nil {
		b.Fatal(err)
	}
	program := fmt.Sprintf("%s\nfor _ = 1, %d do _update() end", source, b.N)
	inC := secondsIn(b, "lua5.3", program)
	if *rival != "" {
		rivals = secondsIn(b, *rival, program) / inC
		b.ReportMetric(rivals, "rival-x-lua5.3")
	}
	b.ReportMetric(spent.Seconds()/inC, "x-lua5.3")
	return spent.Seconds() / inC, rivals
}

func secondsIn(b *testing.B, interpreter, program string) float64 {
	cmd := exec.Command(interpreter, "-e", "\n"+program) // the newline keeps a leading comment from being read as a flag
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", interpreter, err, out)
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}
