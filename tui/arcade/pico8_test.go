//go:build unix

package arcade_test

import "testing"

const p8 = "pico-8 cartridge\nversion 42\n__lua__\n"

func TestIncludesStayInTheFolderAndArePublished(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.want("put lib.lua", `word = "included"`, 0, "Stored")
	ann.want("put game", p8+"#include lib.lua\n?word", 0, "Stored game.p8")
	ann.want("put out", p8+"#include ../lib.lua\n", 0, "Stored")
	ann.see("game", "INCLUDED")
	out := ann.screen("play out")
	out.AwaitText("outside")

	ann.want("publish game", "", 0, "Published")
	s.guest().see("game", "INCLUDED")
}

func TestACartsOwnMenu(t *testing.T) {
	ann := start(t).person()
	ann.want("put menu.p8", p8+`n = 0
		menuitem(1, "level 0", function(b) n += 1 menuitem(nil, "level " .. n) end)
		function _draw() cls() print("chose " .. n) end
		extcmd("pause")`, 0, "Stored")
	screen := ann.screen("play menu")
	screen.AwaitText("level 0")
	screen.Type("\x1b[B\x1b[C")
	screen.AwaitText("level 1")
	screen.Type(enter)
	screen.AwaitText("CHOSE 2")
}
