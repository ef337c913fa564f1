package lua

import "math"

// A builtin declares a function of the standard library.
type builtin struct {
	signature, help string
	call            Func
}

// A constant declares a value of the standard library.
type constant struct {
	name, help string
	value      Value
}

// A shelf is one part of the standard library.
type shelf struct {
	title     string
	builtins  []builtin
	constants []constant
}

func library(title string, builtins ...builtin) shelf { return shelf{title: title, builtins: builtins} }

func (s shelf) with(constants ...constant) shelf {
	s.constants = constants
	return s
}

func shelves() []shelf {
	return []shelf{
		baseLibrary.with(
			constant{"_G", "The table of global variables.", nil},
			constant{"_VERSION", `"Lua 5.3".`, "Lua 5.3"},
		),
		stringLibrary,
		tableLibrary,
		mathLibrary.with(
			constant{"math.pi", "Half a turn, in radians.", math.Pi},
			constant{"math.huge", "Infinity.", math.Inf(1)},
			constant{"math.maxinteger", "2^53, up to which whole numbers are exact.", float64(MaxInteger)},
			constant{"math.mininteger", "-2^53.", float64(-MaxInteger)},
		),
		olderMathLibrary,
		utf8Library,
		coroutineLibrary,
	}
}

// Standard returns a function of the standard library, such as "coroutine.yield", for the API of a
// machine whose dialect is bare. The pairs that it gives use the VM's own next.
func Standard(name string) Func {
	for _, s := range shelves() {
		for _, b := range s.builtins {
			if (Doc{Signature: b.signature}).Name() == name {
				return b.call
			}
		}
	}
	panic("lua: no standard function " + name)
}

// Library documents the standard library.
func Library() []Section {
	var sections []Section
	for _, s := range shelves() {
		section := Section{Title: s.title}
		for _, b := range s.builtins {
			section.Docs = append(section.Docs, Doc{b.signature, b.help})
		}
		for _, c := range s.constants {
			section.Docs = append(section.Docs, Doc{c.name, c.help})
		}
		sections = append(sections, section)
	}
	return sections
}

func (vm *VM) openLibrary() {
	vm.next, vm.nextIndex = vm.Closure(next), vm.Closure(nextIndex)
	if vm.dialect.Pico {
		vm.stringMeta.SetField("__index", vm.Closure(characterAt))
	}
	if vm.dialect.Bare {
		return
	}
	for _, s := range shelves() {
		for _, b := range s.builtins {
			vm.define(Doc{Signature: b.signature}.Name(), vm.Closure(b.call))
		}
		for _, c := range s.constants {
			vm.define(c.name, c.value)
		}
	}
	vm.SetGlobal("_G", vm.globals.Value())
	vm.stringMeta.SetField("__index", vm.Global("string"))
	vm.next = vm.Global("next")
	if vm.dialect.Modules {
		vm.openModules()
	}
}
