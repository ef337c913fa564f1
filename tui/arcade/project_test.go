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
