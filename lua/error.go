package lua

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tty8/lua/golua"
	"tty8/lua/translate"
)

// An Error is a fault in Lua code.
type Error struct {
	File    string // empty if no code is to blame
	Line    int
	Message string
	Trace   []string // the calls that led to it, innermost first

	Value Value // as pcall gives it

	fatal  bool // no pcall or resume may catch it
	frames []frame
	calls  []Call // for a debugger
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

const stackOverflow = "stack overflow (the limit on calls inside calls)"

// Thrown returns the error for a Go function to panic with, to raise v as it is.
func Thrown(v Value) *Error { return &Error{Value: v} }

// Fail raises an error at the line that called the running function.
func (t *Thread) Fail(format string, args ...any) {
	panic(&Error{Value: t.Where(1) + fmt.Sprintf(format, args...)})
}

// Abort is Fail for an error that the program cannot catch.
func (t *Thread) Abort(format string, args ...any) {
	panic(&Error{Value: fmt.Sprintf(format, args...), fatal: true})
}

// A frame is a call in progress of a function written in Lua. The zero frame stands for a gap.
type frame struct {
	*origin
	line int
}

// code returns the function that a call is running and its current instruction; nil in Go code.
func (t *Thread) code(call *golua.CallInfo) (p *golua.Prototype, pc int) {
	if call == nil || call.Previous == nil || call.LuaCallInfo == nil {
		return nil, 0
	}
	return golua.AsClosure(t.s.Stack[call.Function]).Prototype, max(call.LuaCallInfo.SavedPC-1, 0)
}

// Where returns "file:line: " for the call that is level steps out, or "" if that is Go code.
func (t *Thread) Where(level int) string {
	p, pc := t.code(t.callAt(level))
	if p == nil {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", originOf(p).file, p.LineInfo[pc])
}

// callAt returns the call that is level steps out from the running one, or nil.
func (t *Thread) callAt(level int) *golua.CallInfo {
	if t.s == nil || level < 0 {
		return nil
	}
	call := visibleCall(t.s.CallInfo)
	for level > 0 && call.Previous != nil {
		call = visibleCall(call.Previous)
		if !t.isInternal(call) {
			level--
		}
	}
	if call.Previous == nil {
		return nil
	}
	return call
}

// isInternal reports whether a call is one that the program did not ask for.
func (t *Thread) isInternal(call *golua.CallInfo) bool {
	n := asNative(t.s.Stack[call.Function])
	return n != nil && n.internal
}

// visibleCall returns a call, or its caller if it only runs an instruction for that.
func visibleCall(call *golua.CallInfo) *golua.CallInfo {
	if call != nil && call.IsDelegate() {
		return call.Previous
	}
	return call
}

// Traceback describes the calls in progress, from the one that is level steps out. For a coroutine that
// died of an error, it describes the calls that led to that.
func (t *Thread) Traceback(level int) (calls []string) {
	for _, call := range t.traceback(t.frames, t.callAt(level), nil) {
		calls = append(calls, call.String())
	}
	return calls
}

// traceback appends the thread's calls to those of the coroutines that an error came out of. It
// ends before the call outside.
func (t *Thread) traceback(frames []frame, innermost, outside *golua.CallInfo) []frame {
	for call := innermost; call != outside; call = call.Previous {
		if p, pc := t.code(call); p != nil && !call.IsDelegate() {
			frames = append(frames, frame{originOf(p), int(p.LineInfo[pc])})
		}
	}
	const keep = 8
	if len(frames) > 2*keep+1 {
		frames = slices.Concat(frames[:keep], []frame{{}}, frames[len(frames)-keep:])
	}
	return frames
}

// toError turns whatever a call panicked with into an Error.
func (t *Thread) toError(cause any) *Error {
	if err, ok := cause.(*Error); ok {
		return err
	}
	message, isLuaError := cause.(golua.RuntimeError)
	switch {
	case t.s.Top > golua.MaxStack-1000 || golua.IsStackOverflow(cause): // near the limit, go-lua can fail in several ways
		return &Error{Value: t.Where(0) + stackOverflow}
	case !isLuaError:
		text := strings.TrimPrefix(fmt.Sprint(cause), "runtime error: ")
		return &Error{Value: "a fault in tty8 itself: " + text, fatal: true}
	}
	text := string(message)
	call := visibleCall(t.s.CallInfo)
	if p, pc := t.code(call); p != nil {
		_, text, _ = strings.Cut(text, ": ")
		// go-lua often blames the wrong variable.
		text = cmp.Or((compiled{p}).reword(pc, call.LuaCallInfo.Frame, golua.AsClosure(t.s.Stack[call.Function]).UpValues, text), text)
	}
	return &Error{Value: t.Where(0) + text}
}

// locate fills in the exported fields of an error that nothing caught.
func (e *Error) locate(t *Thread) {
	e.Message = t.errorText(e.Value)
	culprit := frame{origin: &origin{secondary: true}}
	for _, f := range e.frames {
		e.Trace = append(e.Trace, f.String())
		if f.origin != nil && (culprit.line == 0 || culprit.secondary && !f.secondary) {
			culprit = f
		}
	}
	e.File, e.Line = culprit.file, culprit.line
	// Each time it was raised again it gained a position. The last is where it began.
	for {
		rest, inFile := strings.CutPrefix(e.Message, e.File+":")
		digits, message, _ := strings.Cut(rest, ": ")
		line, err := strconv.Atoi(digits)
		if !inFile || err != nil {
			return
		}
		e.Line, e.Message = line, message
	}
}

func (t *Thread) errorText(v Value) string {
	if t.vm.Metamethod(v, "__tostring") != nil {
		if results, err := t.run(t.vm.Closure(func(t *Thread) int { return t.Return(t.ToString(v)) }), []Value{v}); err == nil {
			v = results[0]
		}
	}
	if text, ok := t.vm.ToText(v); ok {
		return text
	}
	return fmt.Sprintf("(error object is a %s value)", TypeName(v))
}

func (f frame) String() string {
	switch {
	case f.origin == nil:
		return "..."
	case f.name == "":
		return fmt.Sprintf("%s:%d: in a function", f.file, f.line)
	case f.name == translate.MainChunk:
		return fmt.Sprintf("%s:%d: in %s", f.file, f.line, f.name)
	}
	return fmt.Sprintf("%s:%d: in function '%s'", f.file, f.line, f.name)
}
