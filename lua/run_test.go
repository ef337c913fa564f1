package lua

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
	"time"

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

// printWholeNumbersWhole gives C Lua's print our one deliberate difference.
const printWholeNumbersWhole = `
local print = print
function _G.print(...)
  local args = table.pack(...)
  for i = 1, args.n do
    local v = args[i]
    if math.type(v) == "float" then args[i] = math.tointeger(v) or v ~= v and "nan" or v end
  end
  print(table.unpack(args, 1, args.n))
end
assert(load(io.read("a"), "=test.lua"))()`

// needCLua skips a test where C Lua is not installed.
func needCLua(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("lua5.3"); err != nil {
		t.Skip("lua5.3 is not installed")
	}
}

// runInCLua returns what source prints in the reference implementation.
func runInCLua(t testing.TB, source string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command("lua5.3", "-e", printWholeNumbersWhole)
	cmd.Stdin, cmd.Stderr = strings.NewReader(source), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("lua5.3: %v\n%s", err, &stderr)
	}
	return strings.ReplaceAll(string(out), "\r\n", "\n")
}
