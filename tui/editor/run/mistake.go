package run

import (
	"errors"
	"fmt"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/document"
)

// A mistake is an error, and the version of the code that it is in.
type mistake struct {
	*console.Fault
	source *source
}

// failed deals with an error that has stopped the cart.
func (g *gamePane) failed(err error) {
	g.blamed = &mistake{g.faultOf(err), g.running}
	g.stage.ReleaseAll()
	switch _, found := g.errorPlace(); {
	case !g.focused: // They are at work elsewhere: leave their cursor alone.
		g.pointOut("The game has stopped")
	case found: // Keys meant for the game are still coming, so it keeps them.
		g.goToError()
		g.focus()
	}
}

func (g *gamePane) faultOf(err error) *console.Fault {
	if fault, ok := errors.AsType[*console.Fault](err); ok {
		return fault
	}
	return &console.Fault{File: g.running.name, Message: err.Error()}
}

// pointOut tells of the last error in a message.
func (g *gamePane) pointOut(what string) {
	const maxMessage = 200
	message := console.Shorten(g.blamed.Message, maxMessage)
	if pos, found := g.errorPlace(); found {
		message += fmt.Sprintf(" (%s goes to line %d)", keyError, pos.Line+1)
	}
	g.env.Warn(fmt.Errorf("%s: %s", what, message))
}

// errorPlace returns where the line of the last error now is.
func (g *gamePane) errorPlace() (pos document.Pos, found bool) {
	if m := g.blamed; m != nil && m.File == m.source.name {
		return m.source.find(g.env.Doc, m.Line)
	}
	return pos, false
}

func (g *gamePane) goToError() {
	switch pos, found := g.errorPlace(); {
	case found:
		g.env.Show(document.Place{Part: document.Code, Pos: pos})
	case g.blamed == nil:
		g.env.Say("There is no error to go to")
	default:
		g.env.Say("No line of this cart is to blame for the error")
	}
}

func (m *mistake) cart() *carts.Cart { return &carts.Cart{Name: m.source.name, Code: m.source.code} }
