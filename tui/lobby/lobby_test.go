package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tty8/console/catalog"
	"tty8/console/party"
	"tty8/tui/testkit/termtest"
)

const (
	end       = "\x1b[F"
	wheelDown = "\x1b[<65;5;10M"
)

func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestChoosingByKeyboard(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.want("> bro", "E edit a copy")
		r.wantNo("join")
		r.press(termtest.Enter, "c", end, "k")
		r.want("> Ball", "Ball by Ada", "O8 · ball.lua", "It rolls.", "E edit  ")
		r.press("E", "n", termtest.Escape, "n", termtest.Down, termtest.Enter, "q", termtest.CtrlC)
		r.wantList(&r.choices, "play bro", "edit ball", "create platformer", "quit", "quit")
	})
}

func TestChoosingByMouse(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.click("Search")
		r.press("a", "\t")
		r.click("Ball")
		r.press(wheelDown)
		r.click("> Maze")
		r.click("E edit")
		r.click("N new")
		r.click("Mine") // outside the menu
		r.wantNo("New cart")
		r.click("N new")
		r.click("O8 blank")
		r.wantList(&r.choices, "play maze", "edit maze", "create blank")
	})
}

func TestSearch(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.press("/", "GRACE maz")
		r.want("> Maze", "1/1")
		r.press("q")
		r.want("Nothing matches")
		r.press(termtest.Enter, "\x7f", termtest.Enter, termtest.Escape)
		r.want("> Maze", "Ball")
		r.press(paste("qen\r"))
		r.want("/ qen")
		r.wantList(&r.choices, "play maze")
	})
}

func TestJoiningByCode(t *testing.T) {
	withLobby(t, func(c *Config) {
		c.Party, c.Notice = new(party.Directory).Enter(party.Profile{Name: func() string { return "ann" }}), "Nothing is kept."
	}, func(r *rig) {
		r.want("Nothing is kept.", "C join by code", "Q quit")
		r.press("c", termtest.Enter, "quen", termtest.Enter)
		r.press("c", paste("ssh -t -p 2222 example.org join abcd\n"), termtest.Enter)
		r.wantList(&r.choices, "join quen", "join abcd")
	})
}

func TestFilesComeAndGoUnderTheSelection(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.press(end)
		r.write("maze.lua", "-- title: Amazing")
		r.write("new.lua", "")
		r.wait(2 * catalog.Interval)
		r.want("> Amazing")
		r.press(end)
		r.want("> new")
		r.locked(func() { delete(r.files, "new.lua") })
		r.wait(2 * catalog.Interval)
		r.want("> Ball")
	})
}

func TestTextFromFilesStaysText(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.write("z\x1b]0;x\a.lua", "-- title: z\x1b[5m\n-- author: \u009b2J\n-- about: \x1b]52;c;\a"+strings.Repeat("long ", 9999))
		r.wait(2 * catalog.Interval)
		r.press(end)
		r.want(`> z\x1b[5m`, `by \u{9b}2J`, `z\x1b]0;x\x07.lua`, `\x1b]52;c;\x07long`)
		sent := r.tty.Output()
		for _, sequence := range []string{"\x1b]0;x", "\x1b[5m", "\u009b", "\x1b]52"} {
			if strings.Contains(sent, sequence) {
				t.Errorf("the terminal was sent %q", sequence)
			}
		}
	})
}

func TestTheSelectionShowsInAnyWindow(t *testing.T) {
	withLobby(t, func(c *Config) {
		c.Party = new(party.Directory).Enter(party.Profile{Name: func() string { return "ann" }})
	}, func(r *rig) {
		for i := range 99 {
			r.write(fmt.Sprintf("z%02d.lua", i), "")
		}
		r.wait(2 * catalog.Interval)
		r.press(end)
		for _, size := range [][2]int{{240, 70}, {120, 35}, {52, 15}, {20, 3}, {9, 2}, {1, 1}, {80, 24}} {
			r.tty.Resize(size[0], size[1])
			r.press("n", termtest.Escape, "c", termtest.Escape)
			if size[1] > 2 {
				r.want("> z98")
			}
		}
	})
}

func TestAPreviewRunsOnlyWhileItIsLookedAt(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.press(termtest.Down, termtest.Down, end)
		r.wantRunning(0)
		r.wait(restTime)
		r.wantList(&r.started, "bro.lua", "maze.lua")

		r.press("n")
		r.wantRunning(0)
		r.press(termtest.Escape)
		r.wait(idleTime - time.Second)
		r.wantRunning(1)
		r.wait(time.Second)
		r.wantRunning(0)
		r.want("Preview paused")
		r.press("x", "x")
		r.wantRunning(1)

		r.tty.Resize(40, 24)
		r.wait(time.Second)
		r.wantRunning(0)
	})
}

func TestAPreviewStopsWhenIdleOnAStalledTerminal(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.tty.Stall(true)
		r.press("/", "b", "r")
		r.wait(idleTime + time.Second)
		r.wantRunning(0)
		r.tty.Stall(false)
	})
}

func TestPreviewsOfBadCarts(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		show := func(code string) {
			r.write("z.lua", code)
			r.wait(2 * catalog.Interval)
			r.press(end)
			r.wait(time.Second)
		}
		show("hang")
		r.wantRunning(1)
		show("fail")
		r.want("No preview", "it broke")
		r.wantRunning(0)
		show("\x00")
		r.want("unreadable", "z.lua: holds binary data")

		show("slow")
		r.locked(func() { r.ticks = 0 })
		r.wait(4 * time.Second)
		r.locked(func() {
			if r.ticks != 40 {
				t.Errorf("ran %d ticks of 25 ms in 4 s, want 40", r.ticks)
			}
		})
	})
}

func TestCartsWithOneTitleShowTheirFiles(t *testing.T) {
	withLobby(t, nil, func(r *rig) {
		r.write("one.lua", "-- title: My game")
		r.write("two.lua", "-- title: My game")
		r.wait(2 * catalog.Interval)
		r.press(end)
		r.want("  one.lua", "  two.lua")
	})
}
