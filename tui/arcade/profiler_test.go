//go:build unix

package arcade_test

import "testing"

func TestProfilingAndRecordingOverSSH(t *testing.T) {
	const ctrlK, ctrlR, ctrlT, shiftF5, ctrlF5 = "\x0b", "\x12", "\x14", "\x1b[15;2~", "\x1b[15;5~"
	ann := start(t).person()
	ann.put("work.lua", "function heavy()\n  for i = 1, 50000 do sum = i % 7 end -- the loop\nend\n")
	ann.put("game", "#include work.lua\nn = 0\nfunction _update()\n  heavy()\n  n += 1\n  if n == 40 then error('boom') end\nend\n")
	editor := ann.screen("edit game")
	editor.AwaitText("function _update")
	editor.Type(shiftF5 + ctrlR)
	editor.AwaitText("Error in game.lua:6")

	editor.Type(ctrlT + "as a recording" + enter)
	editor.AwaitText("Save up to frame 40 as")
	editor.Type(enter)
	editor.AwaitText("Saved game-run.txt")

	editor.Type(ctrlK + ctrlF5) // the profile outlasts the run
	editor.AwaitText("work.lua:1")
	editor.Type(enter)
	editor.AwaitText("-- the loop")
	editor.AwaitText("%█")
}
