package run

import (
	"strings"
	"testing"
	"time"

	"tty8/carts"
	"tty8/tui/editor/document"
)

const hunter = `function hit(foe, damage)
  local left = foe.hp - damage
  foe.hp = left + foe.armour
end
function _update()
  n = (n or 0) + 1
  hit({hp = n, armour = n < 30 and 1 or nil}, 3)
end`

func TestBreakpointsFollowEditsAndReloads(t *testing.T) {
	edit(t, hunter, func(r *rig) {
		doc := r.Env.Doc
		r.Press(keyRun)
		doc.Replace(document.Pos{}, document.Pos{}, "-- one\n-- two\n")
		r.Env.Breakpoints.Put(doc.Source, 4, "foe.hp >= 4")
		r.shows("5▶   foe.hp = left", "variables of hit", "left    1", "▶ hit", "_update")
		r.Press("]")
		r.shows("variables of _update", "9▶   hit(")
		r.Press("[")
		r.evaluates("left + damage", "4")

		doc.Replace(document.Pos{}, document.Pos{}, "oops oops\n")
		r.Press(keyReload)
		r.shows("Not reloaded", "variables of hit")
		doc.Replace(document.Pos{}, document.Pos{}, "-- ")
		r.Press(keyReload)
		r.shows("The frame ended with the old code", "paused")
		r.Press(keyPause)
		r.shows("6▶   foe.hp = left", "left    2")
		r.Click(r.find("Out"))
		r.shows("variables of _update")
	})
}

func TestTheConsoleShowsTheLocalsOfAnError(t *testing.T) {
	edit(t, hunter, func(r *rig) {
		r.Pane = r.console
		if screen := r.Draw(); strings.Contains(screen, "paused") {
			t.Errorf("nothing has run:\n%s", screen)
		}
		r.game.run()
		pass(2 * time.Second)
		r.shows("variables of hit", "{hp = 30}")
		r.evaluates("left", "27")
		r.Pane = r.game
		r.Press("i")
		r.shows("6▶   n = ", "stopped in frame")
		r.Press("o", "i")
		r.shows("2▶   local left", "{hp = 30}")
	})
}

func TestAStepStartsACartOnItsFirstLine(t *testing.T) {
	edit(t, "local a = 1\nb = a + nil", func(r *rig) {
		r.Press(keyInto)
		r.shows("1▶ local a")
		r.Press(keyOver)
		r.shows("2▶ b =", "a  1")
		r.Press(keyOver)
		r.shows("Error in cart.lua:2")
	})
}

func TestANarrowErrorKeepsItsLinesAndFunctions(t *testing.T) {
	code := "function update_the_boss() boom() end\nfunction _update() update_the_boss() end"
	editCart(t, &carts.Cart{Name: "games/a_long_folder/a_very_long_name_for_a_cart.lua", Code: code}, func(r *rig) {
		r.Screen.SetSize(36, 24)
		r.Press(keyRun)
		r.shows("cart.lua:1 ", ".lua:1: update_the_boss", ".lua:2: _update")
	})
}
