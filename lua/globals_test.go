package lua_test

import (
	"fmt"
	"strings"
	"testing"

	. "tty8/lua"
)

func wantEval(t *testing.T, vm *VM, code, want string) {
	t.Helper()
	if got, err := vm.Eval("eval", code); err != nil || strings.Join(got, " ") != want {
		t.Errorf("%s gives %q, %v; want %s", code, got, err, want)
	}
}

func TestLaterCodeFindsTheSameGlobals(t *testing.T) {
	vm, _, err := runSource(t, roomy, "score = 1 function get() return score end")
	if err != nil {
		t.Fatalf("score is no cell (%v)", err)
	}
	wantEval(t, vm, "score = 2 return get()", "2")
	wantEval(t, vm, "_G.score = _G.score + 1 fresh = 9 return get(), fresh", "3 9")
	wantEval(t, vm, "for name, v in pairs(_G) do if name == 'score' then return v end end", "3")
	wantEval(t, vm, "local _ENV = {score = 7} return score", "7")
	wantEval(t, vm, "load('score = 4')() return get(), load('return score', '', 't', {})()", "4 nil")
	if _, err := vm.Reload("test.lua", "score = 1 function get() return _ENV.score * 10 end"); err != nil {
		t.Fatal(err)
	}
	wantEval(t, vm, "get()", "40")
}

func TestALibraryCanBeChanged(t *testing.T) {
	for _, change := range []string{"math.floor = f", "local m = math m.floor = f", "math = {floor = f}", "rawset(math, 'floor', f)", "function math.floor() return 9 end"} {
		vm, _, err := runSource(t, roomy, "function f() return 9 end "+change+" got = math.floor(1.5)")
		if err != nil {
			t.Fatal(err)
		}
		wantEval(t, vm, "got", "9")
	}
}

func TestAFunctionMayUseManyLocalsAndGlobals(t *testing.T) {
	var declare, use strings.Builder
	for i := range 198 {
		fmt.Fprintf(&declare, "local l%d = 1 g%[1]d = 1 ", i)
		fmt.Fprintf(&use, "sum = sum + l%d + g%[1]d ", i)
	}
	vm, _, err := runSource(t, roomy, declare.String()+"sum, list = 0, {} function f() "+use.String()+"end f() list[#list + 1] = sum")
	if err != nil {
		t.Fatal(err)
	}
	wantEval(t, vm, "list[1]", "396")
}

func TestAKeyIsReadBeforeTheValueChangesIt(t *testing.T) {
	vm, _, err := runSource(t, roomy, `
		local n, list = 1, {0, 0}
		local function bump() n = n + 1 return 7 end
		;(function() list[n] = bump() end)()
		got = table.concat(list, " ")`)
	if err != nil {
		t.Fatal(err)
	}
	wantEval(t, vm, "got", "7 0")
}

func TestAGlobalIsReadBeforeACallReplacesIt(t *testing.T) {
	for code, want := range map[string]string{
		"g.x = swap() got = old.x":         "1",
		"g.x, g.y = swap(), 2 got = old.y": "2",
		"g[swap()] = 3 got = old[1]":       "3",
		"got = g[swap()]":                  "5",
		"got = g[old[swap()] - 4]":         "5",
	} {
		vm, _, err := runSource(t, roomy, "g = {5} old = g function swap() g = {7} return 1 end "+code)
		if err != nil {
			t.Fatalf("%s: %v", code, err)
		}
		wantEval(t, vm, "got -- "+code, want)
	}
}

func TestReloadedCodeMayUseManyLocalsAndGlobals(t *testing.T) {
	var declare, use strings.Builder
	for i := range 160 {
		fmt.Fprintf(&declare, "local l%d = 1 g%[1]d = 1 ", i)
		fmt.Fprintf(&use, "sum = sum + l%d + g%[1]d ", i)
	}
	vm, _, err := runSource(t, roomy, declare.String()+"sum = 0 function f() end")
	if err == nil {
		_, err = vm.Reload("test.lua", declare.String()+"sum = 0 function f() "+use.String()+"end")
	}
	if err != nil {
		t.Fatal(err)
	}
	wantEval(t, vm, "f() return sum", "320")
}
