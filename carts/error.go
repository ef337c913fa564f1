package carts

import "fmt"

// A LineError is a fault in one line of a text cart.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
