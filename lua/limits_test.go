package lua_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	. "tty8/lua"
	"tty8/lua/hot"
)

func faultOf(t *testing.T, limits Limits, source string) *Error {
	t.Helper()
	_, _, err := runSource(t, limits, source)
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("the error is %v", err)
	}
	return fault
}

func TestLimitsStopAProgramAtItsLine(t *testing.T) {
	brief := Limits{Time: 30 * time.Millisecond, Memory: roomy.Memory}
	var heap runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&heap)
	small := Limits{Time: roomy.Time, Memory: heap.HeapAlloc + 16<<20}
	for _, c := range []struct {
		source string
		limits Limits
		want   string
	}{
		{"while true do end", brief, "time limit"},
		{"::again:: goto again", brief, "time limit"},
		{"while true do pcall(function() while true do end end) end", brief, "time limit"},
		{"while true do xpcall(error, function() while true do end end) end", brief, "time limit"},
		{"while true do coroutine.resume(coroutine.create(function() while true do end end)) end", brief, "time limit"},
		{"('a'):rep(60):find(('a*'):rep(30) .. 'b')", brief, "time limit"},
		{"table.move({}, 1, 2^50, 2)", brief, "time limit"},
		{"load(math.random, 'x') load(function() return ' ' end)", brief, "time limit"},
		{"load(('while x do ' .. ('if x then break end '):rep(499) .. 'end '):rep(300))", brief, "time limit"},
		{"t = {} while true do t[#t + 1] = {} end", small, "memory limit"},
		{"t = {} while true do t[#t + 1] = ('x'):rep(1e6) end", small, "memory limit"},
		{"s = 'x' while true do s = s .. s end", roomy, "string limit"},
		{"pcall(string.rep, 'x', 2^40)", roomy, "string limit"},
		{"s = ('x'):rep(1e5) s:gsub('.', s)", roomy, "string limit"},
		{"local function f() return 1 + f() end f()", roomy, "stack overflow"},
		{"local function f() coroutine.wrap(f)() end f()", roomy, "stack overflow"},
		{"local t = setmetatable({}, { __index = function(t, k) return t[k + 1] end }) print(t[1])", roomy, "stack overflow"},
		{"('x'):rep(2e6):byte(1, -1)", roomy, "stack overflow"},
	} {
		for _, mode := range []hot.Mode{hot.Never, hot.WhenHot} {
			t.Run(fmt.Sprint(c.source, mode), func(t *testing.T) {
				_, _, err := runIn(t, shorthand, mode, c.limits, "local _ = 1;\n"+c.source)
				if err == nil || !strings.HasPrefix(err.Error(), "test.lua:2: "+c.want) {
					t.Errorf("got %v, want %s on line 2", err, c.want)
				}
			})
		}
	}
}

func TestGarbageIsNotHeldAgainstAProgram(t *testing.T) {
	if _, _, err := runSource(t, Limits{Time: roomy.Time, Memory: 64 << 20}, "for i = 1, 300 do s = ('x'):rep(1e6) end"); err != nil {
		t.Error(err)
	}
}

