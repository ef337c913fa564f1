// Package stdlib is Lua 5.3's standard library, without the parts that reach outside the program.
package stdlib

import (
	"math"

	"tty8/lua"
)

// A builtin declares a function of the standard library.
type builtin struct {
	signature, help string
	call            lua.Func
}

// A constant declares a value of the standard library.
type constant struct {
	name, help string
	value      lua.Value
}

// A part is one part of the standard library.
type part struct {
	title     string
	builtins  []builtin
	constants []constant
}

func library(title string, builtins ...builtin) part { return part{title: title, builtins: builtins} }

func (s part) with(constants ...constant) part {
	s.constants = constants
	return s
}

func parts() []part {
	return []part{
		baseLibrary.with(
			constant{"_G", "The table of global variables.", nil},
			constant{"_VERSION", `"Lua 5.3".`, "Lua 5.3"},
		),
		stringLibrary,
		tableLibrary,
		mathLibrary.with(
			constant{"math.pi", "Half a turn, in radians.", math.Pi},
			constant{"math.huge", "Infinity.", math.Inf(1)},
			constant{"math.maxinteger", "2^63 - 1 on TIC-80 and Naucto. Elsewhere 2^53, up to which whole numbers are exact.", float64(lua.MaxInteger)},
			constant{"math.mininteger", "-2^63 on TIC-80 and Naucto, and elsewhere -2^53.", float64(-lua.MaxInteger)},
		),
		olderMathLibrary,
		utf8Library,
		coroutineLibrary,
	}
}

// Function returns a function of the standard library, such as "coroutine.yield", for the API of a
// machine whose dialect is bare. The pairs that it gives use the VM's own next.
func Function(name string) lua.Func {
	for _, s := range parts() {
		for _, b := range s.builtins {
			if (lua.Doc{Signature: b.signature}).Name() == name {
				return b.call
			}
		}
	}
	panic("lua: no standard function " + name)
}

// Sections documents the standard library.
func Sections() []lua.Section {
	var sections []lua.Section
	for _, s := range parts() {
		section := lua.Section{Title: s.title}
		for _, b := range s.builtins {
			section.Docs = append(section.Docs, lua.Doc{Signature: b.signature, Help: b.help})
		}
		for _, c := range s.constants {
			section.Docs = append(section.Docs, lua.Doc{Signature: c.name, Help: c.help})
		}
		sections = append(sections, section)
	}
	return sections
}

// Open defines as much of the library as the VM's dialect has.
func Open(vm *lua.VM) {
	dialect := vm.Dialect()
	if dialect.Pico {
		vm.Metatable("").SetField("__index", vm.Closure(characterAt))
	}
	if dialect.Bare {
		return
	}
	for _, s := range parts() {
		for _, b := range s.builtins {
			vm.Define(lua.Doc{Signature: b.signature}.Name(), vm.Closure(b.call))
		}
		for _, c := range s.constants {
			vm.Define(c.name, c.value)
		}
	}
	vm.SetGlobal("_G", vm.Globals().Value())
	vm.Define("next", vm.KeyIterator())
	vm.Metatable("").SetField("__index", vm.Global("string"))
	if dialect.Integers {
		vm.Define("math.maxinteger", int64(math.MaxInt64))
		vm.Define("math.mininteger", int64(math.MinInt64))
		openSeededRandom(vm)
	}
	if dialect.Modules {
		openDebug(vm)
		openModules(vm)
	}
}
