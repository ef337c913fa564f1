package code

import (
	"slices"

	"tty8/tui/editor/document"
)

const maxJumps = 100

// A location is a position in one of the document's sources.
type location struct {
	source *document.Source
	at     document.Pos
}

func (e *editor) location() location { return location{e.source, e.buffer.Cursor()} }

// jump moves the cursor, and scrolls to its line and highlights it. goBack returns from it.
func (e *editor) jump(to location) {
	if from := e.location(); from != to {
		e.jumps = append(e.jumps[max(len(e.jumps)+1-maxJumps, 0):], from)
	}
	e.show(to)
}

func (e *editor) show(to location) {
	e.ShowSource(to.source)
	e.popup.close()
	e.finder.close()
	e.buffer.Place(to.at)
	e.highlighted, e.view.scrollMode = new(e.buffer.Cursor()), scrollCentred
}

func (e *editor) goBack() {
	last := len(e.jumps) - 1
	if last < 0 {
		e.env.Say("There is no jump to go back from")
		return
	}
	to := e.jumps[last]
	e.jumps = slices.Delete(e.jumps, last, last+1)
	e.show(to)
}