func TestUncaughtErrorsNameTheirPlace(t *testing.T) {
	for source, want := range map[string]string{
		"\nerror('boom')":    "test.lua:2: boom",
		"\nerror('boom', 0)": "test.lua:2: boom",
		"\nerror({})":        "test.lua:2: (error object is a table value)",
		"\nassert(false)":    "test.lua:2: assertion failed!",
		"\nx = = 1":          "test.lua:2: unexpected symbol near '='",
		"\nerror(setmetatable({}, { __tostring = function() return 'mine' end }))":   "test.lua:2: mine",
		"local ok, e = pcall(function()\nerror('inner') end)\nerror(e)":              "test.lua:2: inner",
		"local co = coroutine.wrap(function()\nx = x + 1 end)\nco()":                 "test.lua:2: attempt to perform arithmetic on a nil value (global 'x')",
		"\nload('error(\"far\")', '=loaded')()":                                      "test.lua:2: loaded:1: far",
		"local function f()\nerror('yours', 2) end\nf()":                             "test.lua:3: yours",
		"t = {\n a = 1,\n b = missing.x,\n c = 3,\n}":                                "test.lua:3: attempt to index a nil value (global 'missing')",
		"print(1,\n 'a' ..\n 'b',\n 2 +\n nil)":                                      "test.lua:4: attempt to perform arithmetic on a nil value",
		"\nsetmetatable(_G, { __newindex = function(_, k) error(k, 2) end })\ny = 1": "test.lua:3: y",
	} {
		if got := faultOf(t, roomy, source).Error(); got != want {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

func TestTracebackCrossesCoroutines(t *testing.T) {
	fault := faultOf(t, roomy, `Foe = {}
		function Foe:hit() self.hp = self.hp - 1 end
		local step = coroutine.wrap(function() Foe:hit() end)
		local function update() step() end
		update()`)
	want := []string{
		"test.lua:2: in function 'Foe.hit'", "test.lua:3: in a function",
		"test.lua:4: in function 'update'", "test.lua:5: in main chunk",
	}
	if !slices.Equal(fault.Trace, want) {
		t.Errorf("the trace is %q, want %q", fault.Trace, want)
	}
}

func TestOnlyAbandonedCoroutinesAreReclaimed(t *testing.T) {
	vm, out, err := runSource(t, roomy, `
		local function started(v)
			local owner = {}
			owner.co = coroutine.wrap(function() coroutine.yield() return owner and v end) -- a cycle
			owner.co()
			return owner.co
		end
		local inLocal, inKey, inMeta = started(1), { [started(2)] = true }, setmetatable({}, { started(3) })
		inGlobal = started(4)
		local inUpValue = (function(co) return function() return co() end end)(started(5))
		local inCoroutine = coroutine.wrap(function(co) coroutine.yield() return co() end)
		inCoroutine(started(6))
		local getShared
		coroutine.wrap(function() local shared = 7 getShared = function() return shared end coroutine.yield() end)()
		for i = 1, 5000 do started(i) end
		print(inLocal(), next(inKey)(), getmetatable(inMeta)[1](), inGlobal(), inUpValue(), inCoroutine(), getShared())`)
	if want := "1\t2\t3\t4\t5\t6\t7\n"; err != nil || out != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
	if n := vm.Goroutines(); n > 500 {
		t.Errorf("%d coroutines still hold a goroutine", n)
	}
	vm.Close()
	if vm.Goroutines() != 0 {
		t.Error("Close left coroutines behind")
	}
}

func TestEval(t *testing.T) {
	vm, _, _ := runSource(t, roomy, "n = 1")
	for _, step := range [][2]string{{"n, nil, n / 2", "1 nil 0.5"}, {"n += 2", ""}, {"n", "3"}} {
		if got, err := vm.Eval("eval", step[0]); err != nil || strings.Join(got, " ") != step[1] {
			t.Errorf("%s gives %q, %v; want %q", step[0], got, err, step[1])
		}
	}
	if _, err := vm.Eval("eval", "n.x"); err == nil || err.Error() != "eval:1: attempt to index a number value (global 'n')" {
		t.Errorf("the error is %v", err)
	}
}

func FuzzRun(f *testing.F) {
	f.Add("local t = {1, [2] = 'x'} t[#t + 1] = t[1] % 2 .. ('%5s'):format(t)")
	f.Add("if (a != 1) a = 2 a += ('abc'):gsub('(%w)[b-c]*', '%1')")
	f.Add("for k in pairs(_G) do goto x ::x:: end return select(-1, ...)")
	f.Fuzz(func(t *testing.T, source string) {
		_, _, err := runSource(t, Limits{Time: 50 * time.Millisecond, Memory: 256 << 20}, source)
		if err != nil && (strings.Contains(err.Error(), "in tty8 itself") || len(source) < 200 && strings.Contains(err.Error(), "too complex")) {
			t.Fatal(err)
		}
	})
}

func TestClosedUpValuesDoNotPileUp(t *testing.T) {
	vm, _, err := runSource(t, roomy, `
		local function make(a, b) return function() return a + b end end
		for i = 1, 10000 do make(i, i)() end`)
	if err != nil {
		t.Fatal(err)
	}
	if count := vm.ListedUpValues(); count > 500 {
		t.Errorf("%d upvalues are listed as open", count)
	}
}

func TestABriefCallIsStoppedAndLeavesTheProgramRunning(t *testing.T) {
	vm, _, _ := runSource(t, roomy, "function count() for _ = 1, n do end return n end n = 1e15")
	if _, err := vm.CallBriefly(vm.Global("count")); err == nil || !strings.Contains(err.Error(), "step limit") {
		t.Errorf("an endless call gives %v", err)
	}
	wantEval(t, vm, "n = 1e6 return count()", "1000000")
}
