package lua_test

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	. "tty8/lua"
	"tty8/lua/hot"
	"tty8/lua/stdlib"
	"tty8/lua/syntax"
)

var (
	shorthand = syntax.Dialect{CompoundAssign: true, BangEqual: true, ShortIf: true}
	lua53     = syntax.Dialect{Integers: true, Modules: true}
	hotModes  = []hot.Mode{hot.Never, hot.Always, hot.WhenHot}
	roomy     = Limits{Time: time.Hour, Memory: 1 << 40}
)

// runSource runs source as "test.lua" in O8's dialect, and returns what it printed.
func runSource(t testing.TB, limits Limits, source string) (*VM, string, error) {
	t.Helper()
	return runEveryWay(t, shorthand, limits, source)
}

// runEveryWay checks that the hot path changes neither the output nor the error, and returns the run
// in the default mode.
func runEveryWay(t testing.TB, dialect syntax.Dialect, limits Limits, source string) (vm *VM, out string, err error) {
	t.Helper()
	var first string
	for i, mode := range hotModes {
		vm, out, err = runIn(t, dialect, mode, limits, source)
		result := fmt.Sprint(out, err)
		if fault, ok := errors.AsType[*Error](err); ok {
			result += strings.Join(fault.Trace, "\n")
		}
		if i == 0 {
			first = result
		} else if result != first && !strings.Contains(first+result, "time limit") {
			t.Errorf("in hot mode %d the result is\n%.2000s\nbut with go-lua alone it is\n%.2000s", mode, result, first)
		}
	}
	return vm, out, err
}

func runIn(t testing.TB, dialect syntax.Dialect, mode hot.Mode, limits Limits, source string) (*VM, string, error) {
	t.Helper()
	vm := New(dialect, limits)
	vm.SetHotMode(mode)
	stdlib.Open(vm)
	t.Cleanup(vm.Close)
	var out strings.Builder
	vm.SetGlobal("print", vm.Closure(func(t *Thread) int {
		var words []string
		for i := range t.ArgCount() {
			words = append(words, t.ToString(t.Arg(i+1)))
		}
		out.WriteString(strings.Join(words, "\t") + "\n")
		return 0
	}))
	main, err := vm.Load("test.lua", source)
	if err == nil {
		_, err = vm.Call(main)
	}
	return vm, out.String(), err
}

// needCLua fails a benchmark where C Lua is not installed.
func needCLua(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("lua5.3"); err != nil {
		t.Fatal("lua5.3 is not installed")
	}
}
