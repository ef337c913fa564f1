package run

import (
	"context"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/console/debugger"
	"tty8/tui/editor/document"
	"tty8/tui/editor/pane"
	"tty8/tui/editor/panetest"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// A rig is both panes on synctest's clock, with the Run pane in front.
type rig struct {
	*panetest.Harness
	t       *testing.T
	game    *gamePane
	console pane.Pane
	focused pane.Pane // nil for the code
}

func (r *rig) Focus(p pane.Pane) { r.focused = p }

func (r *rig) Show(place document.Place) { r.focused, r.Shown = nil, place }

func edit(t *testing.T, code string, test func(*rig)) {
	editCart(t, &carts.Cart{Name: "cart.lua", Code: code}, test)
}

func editCart(t *testing.T, cart *carts.Cart, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		term.Run(t.Context(), tcell.NewSimulationScreen("UTF-8"), func(_ context.Context, terminal *term.Terminal) error {
			r := &rig{Harness: panetest.New(t, cart, 80, 21), t: t}
			r.Env.Terminal, r.Env.Host = terminal, r
			r.Pane, r.console = New(r.Env)
			r.game = r.Pane.(*gamePane)
			test(r)
			return nil
		})
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (r *rig) shows(texts ...string) {
	r.t.Helper()
	pass(time.Second / 10)
	screen := r.Draw()
	for _, text := range texts {
		if !strings.Contains(screen+r.Message, text) {
			r.t.Errorf("no %q in\n%s\n%s", text, screen, r.Message)
		}
	}
}

func (r *rig) find(text string) (x, y int) {
	r.t.Helper()
	for y, row := range strings.Split(r.Draw(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			return widget.Width(before), y
		}
	}
	r.t.Fatalf("no %q in\n%s", text, r.Draw())
	return 0, 0
}

func (r *rig) evaluates(code, want string) {
	r.t.Helper()
	front := r.Pane
	r.Pane = r.console
	r.Type(code + "\n")
	r.shows("> " + code + "\n " + want)
	r.Pane = front
}

const faulty = `n = 0
function _update()
  n += 1
  if n == 30 then boom() end
end`

func TestNothingRunsUntilAsked(t *testing.T) {
	edit(t, faulty, func(r *rig) {
		r.Press(keyPause)
		r.shows("Ctrl+R runs the cart", "Nothing is running")
		r.Click(r.find("runs the cart"))
		r.shows("Pause", "CPU")
		if r.focused != r.game {
			t.Error("the game has not got the keys")
		}
		r.Click(r.find("Stop"))
		r.shows("Ctrl+R runs the cart")
	})
}

func TestAnErrorMovesTheCursorButKeepsTheKeys(t *testing.T) {
	edit(t, faulty, func(r *rig) {
		r.Press(keyRun)
		r.Env.Doc.Replace(document.Pos{Line: 3, Byte: 2}, document.Pos{Line: 3, Byte: 2}, "-- new\n\t")
		pass(time.Second)
		r.shows("Error in cart.lua:4", "global 'boom'", "in function '_update'", "go to line 5")
		if want := (document.Pos{Line: 4, Byte: 1}); r.Shown.Pos != want || r.focused != r.game {
			t.Errorf("the cursor is at %v, and the keys go to %T", r.Shown.Pos, r.focused)
		}
		r.Env.Doc.Replace(document.Pos{}, document.Pos{}, "\n")
		r.Click(r.find("go to line 6"))
		if r.Shown.Pos.Line != 5 || r.focused != nil {
			t.Errorf("the cursor is at %v, and the keys go to %T", r.Shown.Pos, r.focused)
		}
	})
}

func TestAnErrorLeavesSomeoneTypingAlone(t *testing.T) {
	edit(t, faulty, func(r *rig) {
		r.Press(keyRun)
		r.game.Blur()
		r.Pane = r.console
		pass(time.Second)
		r.shows("Ctrl+U goes to line 4")
		if r.Shown != (document.Place{}) {
			t.Errorf("the cursor went to %v", r.Shown)
		}
	})
}

func TestHotReloadSaysWhatHappened(t *testing.T) {
	edit(t, "x = = 1", func(r *rig) {
		r.Press(keyRun)
		r.shows("unexpected symbol", "go to line 1")
		r.Env.Doc.SetCode(faulty)
		r.Press(keyReload)
		r.shows("has been started")
		pass(time.Second)

		r.Env.Doc.SetCode(faulty + "\nfunction boom(")
		r.Press(keyReload)
		r.shows("Not reloaded", "go to line 6")
		r.Env.Doc.SetCode(faulty + "\nfunction boom() end")
		r.Press(keyReload)
		r.shows("Reloaded; the game goes on", "Pause")
		r.evaluates("n > 30", "true")
	})
}

func TestEditsReachAPausedGame(t *testing.T) {
	edit(t, "", func(r *rig) {
		r.Press(keyRun, keyPause)
		r.Env.Doc.Edit(carts.Patch{Cells: map[carts.Spot]byte{{Surface: carts.MapLayer(0), Point: image.Pt(2, 3)}: 7}})
		r.Press("z")
		r.evaluates("mget(2, 3)", "7")
	})
}

func TestKeysGoToTheGame(t *testing.T) {
	edit(t, "function _update() jumped = jumped or btn(4) end", func(r *rig) {
		r.Press(keyRun, "z")
		pass(time.Second)
		r.evaluates("jumped", "true")
	})
}

func TestStepAndRewind(t *testing.T) {
	edit(t, faulty, func(r *rig) {
		r.Press(keyRun)
		pass(time.Second)
		r.Press(",", keyBack, ",", ".")
		r.shows("rewound at frame 28")
		x, y := r.find("━")
		r.Click(x, y)
		r.shows("rewound at frame 0")
		r.Mouse(x, y, tcell.ButtonPrimary)
		r.Mouse(200, 0, tcell.ButtonPrimary)
		r.Mouse(200, 0, tcell.ButtonNone)
		r.shows("error at frame 30")
		r.Click(r.find("‹"))
		r.evaluates("n", "29")
		r.shows("paused at frame 29")
		r.Press(keyPause)
		r.shows("error at frame 30", "go to line 4")
	})
}

func TestAGameOutOfSightWaits(t *testing.T) {
	edit(t, "", func(r *rig) {
		r.Press(keyRun)
		ticksIn := func(draw func()) int {
			r.game.Hide()
			draw()
			pass(time.Second)
			before := r.game.debugger.Status().Tick
			pass(time.Second)
			return r.game.debugger.Status().Tick - before
		}
		r.Pane = r.console
		if unseen, watched := ticksIn(func() {}), ticksIn(func() { r.Draw() }); unseen != 0 || watched != 60 {
			t.Errorf("%d ticks unseen, and %d with the Console", unseen, watched)
		}
	})
}

func TestTheConsole(t *testing.T) {
	edit(t, `local hero = {x = 1, bag = {"key"}} printh("\27[2Jhi") function _update() hero.x += 1 end`, func(r *rig) {
		r.Press(keyRun, keyPause)
		r.Pane = r.console
		r.shows(`\x1b[2Jhi`)
		r.evaluates("hero.bag", `{"key"}`)
		r.evaluates("hero.a.b", "attempt to index a nil value")
		r.Type("hero.x=10\ndraft")
		r.Press("Up", "Up", "Down")
		r.shows("\n> hero.x=10 ")
		r.Press("Down")
		r.shows("\n> draft ")
		r.Press("Ctrl+A")
		r.Type("hero.x\t")
		r.Press(keyForward)
		r.shows("× hero.x 11")
		r.Click(r.find("×"))
		if strings.Contains(r.Draw(), "×") {
			t.Error("the watch is still there")
		}
	})
}

func TestTheLogScrollsByRowsAndHoldsStill(t *testing.T) {
	edit(t, `function say(n) for i = 1, n do printh("<" .. i .. "> " .. ("word "):rep(i % 3 * 20)) end end say(50)`, func(r *rig) {
		r.Press(keyRun, keyPause)
		r.Pane = r.console
		r.shows("<50>")
		end := r.Draw()
		r.Press("PgUp", "PgUp", "PgDn", "PgDn")
		if r.Draw() != end {
			t.Errorf("up and down again gives\n%s", r.Draw())
		}
		for range 20 {
			r.Press("PgUp")
		}
		r.shows("── run", "<1>", "PgDn more")
		top := r.Draw()
		r.game.debugger.Inspect("say(9)")
		r.shows()
		if r.Draw() != top {
			t.Errorf("new lines moved the view:\n%s", r.Draw())
		}
		r.game.debugger.Inspect("say(3000)")
		r.shows("<2001>")
		r.Do("Clear the log")
		r.shows("appears here")
	})
}

func TestAnySizeCanBeDrawn(t *testing.T) {
	edit(t, faulty, func(r *rig) {
		r.game.debugger.ToggleWatch("_G")
		r.game.debugger.ToggleWatch("n")
		for _, key := range []string{"z", keyRun, keyBack} {
			r.Press(key)
			pass(time.Second)
			r.Draw()
			for _, width := range []int{0, 1, 3, 7, 20, 36, 60} {
				for _, height := range []int{0, 1, 2, 3, 5, 10, 16} {
					outside := widget.NewCanvas(r.Screen)
					outside.Fill(tcell.ColorRed)
					c := outside.Part(0, 0, width, height)
					for _, p := range []pane.Pane{r.game, r.console} {
						c.Fill(tcell.ColorRed)
						p.Draw(c, pane.State{Covered: true})
						for i := range width * height {
							_, style, _ := r.Screen.Get(i%width, i/width)
							if _, background, _ := style.Decompose(); background == tcell.ColorRed {
								t.Fatalf("%s at %dx%d leaves cell %d,%d", p.Title(), width, height, i%width, i/width)
							}
						}
					}
				}
			}
		}
	})
}

func TestAListingForAnotherMachineIsPointedOut(t *testing.T) {
	edit(t, "", func(r *rig) {
		r.Env.Doc.SetCode("function TIC() end")
		r.game.run()
		r.shows("this code is for TIC-80, and the cart is open as O8")
	})
}

func TestEnterOpensTheCartsOwnMenu(t *testing.T) {
	const code = `level = 1
menuitem(1, "level 1", function(b)
  if b == 2 then level += 1 else chosen = level end
  menuitem(nil, "level " .. level)
end)
function _draw() end`
	editCart(t, &carts.Cart{Name: "cart.p8", Machine: "pico8", Code: code}, func(r *rig) {
		r.Press(keyRun)
		r.shows("Pause")
		r.Press("Enter")
		r.shows("paused")
		r.Pick("level 1 →")
		r.shows("paused")
		r.Pick("level 2")
		r.shows("Pause", "Stop")
		r.evaluates("chosen", "2")
		if phase := r.game.debugger.Status().Phase; phase != debugger.Running {
			t.Errorf("the game has not gone on: phase %d", phase)
		}
	})
}
