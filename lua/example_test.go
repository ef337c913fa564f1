package lua_test

import (
	"fmt"
	"time"

	"tty8/lua"
	"tty8/lua/stdlib"
	"tty8/lua/syntax"
)

func Example() {
	vm := lua.New(syntax.Dialect{CompoundAssign: true}, lua.Limits{Time: time.Minute, Memory: 1 << 30})
	defer vm.Close()
	stdlib.Open(vm)
	vm.Define("double", vm.Closure(func(t *lua.Thread) int { return t.ReturnNumber(2 * t.Number(1)) }))

	main, err := vm.Load("game.lua", `score = 1 score += double(20) return ("%d points"):format(score)`)
	if err != nil {
		panic(err)
	}
	fmt.Println(vm.Call(main))
	// Output: [41 points] <nil>
}

func ExampleVM_Reload() {
	vm := lua.New(syntax.Dialect{}, lua.Limits{Time: time.Minute, Memory: 1 << 30})
	defer vm.Close()
	main, _ := vm.Load("game.lua", "x = 0 function step() x = x + 1 end")
	vm.Call(main)
	vm.Call(vm.Global("step"))

	vm.Reload("game.lua", "x = 0 function step() x = x + 10 end")
	vm.Call(vm.Global("step"))
	fmt.Println(vm.Global("x"))
	// Output: 11
}

func ExampleError() {
	vm := lua.New(syntax.Dialect{}, lua.Limits{Time: time.Minute, Memory: 1 << 30})
	defer vm.Close()
	main, _ := vm.Load("game.lua", "local hero = {}\nreturn hero.hp - 1")
	_, err := vm.Call(main)
	fmt.Println(err)
	// Output: game.lua:2: attempt to perform arithmetic on a nil value (field 'hp')
}
