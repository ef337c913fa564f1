package sprites

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tty8/carts"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/pane"
)

// paletteActions are for a cart that has its own colours.
func (e *editor) paletteActions() []pane.Action {
	if len(e.env.Doc.Assets().Palette) == 0 {
		return nil
	}
	return []pane.Action{paint.Act("Change this colour in the palette", e.askColor, "C")}
}

func (e *editor) askColor() {
	n := int(e.Board.Value)
	label, now := fmt.Sprintf("Colour %d, as RRGGBB", n), fmt.Sprintf("%06x", e.Art.Color(e.Board.Value))
	e.env.Ask(pane.Question{Label: label, Initial: now, Answered: func(answer string) error {
		digits := strings.TrimPrefix(strings.TrimSpace(answer), "#")
		color, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != len(now) {
			return errors.New("type six hex digits, such as ff8800")
		}
		e.env.Doc.Edit(carts.Patch{Colors: map[int]carts.Color{n: carts.Color(color)}})
		return nil
	}})
}
