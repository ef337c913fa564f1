package machines_test

import (
	"errors"
	"testing"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines"
)

func TestARefusedReloadLeavesNoTrace(t *testing.T) {
	for name, test := range map[string]struct{ machine, code string }{
		"an error is blamed on the code that runs": {"pico8", "#include lib.lua\nfunction _update60() missing() end"},
		"a reset starts the code that ran":         {"tic80", "function TIC() if pmem(0) == 0 then pmem(0, 1) reset() else\nmissing() end end"},
	} {
		t.Run(name, func(t *testing.T) {
			cart := &carts.Cart{Name: "cart", Machine: test.machine, Code: test.code}
			cart.Folder.Embedded = map[string][]byte{"lib.lua": []byte("a = 1\nb = 2\nc = 3\n")}
			machine, err := machines.For(cart)
			if err != nil {
				t.Fatal(err)
			}
			c := console.New(machine)
			defer c.Close()
			if _, err := c.Start(console.Setup{Cart: cart}); err != nil {
				t.Fatal(err)
			}
			if _, err := c.Reload(console.Revision{Code: "x = = 1"}); err == nil {
				t.Fatal("a syntax error was reloaded")
			}
			for tick := 0; tick < 5 && err == nil; tick++ {
				_, err = c.Tick(console.Input{})
			}
			if fault, ok := errors.AsType[*console.Fault](err); !ok || fault.File != "cart" || fault.Line != 2 {
				t.Errorf("got %v, want an error at cart:2", err)
			}
		})
	}
}
