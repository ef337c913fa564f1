package lua

import (
	"flag"
	"fmt"
	"strings"
	"testing"
)

var programs = flag.Uint64("programs", 300, "how many random programs to compare with C Lua")

func TestAgainstCLua(t *testing.T) {
	needCLua(t)
	t.Run("our expectations", func(t *testing.T) {
		eachScript(t, "testdata/standard/*.lua", func(t *testing.T, source string) { runInCLua(t, source) })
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
