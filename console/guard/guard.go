// Package guard turns a panic into an error, so that a bug in one session ends neither the
// process nor any other session.
package guard

import (
	"fmt"
	"runtime/debug"
)

// A Panic is a bug in tty8.
type Panic struct {
	Value string
	Stack []byte
}

func (p *Panic) Error() string { return "panic: " + p.Value }

// Catch returns work's error, or its panic as a *[Panic].
func Catch(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Panic{Value: fmt.Sprint(value), Stack: debug.Stack()}
		}
	}()
	return work()
}
