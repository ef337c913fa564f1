package lua_test

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	. "tty8/lua"
	"tty8/lua/stdlib"
	"tty8/lua/syntax"
)

var (
	shorthand = syntax.Dialect{CompoundAssign: true, BangEqual: true, ShortIf: true}
	roomy     = Limits{Time: time.Hour, Memory: 1 << 40}
)

// runSource runs source as "test.lua", and returns what it printed.
func runSource(t testing.TB, limits Limits, source string) (*VM, string, error) {
	t.Helper()
	vm := New(shorthand, limits)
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
