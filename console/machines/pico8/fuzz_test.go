package pico8_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/pico8"
)

// FuzzAPI calls functions at random, with awkward arguments and registers. A call may fail, but only
// as the cart's fault.
func FuzzAPI(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(seed, "\x06w\x022a\n\x06r9text")
	}
	var names []string
	for _, section := range pico8.Machine().API {
		for _, function := range section.Docs {
			if name := function.Name(); name != "stop" && name != "run" {
				names = append(names, name)
			}
		}
	}
	values := strings.Fields(`nil true {} {1,2,3} "" "x" "12" s s s print 0 0 1 1 2 -1 -2 .5 -.5 7 15 16 63 64 127 128 255 256
		0x808 0x1fff 0x42ff 0x5f00 0x6000 0x7fff.ffff 0x8000 0xffff 0x.0001`)
	f.Fuzz(func(t *testing.T, seed uint64, text string) {
		random := rand.New(rand.NewPCG(seed, 0))
		var code strings.Builder
		code.WriteString("s = ''\n")
		for _, c := range []byte(text[:min(len(text), 64)]) {
			fmt.Fprintf(&code, "s ..= chr(%d)\n", c)
		}
		for range 100 {
			args := []string{names[random.IntN(len(names))]}
			for range random.IntN(11) {
				args = append(args, values[random.IntN(len(values))])
			}
			fmt.Fprintf(&code, "poke(0x5f00 + %d, %d) print(s) try(%s)\n", random.IntN(128), random.IntN(256), strings.Join(args, ","))
		}
		const try = "function try(f, ...) local ok, e = coresume(cocreate(f), ...) if (not ok) printh(e)\nend\n"
		r := runCart(t, &carts.Cart{Name: "fuzz.p8", Code: try + code.String()}, nil)
		r.tick(console.Input{}, 30)
	})
}
