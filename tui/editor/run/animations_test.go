package run

import (
	"strings"
	"testing"
)

func TestAnEditedAnimationReachesTheRunningCart(t *testing.T) {
	const code = `-- @sprite-animations begin
sprite_animations = { ["hop"] = { 4, 1, 8 } }
-- @sprite-animations end`
	edit(t, code, func(r *rig) {
		r.Press(keyRun)
		r.Env.Doc.SetCode(strings.Replace(code, "4", "70", 1))
		r.Press("Left")
		r.evaluates(`sprite_animation_frame("hop")`, "70")
		r.Env.Doc.SetCode("")
		r.Press("Left")
		r.evaluates(`sprite_animation_frame("hop", 0)`, "70")
	})
}
