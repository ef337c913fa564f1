// Package golua gives access to the structs that Shopify's go-lua does not export. It is the only
// package that imports go-lua, and the only one below package lua that uses unsafe.
//
// Each struct repeats the layout of its namesake in go-lua, which TestLayout checks field by field.
// docs/dev/lua.md says why go-lua's public API is not enough.
package golua

import (
	"reflect"
	"strings"
	"unsafe"

	lua "github.com/Shopify/go-lua"
)

// The parts of go-lua's public API that are used.
type (
	API          = lua.State
	Debug        = lua.Debug
	RuntimeError = lua.RuntimeError
)

// AllResults asks a call for as many results as it has.
const AllResults = lua.MultipleReturns

// A Value is any Lua value.
type Value = any

// A State is a stack of values and calls.
type State struct {
	_                 error
	_                 bool
	Top               int
	_                 unsafe.Pointer
	CallInfo          *CallInfo
	_                 int
	StackLast         int
	Stack             []Value
	_                 int
	NestedGoCallCount int
	_                 byte
	_, _              bool
	_, _              int
	_                 func()
	UpValues          *OpenUpValue
}

// NewState returns a state with nothing defined in it.
func NewState() *State { return (*State)(unsafe.Pointer(lua.NewState())) }

// API returns the state as go-lua's own type, for its public methods.
func (s *State) API() *API { return (*API)(unsafe.Pointer(s)) }

// SetCountHook has hook called after every interval instructions.
func (s *State) SetCountHook(hook lua.Hook, interval int) {
	lua.SetDebugHook(s.API(), hook, lua.MaskCount, interval)
}

// IsStackOverflow reports whether go-lua panicked with cause because a stack was full.
func IsStackOverflow(cause any) bool {
	message, _ := cause.(RuntimeError)
	return strings.HasSuffix(string(message), "stack overflow") || cause == lua.ErrorError
}

// A CallInfo is a call in progress.
type CallInfo struct {
	Function, _, _ int // Function is an index in the stack
	Previous, _    *CallInfo
	_              byte
	LuaCallInfo    *LuaCallInfo // nil in a Go function
}

// A LuaCallInfo is the part of a [CallInfo] that only a Lua function has.
type LuaCallInfo struct {
	Frame   []Value // its registers
	SavedPC int     // the next instruction
	_       []Instruction
}

// EnterGo begins a Go function's call. When the function has done, the caller must put spare in the
// call's LuaCallInfo: go-lua allocates whenever a call's record lacks the part that it needs.
func (s *State) EnterGo() (call *CallInfo, spare *LuaCallInfo) {
	call = s.CallInfo
	spare, call.LuaCallInfo = call.LuaCallInfo, nil
	if spare == nil {
		spare = new(LuaCallInfo)
	}
	return call, spare
}

// An OpenUpValue is a node in a state's list of upvalues that are still on its stack.
type OpenUpValue struct {
	UpValue *UpValue
	Next    *OpenUpValue
}

// PruneUpValues unlinks the closed upvalues that go-lua leaves in its list of open ones, which it
// walks on every return.
func (s *State) PruneUpValues() {
	for link := &s.UpValues; *link != nil; {
		if node := *link; node.UpValue.Closed() {
			*link = node.Next
		} else {
			link = &node.Next
		}
	}
}

// An UpValue is a local variable that a closure has captured.
type UpValue struct {
	Home any // a place on a stack while open, then the value
}

// Closed reports whether the variable has left the stack.
func (u *UpValue) Closed() bool {
	return u.Home == nil || reflect.TypeOf(u.Home).Kind() != reflect.Struct
}

// Captured returns the values of a function's upvalues.
func (s *State) Captured(function Value) (values []Value) {
	l := s.API()
	l.PushLightUserData(function)
	for i := 1; ; i++ {
		if _, ok := lua.UpValue(l, -1, i); !ok {
			break
		}
		s.Top--
		values = append(values, s.Stack[s.Top])
	}
	l.Pop(1)
	return values
}

// A Closure is a function written in Lua.
type Closure struct {
	Prototype *Prototype
	UpValues  []*UpValue
}

// A Prototype is a function's compiled code.
type Prototype struct {
	Constants       []Value
	Code            []Instruction
	Prototypes      []Prototype
	LineInfo        []int32
	LocalVariables  []LocalVariable
	UpValues        []UpValueDesc
	Cache           *Closure
	_               string
	LineDefined, _  int
	_, MaxStackSize int
	_               bool
}

// A LocalVariable is a name that a register has from one instruction until another.
type LocalVariable struct {
	Name           string
	StartPC, EndPC int
}

// An UpValueDesc says where a new closure finds one of its upvalues.
type UpValueDesc struct {
	Name    string
	IsLocal bool // to the enclosing function; else it is that function's upvalue too
	Index   int
}

// A Table is a Lua table.
type Table struct {
	Array         []Value
	Hash          map[Value]Value
	MetaTable     *Table
	Flags         byte    // go-lua's cache of missing metamethods; cleared on a store
	IterationKeys []Value // go-lua clears it when it adds a key
}

// words are the two words of an interface value.
type words struct{ kind, data unsafe.Pointer }

func split(v Value) words { return *(*words)(unsafe.Pointer(&v)) }

var tableKind, closureKind = func() (unsafe.Pointer, unsafe.Pointer) {
	l := lua.NewState()
	l.NewTable()
	if err := l.Load(strings.NewReader(""), "", "t"); err != nil {
		panic(err)
	}
	return split(l.ToValue(1)).kind, split(l.ToValue(2)).kind
}()

// AsTable returns v as a table, if it is one.
func AsTable(v Value) (*Table, bool) {
	if w := split(v); w.kind == tableKind {
		return (*Table)(w.data), true
	}
	return nil, false
}

// Value returns the table as Lua code holds it.
func (t *Table) Value() Value { return *(*Value)(unsafe.Pointer(&words{tableKind, unsafe.Pointer(t)})) }

// AsClosure returns v if it is a function written in Lua, or else nil.
func AsClosure(v Value) *Closure {
	if w := split(v); w.kind == closureKind {
		return (*Closure)(w.data)
	}
	return nil
}

// Address identifies a table, function or coroutine.
func Address(v Value) *byte { return (*byte)(split(v).data) }
