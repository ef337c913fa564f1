package golua

import "unsafe"

// A Closure is a function written in Lua.
type Closure struct {
	Prototype *Prototype
	UpValues  []*UpValue
}

// NewClosure returns a closure whose upvalues are yet to be set.
func NewClosure(p *Prototype) *Closure {
	const few = 4
	if len(p.UpValues) > few {
		return &Closure{p, make([]*UpValue, len(p.UpValues))}
	}
	both := new(struct { // one allocation in place of two
		Closure
		upValues [few]*UpValue
	})
	both.Closure = Closure{p, both.upValues[:len(p.UpValues)]}
	return &both.Closure
}

// A GoClosure is a function written in Go.
type GoClosure struct {
	Function func(*API) int
	UpValues []Value
}

// A Prototype is a function's compiled code.
type Prototype struct {
	Constants                    []Value
	Code                         []Instruction
	Prototypes                   []Prototype
	LineInfo                     []int32
	LocalVariables               []LocalVariable
	UpValues                     []UpValueDesc
	Cache                        *Closure
	_                            string
	LineDefined, LastLineDefined int
	ParameterCount, MaxStackSize int
	IsVarArg                     bool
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

// An UpValue is a local variable that a closure has captured.
type UpValue struct {
	Home any // a stackLocation while the variable is on a stack, and then its value
}

type stackLocation struct {
	state *State
	index int
}

func (u *UpValue) location() *stackLocation {
	if w := split(u.Home); w.kind == locationKind {
		return (*stackLocation)(w.data)
	}
	return nil
}

// Variable returns where the value is kept at present.
func (u *UpValue) Variable() *Value {
	if at := u.location(); at != nil {
		return &at.state.Stack[at.index]
	}
	return &u.Home
}

// An OpenUpValue is a node in a state's list of upvalues that are still on its stack.
type OpenUpValue struct {
	UpValue *UpValue
	Next    *OpenUpValue
}

// Capture returns the upvalue for a slot of the stack.
func (s *State) Capture(slot int) *UpValue {
	for node := s.UpValues; node != nil; node = node.Next {
		if at := node.UpValue.location(); at != nil && at.index == slot {
			return node.UpValue
		}
	}
	all := &struct { // one allocation in place of three
		UpValue
		at   stackLocation
		node OpenUpValue
	}{at: stackLocation{s, slot}}
	all.Home, all.node = join(locationKind, unsafe.Pointer(&all.at)), OpenUpValue{&all.UpValue, s.UpValues}
	s.UpValues = &all.node
	return &all.UpValue
}

// CloseUpValues moves the captured variables from a slot upwards off the stack. It also unlinks the
// closed upvalues that go-lua leaves in the list, which it walks on every return.
func (s *State) CloseUpValues(from int) {
	for link := &s.UpValues; *link != nil; {
		node := *link
		at := node.UpValue.location()
		if at != nil && at.index < from {
			link = &node.Next
			continue
		}
		if at != nil {
			node.UpValue.Home = s.Stack[at.index]
		}
		*link, node.Next = node.Next, nil
	}
}
