//go:build unix

package arcade_test

import "testing"

func TestEditingACartsIncludedFiles(t *testing.T) {
	const ctrlO = "\x0f"
	ann := start(t).person()
	ann.put("lib/words.lua", "word = 'BEFORE'\r\n")
	ann.put("games/game.lua", "#include ../lib/WORDS.lua\n#include ../../../../host_key\n")
	editor := ann.screen("edit games/game.lua")
	editor.AwaitText("outside the folder")
	editor.AwaitText("game.lua  words.lua")
	editor.Type(ctrlO + "words" + enter)
	editor.AwaitText("BEFORE")

	ann.put("lib/words.lua", "word = 'AFTER'\r\n")
	editor.AwaitText("AFTER")
	editor.Type("mine = 1" + enter + ctrlS)
	editor.AwaitText("Saved lib/words.lua")
	ann.want("get lib/words.lua", "", 0, "mine = 1\r\nword = 'AFTER'\r\n")
}

func TestAPublishedProjectNeedsNoOtherFile(t *testing.T) {
	s := start(t)
	ann := s.person()
	ann.put("lib/words.lua", "\ufeffword = 'first'\r\n")
	ann.put("jam/more.lua", "return 'second'")
	ann.want("put jam/level.csv", "7,8\r\n", 0, "Stored")
	ann.put("jam/game.lua", "-- script: lua\n-- map: LEVEL.csv\n#include ../lib/words.lua\nlocal more = require 'more'\n"+
		"function TIC() error(word .. '-' .. more .. '-' .. mget(1, 0)) end\n")
	ann.want("publish jam/game.lua", "", 0, "Published")
	ann.put("jam/more.lua", "return 'changed'")
	s.guest().screen("play game").AwaitText("first-second-8")
}
