package lua_test

import (
	"testing"

	. "tty8/lua"
	"tty8/lua/stdlib"
	"tty8/lua/syntax"
)

var bundledModules = checks + `
local runs = 0
package.preload.hero = function(name) runs = runs + 1 return { name = name } end
is("hero true 1 true", require("hero").name, require("hero") == package.loaded.hero, runs, require("math") == math)

local files = package.searchers[2]
package.searchers[2] = function(name) return name == "lib/void" and function() end or files and files(name) end
is("true", (require("lib/void")))
fails("module 'nowhere' not found:\n\tno field package.preload['nowhere']", require, "nowhere")

is("lost\nstack traceback:", debug.traceback("lost"):sub(1, 21))
is("12", debug.traceback():match("^stack traceback:.-test.lua:(%d+)"))`

func TestBundledModulesLoad(t *testing.T) {
	vm := New(syntax.Dialect{Modules: true}, roomy)
	stdlib.Open(vm)
	defer vm.Close()
	main, err := vm.Load("test.lua", bundledModules)
	if err == nil {
		_, err = vm.Call(main)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheGlobalsAreAModule(t *testing.T) {
	for _, globals := range []string{`require("_G")`, "package.loaded._G"} {
		vm := New(syntax.Dialect{Modules: true}, roomy)
		stdlib.Open(vm)
		defer vm.Close()
		main, err := vm.Load("test.lua", "score = 1 local all = "+globals+" all.score = all.score + 1")
		if err == nil {
			_, err = vm.Call(main)
		}
		if err != nil {
			t.Fatal(err)
		}
		wantEval(t, vm, "score", "2")
	}
}
