//go:build unix

package arcade_test

import "testing"

func TestDebuggingOverSSH(t *testing.T) {
	const ctrlB, ctrlR, f6, down = "\x02", "\x12", "\x1b[17~", "\x1b[B"
	ann := start(t).person()
	ann.put("game", "function _update()\n  local lives = 3\n  left = lives - 1\n  printh('left ' .. left)\nend\n")
	editor := ann.screen("edit game")
	editor.AwaitText("local lives")
	editor.Type(down + down + ctrlB + ctrlR)
	editor.AwaitText("variables of _update")
	editor.AwaitText("lives  3")
	editor.Type(f6 + "lives = 50" + enter + enter + enter)
	editor.AwaitText("left 49")
}
