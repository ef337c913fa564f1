//go:build e2e

package lua_test

import (
	"bytes"
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

var programs = flag.Uint64("programs", 300, "how many random programs to compare with C Lua")

func TestAgainstCLua(t *testing.T) {
	t.Run("our expectations", func(t *testing.T) {
		eachScript(t, "testdata/standard/*.lua", func(t *testing.T, source string) { runInCLua(t, source) })
		runInCLua(t, bundledModules)
	})
	for seed := range *programs {
		passed := t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			source := generate(seed)
			defer func() {
				if t.Failed() {
					t.Log(source)
				}
			}()
			want := strings.Split(runInCLua(t, source), "\n")
			_, out, err := runSource(t, roomy, source)
			if err != nil {
				t.Fatal(err)
			}
			for i, got := range strings.Split(out, "\n") {
				if i >= len(want) || got != want[i] {
					t.Fatalf("line %d of the output is %q, want %q", i+1, got, want[i:min(i+1, len(want))])
				}
			}
		})
		if !passed {
			return
		}
	}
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
