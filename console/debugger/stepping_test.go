package debugger

import (
	"testing"
	"testing/synctest"
	"time"

	"tty8/console"
)

const walker = `n, x = 0, 0
function move(by)
  local to = x + by
  if to > 20 then boom() end
  x = to
end
function _update()
  n += 1
  if btn(1) then move(1) end
end`

func (r *fixture) breakAt(line int, condition string) {
	r.SetBreakpoints([]console.Breakpoint{{File: "cart.lua", Line: line, Condition: condition}})
}

func (r *fixture) wantStop(phase Phase, line int) {
	r.t.Helper()
	time.Sleep(time.Second)
	synctest.Wait()
	s := r.Status()
	if s.Phase != phase || s.Stack == nil || s.Stack.Calls[s.Stack.Selected].Line != line {
		r.t.Fatalf("want phase %d at line %d; got %+v with %+v", phase, line, s, s.Stack)
	}
}

func (r *fixture) wantAnswer(code, want string) {
	r.t.Helper()
	r.Inspect(code)
	time.Sleep(time.Second / 10)
	synctest.Wait()
	if entries := r.Log().Entries; entries[len(entries)-1].Text != want {
		r.t.Fatalf("%s gave %q, not %q", code, entries[len(entries)-1].Text, want)
	}
}

func TestWalkingInFromAnError(t *testing.T) {
	debug(t, walker, func(r *fixture) {
		r.pad.Store(uint32(console.Right))
		r.wantStop(Failed, 4)
		r.pad.Store(0) // so that only the recorded input can lead there again
		r.wantAnswer("to", "21")
		for _, line := range []int{8, 9, 3, 4} {
			r.StepLine(console.StepInto)
			r.wantStop(Suspended, line)
		}
		r.SelectCall(1)
		r.wantStop(Suspended, 9)
		r.wantAnswer("to", "nil")
		r.StepLine(console.StepOver)
		r.wantStop(Failed, 4)
	})
}

func TestAReplayRepeatsWhatWasAssignedAtAStop(t *testing.T) {
	debug(t, walker, func(r *fixture) {
		r.pad.Store(uint32(console.Right))
		r.breakAt(5, "to == 3")
		r.wantStop(Suspended, 5)
		r.ToggleWatch("to")
		r.wantAnswer("to = 10 return to", "10")
		r.breakAt(5, "to == 15")
		r.Resume()
		r.wantStop(Suspended, 5)
		if w := r.Watches()[0]; w.Value != "15" {
			t.Errorf("the watch is %+v", w)
		}
		r.Step(-2)
		r.wantAnswer("x", "13")
		r.Step(5)
		r.wantStop(Suspended, 5)
		r.wantAnswer("x", "14")
		if stops := r.stops.Load(); stops != 3 {
			t.Errorf("it told of %d stops", stops)
		}
	})
}

func TestAReloadFinishesTheFrame(t *testing.T) {
	debug(t, walker, func(r *fixture) {
		r.breakAt(8, "n == 5")
		r.wantStop(Suspended, 8)
		r.Reload(console.Revision{Code: walker + "\nfunction _draw() end"}, func(stale []string, err error) {
			if len(stale) > 0 || err != nil {
				t.Errorf("the reload gave %v, %v", stale, err)
			}
		})
		r.wantAnswer("n", "6")
		if phase := r.Status().Phase; phase != Paused {
			t.Errorf("the phase is %d", phase)
		}
		r.breakAt(9, "")
		r.Resume()
		r.wantStop(Suspended, 9)
	})
}

func TestPausingCancelsAStep(t *testing.T) {
	const sleeper = "co = coroutine.create(function()\ncoroutine.yield()\nx = 1\nend)\nfunction _update()\nif not once then once = coroutine.resume(co) end\nend"
	debug(t, "", func(r *fixture) {
		r.breakAt(2, "")
		r.start(sleeper)
		r.wantStop(Suspended, 2)
		r.SetBreakpoints(nil)
		r.StepLine(console.StepOver)
		time.Sleep(time.Second)
		if s := r.Status(); s.Phase != Running || s.Tick < 30 {
			t.Fatalf("a step that does not end leaves %+v", s)
		}
		r.Pause()
		r.wantAnswer("once = false return once", "false")
		r.Resume()
		time.Sleep(time.Second)
		r.wantAnswer("x", "1")
	})
}
