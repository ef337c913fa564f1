package console_test

import (
	"errors"
	"fmt"
	"log"

	"tty8/carts"
	"tty8/console"
	"tty8/console/machines/o8"
)

// Run a cart for a second with a button held, and then read its screen and a variable.
func Example() {
	runner := console.New(o8.Machine())
	defer runner.Close()

	cart := &carts.Cart{Name: "dot.lua", Code: `
		x = 0
		function _update() if btn(1) then x = x + 1 end end
		function _draw() cls() pset(x, 0, 7) end`}
	out, err := runner.Start(console.Setup{Cart: cart})
	for tick := 0; tick < console.TickRate && err == nil; tick++ {
		out, err = runner.Tick(console.Input{Pads: [console.Players]console.Buttons{console.Right}})
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("pixel 60 has colour", out.Frame.Pixels[60])

	out, _ = runner.Eval("x")
	fmt.Println("x is", out.Values[0])
	// Output:
	// pixel 60 has colour 7
	// x is 60
}

// Replace a running cart's code and keep its state.
func ExampleConsole_Reload() {
	runner := console.New(o8.Machine())
	defer runner.Close()

	runner.Start(console.Setup{Cart: &carts.Cart{Name: "count.lua", Code: "n = 0 function _update() n = n + 1 end"}})
	runner.Tick(console.Input{})
	runner.Reload(console.Revision{Code: "n = 0 function _update() n = n + 10 end"})
	runner.Tick(console.Input{})

	out, _ := runner.Eval("n")
	fmt.Println(out.Values[0])
	// Output: 11
}

// An error in a cart names the file and line.
func ExampleFault() {
	runner := console.New(o8.Machine())
	defer runner.Close()

	_, err := runner.Start(console.Setup{Cart: &carts.Cart{Name: "oops.lua", Code: "x = 1\nerror('no lives left')"}})
	if fault, ok := errors.AsType[*console.Fault](err); ok {
		fmt.Println(fault.File, fault.Line, fault.Message)
	}
	// Output: oops.lua 2 no lives left
}

// Find a misspelt function without running the cart.
func ExampleCheck() {
	faults, _ := console.Check(o8.Machine(), &carts.Cart{Name: "typo.lua", Code: "function _draw() clss() end"})
	fmt.Println(faults[0])
	// Output: typo.lua:1: O8 has no function 'clss', and the cart does not define it (did you mean 'cls'?)
}
