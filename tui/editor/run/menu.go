package run

import (
	"tty8/console"
	"tty8/console/debugger"
	"tty8/tui/editor/pane"
)

// openMenu pauses the game, and offers the entries that the cart has put in the pause menu.
func (g *gamePane) openMenu() {
	if !g.requireRun() {
		return
	}
	items := g.debugger.Menu()
	if phase := g.debugger.Status().Phase; len(items) == 0 || phase == debugger.Failed || phase == debugger.Ended {
		g.env.Say("The cart has no menu of its own at present")
		return
	}
	g.debugger.Pause()
	g.stage.ReleaseAll()
	choices := []pane.Choice{{Label: "Resume", Do: g.debugger.Resume}}
	var sideways []pane.Choice
	for _, item := range items {
		press := func(button console.Buttons) func() {
			return func() { g.pressItem(console.MenuPress{Item: item.Number, Button: button}) }
		}
		choices = append(choices, pane.Choice{Label: item.Label, Do: press(console.A)})
		sideways = append(sideways,
			pane.Choice{Label: item.Label + " ←", Detail: "press Left on it", Do: press(console.Left)},
			pane.Choice{Label: item.Label + " →", Detail: "press Right on it", Do: press(console.Right)})
	}
	g.env.Choose("The cart's menu", append(choices, sideways...))
}

func (g *gamePane) pressItem(press console.MenuPress) {
	run := g.runs
	g.debugger.PressMenuItem(press, func() { g.post(run, g.openMenu) })
}
