package run

import (
	"fmt"
	"slices"

	"tty8/carts/annotation"
)

// animations are the running cart's sprite animations. They are stored in its code but edited like
// sprites, so changes are sent without a reload.
type animations struct {
	list     []annotation.Animation
	revision int // of the code that they were last compared with
}

func (g *gamePane) readAnimations() animations {
	doc := g.env.Doc
	list, _ := annotation.Animations(doc.AnimationSource().Code(), doc.Machine().Sprites()) // a block that it cannot read has none
	return animations{list, doc.CodeRevision()}
}

// sendAnimations sends changed animations. It removes none, since the running code may still ask for them.
func (g *gamePane) sendAnimations() {
	had := &g.animations
	if g.running == nil || len(had.list) == 0 || had.revision == g.env.Doc.CodeRevision() {
		return
	}
	now := g.readAnimations()
	had.revision = now.revision
	for _, a := range now.list {
		i := slices.IndexFunc(had.list, func(b annotation.Animation) bool { return b.Name == a.Name })
		if i >= 0 && had.list[i] != a {
			had.list[i] = a
			g.debugger.Inspect(fmt.Sprintf("sprite_animations[%q] = %s", a.Name, a.Entry()))
		}
	}
}
