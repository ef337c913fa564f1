package sprites

import (
	"fmt"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/pane"
)

// paletteActions are for a cart that has its own colours.
func (e *editor) paletteActions() []pane.Action {
	if e.machine.Recoloring == console.FixedColors {
		return nil
	}
	return []pane.Action{paint.Act("Change this colour in the palette", e.askColor, "C")}
}

func (e *editor) askColor() {
	n := int(e.Board.Value)
	label, now := fmt.Sprintf("Colour %d, as RRGGBB", n), fmt.Sprintf("%06x", e.Art.Color(e.Board.Value))
	e.env.Ask(pane.Question{Label: label, Initial: now, Answered: func(answer string) error {
		color, err := carts.ParseColor(answer)
		if err == nil {
			e.env.Doc.Recolor(n, color)
		}
		return err
	}})
}
