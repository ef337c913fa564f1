package editor

import (
	"fmt"

	"tty8/tui/editor/pane"
)

func (e *Editor) bankActions() []pane.Action {
	if e.cart.machine.Banks.Count == 0 {
		return nil
	}
	return []pane.Action{action("Switch bank…", e.chooseBank)}
}

// chooseBank changes which set of assets the Sprites, Map and Sound panes edit.
func (e *Editor) chooseBank() {
	doc := e.cart.doc
	choices := make([]pane.Choice, doc.Machine().Banks.Count)
	for bank := range choices {
		choices[bank] = pane.Choice{Label: fmt.Sprint("Bank ", bank), Do: func() {
			doc.SetBank(bank)
			e.Say(fmt.Sprint("The Sprites, Map and Sound panes show bank ", bank))
		}}
	}
	choices[0].Detail = "loaded at the start"
	choices[doc.Bank()].Detail = "on show"
	e.Choose("Switch bank", choices)
}
