//go:build unix

package arcade_test

import (
	"strings"
	"syscall"
	"testing"

	"tty8/tui/arcade/arcadetest"
	"tty8/tui/testkit/termtest"
)

// tapper gives 111 points for each tap of A, and takes them all away for B.
const tapper = `-- title: Tapper
-- score: points
-- keys: tap
local points = 0
function _update()
  if btnp(4) then points = points + 111 end
  if btnp(5) then points = 0 end
end
function _draw() cls() print("GOT " .. points .. ".", 4, 60, 12) end
`

func tap(s *arcadetest.Screen) {
	s.AwaitText("GOT 0.")
	s.Type("z")
	s.AwaitText("GOT 111.")
}

func TestAScoreOutlivesItsResetAndTheServerAndCanBeWatched(t *testing.T) {
	server := start(t)
	ann, bob := server.person(), server.person()
	ann.put("tapper.lua", tapper)
	ann.want("publish tapper shared", "", 0, "")
	ann.want("scores shared", "", 0, "No scores yet")

	s := bob.screen("play shared")
	tap(s)
	s.Type("x")
	s.AwaitText("GOT 0.")
	s.AwaitText("1st")
	server.Stop(syscall.SIGKILL)

	server = startIn(t, server.Data)
	ann.server, bob.server = server, server
	ann.want("scores shared", "", 0, " 1  anon-")
	bob.want("nick Bobby", "", 0, "")
	ann.want("scores shared", "", 0, " 1  Bobby  111")
	ann.want("scores tapper", "", 0, "No scores yet")

	s = ann.screen("replay shared")
	s.AwaitText("Bobby: 111")
	s.AwaitText("again")
	s.Type("q")
	s.AwaitExit(0)
	ann.screen("replay shared 2").AwaitExit(1)
}

func TestTheLobbyShowsTheBoardAndTheRunsOfAnEarlierVersion(t *testing.T) {
	ann := start(t).person()
	ann.put("tapper.lua", tapper)
	s := ann.screen("")
	s.AwaitText("search")
	s.Type("/tapper")
	s.AwaitText("GOT 0.")
	s.Type("\t")
	s.AwaitText("No scores yet")
	s.Type(enter)
	s.AwaitText("menu")
	tap(s)
	s.Type(ctrlC)
	s.AwaitText("You scored 111, and are 1st")
	s.AwaitText("1 you 111")

	ann.put("tapper.lua", strings.Replace(tapper, "GOT", "HAVE", 1))
	if board := ann.want("scores tapper", "", 0, "has changed"); board != "" {
		t.Errorf("the changed cart has the board %q", board)
	}
	s.AwaitText("HAVE 0.")
	s.Type("s")
	s.AwaitText("other versions")
	s.Type("\t")
	s.AwaitText("an earlier version")
	s.Type(enter)
	s.AwaitText("GOT 111.")
}

func TestTheBoardFollowsAGameAndTheEditorDoesNotCount(t *testing.T) {
	ann := start(t).person()
	ann.put("fixed.lua", "-- score: 42\n-- score-unit: \x1b]0;x\x07\n"+showing("RUNNING"))
	s := ann.screen("edit fixed")
	s.AwaitText("RUNNING")
	s.Type("\x12") // Ctrl+R
	termtest.Await(t, "the cart to run", func() bool { return strings.Count(s.Text(), "RUNNING") > 1 }, s.Text)
	s.Type(ctrlQ)
	s.AwaitExit(0)
	ann.want("scores fixed", "", 0, "No scores yet")

	s = ann.screen("play fixed")
	s.AwaitText("1st")
	s.Type(ctrlC)
	s.AwaitExit(0)
	wantIn(t, s.Text(), "You scored 42")
	if board := ann.want("scores fixed", "", 0, "42"); strings.ContainsAny(board, "\x1b\x07") {
		t.Errorf("the board is not plain text: %q", board)
	}
}

func TestACartWithoutABoardSaysWhy(t *testing.T) {
	ann := start(t).person()
	ann.put("plain.lua", showing("HI"))
	ann.want("scores plain", "", 1, "-- score: EXPR")
	ann.put("stall.lua", "-- score: (function() while true do end end)()\n"+counter)
	ann.see("stall", "RUN 1.")
	ann.want("scores stall", "", 1, "defines a function")
}

func TestAResumedGameScoresWithItsWholeRun(t *testing.T) {
	server := start(t)
	ann := server.person()
	ann.put("tapper.lua", tapper)
	s := ann.screen("play tapper")
	tap(s)
	s.AwaitText("1st")
	server.Stop(syscall.SIGTERM)

	ann.server = startIn(t, server.Data)
	s = ann.screen("resume")
	s.AwaitText("Paused")
	s.Type(enter)
	s.AwaitText("GOT 111.")
	s.Type("z")
	s.AwaitText("GOT 222.")
	s.Type(ctrlC)
	s.AwaitExit(0)

	s = ann.screen("replay tapper")
	s.AwaitText(": 222")
	s.AwaitText("GOT 222.")
}
