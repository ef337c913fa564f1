//go:build unix

package arcade_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tty8/tui/arcade/arcadetest"
)

// presses shows how often A has been pressed, and how often the cart has been started.
const presses = `cartdata("presses") dset(0, dget(0) + 1) n = 0
function _update() if btnp(4) then n += 1 end end
function _draw() cls() print("RUN " .. dget(0) .. " HAS " .. n .. ".", 4, 60, 12) end
`

// clock shows the number of ticks that it has run.
const clock = `n = 0 function _update() n += 1 end
function _draw() cls() print("TICK " .. n .. ".", 4, 60, 12) end
`

func tick(s *arcadetest.Screen) int {
	n, _ := strconv.Atoi(s.AwaitMatch(`TICK (\d+)\.`))
	return n
}

func awaitTick(s *arcadetest.Screen, least int) (n int) {
	for n = tick(s); n < least; n = tick(s) {
		time.Sleep(10 * time.Millisecond)
	}
	return n
}

func pressOnce(p person, client *arcadetest.Client) *arcadetest.Screen {
	p.put("presses", presses)
	game := client.Screen("play presses", columns, rows)
	game.AwaitText("RUN 1 HAS 0.")
	game.Type("z")
	game.AwaitText("RUN 1 HAS 1.")
	return game
}

func unpause(s *arcadetest.Screen, note string) {
	s.AwaitText(note)
	s.Type(enter)
}

func TestComingBackContinuesADroppedGame(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.want("resume", "", 2, "needs a terminal")
	wantIn(t, ann.screen("resume").AwaitExit(1), "no suspended or interrupted game")
	client := ann.dial()
	pressOnce(ann, client)
	client.Close()
	s.awaitLog("the connection was lost")
	wantIn(t, s.person().screen("resume").AwaitExit(1), "no suspended")

	back := ann.screen("")
	unpause(back, "Your game is back")
	back.AwaitText("RUN 1 HAS 1.")
	back.Type(ctrlC)
	back.AwaitText("Bundled")
	ann.see("presses", "RUN 2 HAS 0.")
	wantIn(t, ann.screen("resume").AwaitExit(1), "no suspended")
}

func TestAStalledGamePausesAndMovesToANewConnection(t *testing.T) {
	ann := start(t).person()
	ann.put("clock", clock)
	client := ann.dial()
	old := client.Screen("play clock", columns, rows)
	seen := awaitTick(old, 10)
	client.Vanish()

	second := ann.screen("resume")
	unpause(second, "Paused")
	if now := tick(second); now < seen {
		t.Errorf("the game went from tick %d back to %d", seen, now)
	}
	ann.screen("resume").AwaitText("Paused")
	wantIn(t, second.AwaitExit(1), "moved to another terminal")
}

func TestAGameOutlivesTheServer(t *testing.T) {
	for _, signal := range []os.Signal{syscall.SIGKILL, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			s := start(t)
			ann := s.person()
			ann.put("clock", clock)
			seen := awaitTick(ann.screen("play clock"), 150)
			s.Stop(signal)

			// A crash may also stop a write halfway.
			path := s.files("people/*/games/*.game")[0]
			text, _ := os.ReadFile(path)
			write(t, path, string(text)+"0 99999 left\ncheck 9")

			ann.server = startIn(t, s.Data)
			back := ann.screen("resume")
			seconds, _ := strconv.Atoi(back.AwaitMatch(`Your game is back, at 0:(\d\d)`))
			back.Type(enter)
			if now := tick(back); now < seen-120 || seconds*60 > now {
				t.Errorf("the game went from tick %d to %d, which it calls %d seconds", seen, now, seconds)
			}
		})
	}
}

func TestSuspendKeepsAGameUntilItIsChosen(t *testing.T) {
	ann := start(t).person()
	game := pressOnce(ann, ann.dial())
	game.Type(enter + "u")
	wantIn(t, game.AwaitExit(0), "127.0.0.1 resume")

	lobby := ann.screen("")
	lobby.AwaitText("Suspended just now")
	lobby.Type(enter)
	lobby.AwaitText("Your game is back")
	lobby.Type("u")
	lobby.AwaitText("Suspended just now")

	fresh := ann.screen("play presses")
	fresh.AwaitText("RUN 2 HAS 0.")
	fresh.Type(enter + "n")
	unpause(fresh, "Your game is back")
	fresh.AwaitText("RUN 1 HAS 1.")
	fresh.Type(enter + "u")
	fresh.AwaitExit(0)

	ann.put("presses", strings.Replace(presses, "n = 0", "n = 5", 1))
	changed := ann.screen("resume presses")
	unpause(changed, "The cart or tty8 has changed")
	changed.AwaitText("RUN 3 HAS 5.")
	changed.Type(enter + "u")
	changed.AwaitExit(0)

	lobby.Type("xy")
	lobby.Await("the row to go", func() bool { return !strings.Contains(lobby.Text(), "Continue") })
	wantIn(t, ann.screen("resume").AwaitExit(1), "no suspended")
}

func TestAGameComesBackWithWhatItsCartIncludesAndLoads(t *testing.T) {
	const p8 = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n%s\n"
	ann := start(t).person()
	ann.put("lib.lua", `function show(text) cls() print(text, 4, 60, 12) end`)
	ann.put("menu.p8", fmt.Sprintf(p8, "#include lib.lua\nfunction _update() show('menu') if (btnp(4)) load('level.p8') end"))
	ann.put("level.p8", fmt.Sprintf(p8, "#include lib.lua\ncartdata('level') dset(0,dget(0)+1) function _draw() show('7'..dget(0)..'7') end"))
	game := ann.screen("play menu")
	game.AwaitMatch(`(MENU|menu) \s`)
	game.Type("z")
	game.AwaitText("717")
	game.Type(enter + "u")
	game.AwaitExit(0)

	back := ann.screen("resume")
	unpause(back, "Your game is back")
	back.AwaitText("717")
}

func TestASharedGameGoesOnWithoutItsHost(t *testing.T) {
	s := start(t)
	ann, bob := s.person(), s.person()
	ann.put("pads", pads)
	annLink, bobLink := ann.dial(), bob.dial()
	host := annLink.Screen("play pads", columns, rows)
	host.AwaitText("PADS 0-0-0")
	host.Type(enter)
	join := host.AwaitMatch(`(join \w{16})`)
	friend := bobLink.Screen(join, columns, rows)
	friend.AwaitText("paused by")

	annLink.Close()
	friend.AwaitText("(away)")
	friend.Type("z")
	friend.AwaitText("PADS 0-1-0")

	host = ann.screen("resume")
	host.AwaitText("PADS 0-1-0")
	bobLink.Close()
	host.AwaitText("(away)")
	s.guest().screen(join).AwaitText("you are P3")
	friend = bob.screen("")
	friend.AwaitText("you are P2")
	host.Type("z")
	friend.AwaitText("PADS 1-1-0")
}

func TestLogsCountTowardsTheQuota(t *testing.T) {
	ann := start(t, "--quota", "1").person()
	ann.put("clock", clock)
	ann.put("filler.txt", strings.Repeat("x", 1<<20-16<<10))
	game := ann.screen("play clock")
	game.AwaitText("cannot be suspended")
	game.Type(enter + "u")
	game.AwaitText("no room in your folder")
}
