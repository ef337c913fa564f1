package stdlib

import "tty8/lua"

var coroutineLibrary = library("Coroutines",
	builtin{"coroutine.create(f)", "Makes a coroutine that will run f.", coCreate},
	builtin{"coroutine.resume(co, ...)", "Runs co until it yields or ends. Gives true and its values, or false and its error.", coResume},
	builtin{"coroutine.yield(...)", "Suspends the running coroutine. Gives the values of the next resume.", coYield},
	builtin{"coroutine.wrap(f)", "Makes a coroutine and gives a function that resumes it.", coWrap},
	builtin{"coroutine.status(co)", `Gives "suspended", "running", "normal" or "dead".`, coStatus},
	builtin{"coroutine.running()", "Gives the running coroutine, and whether it is the main one.", coRunning},
	builtin{"coroutine.isyieldable()", "Tells whether the running code is in a coroutine.", coIsYieldable},
)

func coroutineArg(t *lua.Thread) *lua.Thread {
	co, ok := t.Arg(1).(*lua.Thread)
	if !ok {
		t.FailArg(1, "coroutine expected")
	}
	return co
}

func coCreate(t *lua.Thread) int { return t.Return(t.NewCoroutine(t.Function(1))) }

func coResume(t *lua.Thread) int {
	results, err := t.Resume(coroutineArg(t), t.Args(2))
	if err != nil {
		return t.ReturnAll(false, err.Value)
	}
	return t.Return(true) + t.ReturnAll(results...)
}

func coWrap(t *lua.Thread) int {
	co := t.NewCoroutine(t.Function(1))
	return t.Return(t.VM().Closure(func(t *lua.Thread) int {
		results, err := t.Resume(co, t.Args(1))
		if err != nil {
			if text, ok := err.Value.(string); ok {
				err.Value = t.Where(1) + text
			}
			panic(err)
		}
		return t.ReturnAll(results...)
	}, co))
}

func coYield(t *lua.Thread) int       { return t.ReturnAll(t.Yield(t.Args(1))...) }
func coStatus(t *lua.Thread) int      { return t.Return(coroutineArg(t).Status()) }
func coRunning(t *lua.Thread) int     { return t.ReturnAll(t, t.IsMain()) }
func coIsYieldable(t *lua.Thread) int { return t.Return(!t.IsMain()) }
