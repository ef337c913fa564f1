package lua

import "strings"

// A Func is a Go function that Lua can call. It reads its arguments from t, pushes its results,
// and returns how many there are.
type Func func(t *Thread) int

// A Doc describes a function to the people who call it.
type Doc struct {
	Signature string // "spr(n, x, y, [w, h])", or just the name of a constant
	Help      string // one line
}

// Name is the signature up to its parameters: "spr", "string.format".
func (d Doc) Name() string {
	name, _, _ := strings.Cut(d.Signature, "(")
	return name
}

// A Section is a titled group of functions, as a reference page shows them.
type Section struct {
	Title string
	Docs  []Doc
}

// A Method declares a function of an API whose state is an S.
type Method[S any] struct {
	Signature string
	Help      string
	Call      func(S, *Thread) int
}

// A Group is a titled list of methods.
type Group[S any] struct {
	Title   string
	Methods []Method[S]
}

// An API is the one declaration from which functions are bound, completed and documented.
type API[S any] []Group[S]

// Sections returns the API's documentation.
func (api API[S]) Sections() []Section {
	sections := make([]Section, len(api))
	for i, group := range api {
		sections[i].Title = group.Title
		for _, m := range group.Methods {
			sections[i].Docs = append(sections[i].Docs, Doc{m.Signature, m.Help})
		}
	}
	return sections
}

// Bind defines the API's functions among vm's globals, to act on state.
func (api API[S]) Bind(vm *VM, state S) {
	for _, group := range api {
		for _, m := range group.Methods {
			call := m.Call
			vm.Define(Doc{Signature: m.Signature}.Name(), vm.Closure(func(t *Thread) int { return call(state, t) }))
		}
	}
}
