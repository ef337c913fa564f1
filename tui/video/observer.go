package video

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
)

// An Observer is a screen that wants to know of each frame that [Display.Draw] shows on it. It cannot
// read them from its cells, which a display may bypass.
type Observer interface {
	// ObserveFrame is given the cells that the frame is centred in. It must not keep the frame.
	ObserveFrame(area image.Rectangle, frame *console.Frame)
	// Observing reports whether anything is kept of the screen just now.
	Observing() bool
}

func isObserved(screen tcell.Screen) bool {
	observer, ok := screen.(Observer)
	return ok && observer.Observing()
}
