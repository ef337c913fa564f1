package lua_test

import (
	"slices"
	"strings"
	"testing"

	. "tty8/lua"
)

func inspect(t *testing.T, vm *VM, code string) string {
	t.Helper()
	values, err := vm.Inspect("console", code)
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	return strings.Join(values, "; ")
}

func TestReload(t *testing.T) {
	for name, c := range map[string]struct {
		before, play string
		edits        []string // pairs of old and new text
		ask, want    string
		stale        []string
	}{
		"state is kept and code replaced": {
			before: "n = 0 local m = 0 function step() n += 1 m += 1 end", play: "step()",
			edits: []string{"n += 1 m += 1", "n += 10 m += 100"}, ask: "step(), n, m", want: "nil; 11; 101",
		},
		"stored functions change too": {
			before: "local function title() return 'old' end function make(id) return { get = function() return id end } end",
			play:   "scene, thing = title, make(4)",
			edits:  []string{"'old'", "'new'", "return id", "return id % 3"}, ask: "scene(), thing.get()", want: `"new"; 1`,
		},
		"a function may reach new and unused locals": {
			before: "local unused = 2 function f() return 1 end",
			edits:  []string{"function f() return 1", "local extra = 5 local function g() return extra end function f() return g() * unused"},
			ask:    "f()", want: "10",
		},
		"only edited definitions run again": {
			before: "x, gravity = 0, 0.2 hero = { hp = 3, speed = 1 } foes = {} runs = (runs or 0) + 1 table.insert(foes, 1)",
			play:   "x, hero.hp = 50, 1",
			edits:  []string{"0.2", "0.5", "speed = 1", "speed = 2, bag = { 7 }", "foes = {}", "\n\nfoes = { } -- laid out anew\n"},
			ask:    "x, gravity, hero, foes, runs", want: "50; 0.5; {bag = {7}, hp = 1, speed = 2}; {1}; 1",
		},
		"a running coroutine keeps its code": {
			before: "function helper() return 1 end function script() while true do coroutine.yield(helper() + 10) end end",
			play:   "co = coroutine.wrap(script) co()",
			edits:  []string{"return 1", "return 2", "10", "20"}, ask: "co()", want: "12", stale: []string{"script"},
		},
		"a finished call's other locals are gone": {
			before: "local b = 0 function make(a, b) local function get() return a end return get end", play: "f = make(1, 2)",
			edits: []string{"return a", "return b"}, ask: "f(), make(1, 2)()", want: "1; 2", stale: []string{"get"},
		},
		"anonymous functions are not confused": {
			before: "function make() return function() return 'mine' end end", play: "f = make()",
			edits: []string{"return function", "pcall(function() return 'other' end) return function"}, ask: "f()", want: `"mine"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			vm, _, err := runSource(t, roomy, c.before)
			if err != nil {
				t.Fatal(err)
			}
			inspect(t, vm, c.play)
			stale, err := vm.Reload("test.lua", strings.NewReplacer(c.edits...).Replace(c.before))
			if got := inspect(t, vm, c.ask); err != nil || got != c.want || !slices.Equal(stale, c.stale) {
				t.Errorf("got %s with %q stale and %v; want %s with %q", got, stale, err, c.want, c.stale)
			}
		})
	}
}

func TestReloadingAgainAndAfterErrors(t *testing.T) {
	vm, _, _ := runSource(t, roomy, "function f() return 1 end")
	for _, step := range [][3]string{
		{"function f() return = 2 end", "test.lua:1: unexpected symbol", "1"},
		{"local function g() return 2 end function f() return g() end", "", "2"},
		{"local function g() return 3 end function f() return g() end\nk = nil + 1", "test.lua:2: attempt to perform", "3"},
		{"local function g() return k end function f() return g() end\nk = 4", "", "4"},
	} {
		_, err := vm.Reload("test.lua", step[0])
		if (err == nil) != (step[1] == "") || err != nil && !strings.HasPrefix(err.Error(), step[1]) {
			t.Errorf("%q gives %v, want %q", step[0], err, step[1])
		}
		if got := inspect(t, vm, "f()"); got != step[2] {
			t.Errorf("after %q, f gives %s, want %s", step[0], got, step[2])
		}
	}
}

func TestInspectShowsTablesAndSeesLocals(t *testing.T) {
	vm, _, _ := runSource(t, roomy, `local t = { 1, "a\n", [5] = true, ["a b"] = print } t.self = t goto last ::last::`)
	for _, step := range [][2]string{
		{"t[5], #t", "true; 2"},
		{"t.self = { { { 1 } }, {} }", ""},
		{"t", `{1, "a\n", [5] = true, ["a b"] = function, self = {{{...}}, {}}}`},
		{"t = 7", ""},
		{"t, _G.t", "7; nil"},
	} {
		if got := inspect(t, vm, step[0]); got != step[1] {
			t.Errorf("%s gives %s, want %s", step[0], got, step[1])
		}
	}
	if got := inspect(t, vm, "{ ('x'):rep(1e4):byte(1, -1) }"); len(got) > 2000 || !strings.HasSuffix(got, ", ...}") {
		t.Errorf("a long list shows as %d bytes", len(got))
	}
	if got, _ := vm.Eval("eval", "t"); got[0] != "nil" {
		t.Errorf("Eval sees a local: %s", got)
	}
}
