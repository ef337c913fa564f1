// Package golua gives access to the structs that Shopify's go-lua does not export. It is the only
// package that imports go-lua, and the only one below package lua that uses unsafe.
//
// Each struct repeats the layout of its namesake in go-lua, which TestLayout checks field by field.
// docs/dev/lua.md says why go-lua's public API is not enough.
package golua

import (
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

// go-lua's constants.
const (
	AllResults = lua.MultipleReturns // asks a call for as many results as it has
	MinStack   = lua.MinStack        // free slots that a Go function starts with
	MaxStack   = 1_000_000           // slots
	MaxNesting = 200                 // calls from Go inside one another
)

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
	AllowHook, _      bool
	_, HookCount      int // HookCount is how many instructions are left until the hook
	_                 func()
	UpValues          *OpenUpValue
	_                 int
	_                 CallInfo
	ProtectFunction   func() // go-lua panics with an error's own value only while this is set
}

// NewState returns a state with nothing defined in it. Its errors are panics for the caller to recover.
func NewState() *State {
	s := (*State)(unsafe.Pointer(lua.NewState()))
	s.ProtectFunction = func() {}
	return s
}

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
	Function, Top  int // indices in the stack
	ResultCount    int // that the caller wants
	Previous, Next *CallInfo
	CallStatus     CallStatus
	LuaCallInfo    *LuaCallInfo // nil in a Go function
	_              unsafe.Pointer
}

// A CallStatus is a set of flags. go-lua clears them at the start of each call.
type CallStatus byte

// These flags are go-lua's for yielding, which it does not implement, so they are free for us.
const (
	CalledByHotCode CallStatus = 1 << 3 // a Go function whose results may stay in the stack's boxes
	ReturnsToGo     CallStatus = 1 << 4 // a Lua function whose return ends a run of hot code
	Delegating      CallStatus = 1 << 5 // a Lua function that has made a call to run one of its instructions
)

// A LuaCallInfo is the part of a [CallInfo] that only a Lua function has.
type LuaCallInfo struct {
	Frame   []Value // its registers
	SavedPC int     // the next instruction
	Code    []Instruction
}

// Base returns the index in the stack of a Lua function's first register.
func (c *CallInfo) Base() int { return c.Top - len(c.LuaCallInfo.Frame) }

// IsDelegate reports whether the call runs an instruction for its caller. A program must not see it.
func (c *CallInfo) IsDelegate() bool {
	return c.Previous != nil && c.Previous.CallStatus&Delegating != 0
}

// NextCall returns the record for a call from the present one, to be filled in.
func (s *State) NextCall() *CallInfo {
	if next := s.CallInfo.Next; next != nil && next.LuaCallInfo != nil {
		return next
	}
	return s.allocateCall()
}

func (s *State) allocateCall() *CallInfo {
	if s.CallInfo.Next == nil {
		s.CallInfo.Next = &CallInfo{Previous: s.CallInfo}
	}
	s.CallInfo.Next.LuaCallInfo = new(LuaCallInfo)
	return s.CallInfo.Next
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
