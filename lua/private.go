package lua

// This file holds all that we know of go-lua's unexported types. Each struct repeats the layout
// of its namesake there, which TestPrivateLayout checks field by field.
// docs/dev/architecture.md says why the public API is not enough.

import (
	"reflect"
	"strings"
	"unsafe"

	golua "github.com/Shopify/go-lua"
)

type goState = golua.State

// A Table is a Lua table. Its methods are raw: they ignore metamethods.
type Table struct {
	array         []Value
	hash          map[Value]Value
	metaTable     *Table
	flags         byte    // go-lua's note of missing metamethods; cleared on a store
	iterationKeys []Value // ours holds a *keyOrder; go-lua drops it when it adds a key
}

type state struct {
	_                 error
	_                 bool
	top               int
	_                 unsafe.Pointer
	callInfo          *callInfo
	_                 int
	stackLast         int
	stack             []Value
	_                 int
	nestedGoCallCount int
	_                 byte
	_, _              bool
	_, _              int
	_                 func()
	upValues          *openUpValue
}

type callInfo struct {
	function, _, _ int
	previous, _    *callInfo
	_              byte
	luaCallInfo    *luaCallInfo // nil in a Go function
}

type luaCallInfo struct {
	frame   []Value
	savedPC int
	_       []instruction
}

// enterGo begins a Go function's call. go-lua allocates whenever one depth of the stack passes
// between Go and Lua functions, unless it has the records of both. So the caller must put spare in
// the call's luaCallInfo when it has done; until then that would make it pass for Lua.
func (s *state) enterGo() (call *callInfo, spare *luaCallInfo) {
	call = s.callInfo
	if spare, call.luaCallInfo = call.luaCallInfo, nil; spare == nil {
		spare = new(luaCallInfo)
	}
	return call, spare
}

type openUpValue struct {
	upValue *upValue
	next    *openUpValue
}

type upValue struct {
	home any // a place on a stack while open, then the value
}

func (u *upValue) closed() bool {
	return u.home == nil || reflect.TypeOf(u.home).Kind() != reflect.Struct
}

type luaClosure struct {
	prototype *prototype
	upValues  []*upValue
}

type prototype struct {
	constants       []Value
	code            []instruction
	prototypes      []prototype
	lineInfo        []int32
	localVariables  []localVariable
	upValues        []upValueDesc
	cache           *luaClosure
	_               string
	lineDefined, _  int
	_, maxStackSize int
	_               bool
}

type localVariable struct {
	name           string
	startPC, endPC int
}

type upValueDesc struct {
	name    string
	isLocal bool // to the enclosing function; else it is that function's upvalue too
	index   int
}

// eface is the layout of an empty interface.
type eface struct{ kind, data unsafe.Pointer }

func split(v Value) eface { return *(*eface)(unsafe.Pointer(&v)) }

var tableKind, luaClosureKind = func() (unsafe.Pointer, unsafe.Pointer) {
	l := golua.NewState()
	l.NewTable()
	if err := l.Load(strings.NewReader(""), "", "t"); err != nil {
		panic(err)
	}
	return split(l.ToValue(1)).kind, split(l.ToValue(2)).kind
}()

// AsTable returns v as a table, if it is one.
func AsTable(v Value) (*Table, bool) {
	if e := split(v); e.kind == tableKind {
		return (*Table)(e.data), true
	}
	return nil, false
}

// Value returns the table as Lua code holds it.
func (t *Table) Value() Value { return *(*Value)(unsafe.Pointer(&eface{tableKind, unsafe.Pointer(t)})) }

// closureOf returns v if it is a function written in Lua, or else nil.
func closureOf(v Value) *luaClosure {
	if e := split(v); e.kind == luaClosureKind {
		return (*luaClosure)(e.data)
	}
	return nil
}

// addressOf identifies a table, function or coroutine.
func addressOf(v Value) *byte { return (*byte)(split(v).data) }

func stateOf(l *goState) *state { return (*state)(unsafe.Pointer(l)) }

// pruneUpValues unlinks the closed upvalues that go-lua leaves in its list of open ones, which it
// walks on every return.
func (s *state) pruneUpValues() {
	for link := &s.upValues; *link != nil; {
		if node := *link; node.upValue.closed() {
			*link = node.next
		} else {
			link = &node.next
		}
	}
}
