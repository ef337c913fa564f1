package app

import (
	"context"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/widget"
)

// A Wrapper surrounds every view of one session, as an arcade's does with its notices.
type Wrapper interface {
	// Draw paints the whole canvas, and has the view draw its part.
	Draw(widget.Canvas, View)
	// Changed delivers when the wrapper needs drawing.
	Changed() <-chan struct{}
	// Events delivers events for the view that do not come from its terminal.
	Events() <-chan tcell.Event
}

type wrapperKey struct{}

// WithWrapper returns a context in which [Run] shows each view inside a wrapper.
func WithWrapper(ctx context.Context, w Wrapper) context.Context {
	return context.WithValue(ctx, wrapperKey{}, w)
}

func wrapperOf(ctx context.Context) Wrapper {
	if w, ok := ctx.Value(wrapperKey{}).(Wrapper); ok {
		return w
	}
	return noWrapper{}
}

type noWrapper struct{}

func (noWrapper) Draw(c widget.Canvas, view View) { view.Draw(c) }
func (noWrapper) Changed() <-chan struct{}        { return nil }
func (noWrapper) Events() <-chan tcell.Event      { return nil }
