package run

import (
	"tty8/carts/format"
	"tty8/console"
	"tty8/console/export"
	"tty8/console/media"
	"tty8/tui/editor/pane"
)

func newCamera(env pane.Env) *media.Capturer {
	return &media.Capturer{Destination: env.Album, Go: env.Go, Report: func(message string, err error) {
		env.Post(func() {
			if err != nil {
				env.Warn(err)
			} else {
				env.Say(message)
			}
		})
	}}
}

func (g *gamePane) saveScreenshot() {
	if g.requireRun() {
		var frame console.Frame
		g.debugger.CopyFrame(&frame)
		g.camera.Screenshot(g.env.Doc.Name(), &frame)
	}
}

func (g *gamePane) setLabel() {
	if !g.requireRun() {
		return
	}
	var frame console.Frame
	g.debugger.CopyFrame(&frame)
	doc := g.env.Doc
	if frame.Width != doc.Machine().Screen.X || frame.Height != doc.Machine().Screen.Y {
		g.env.Say("A label needs a frame of the whole screen")
		return
	}
	cart := doc.Cart()
	doc.EditAll(export.LabelPatch(cart, doc.Machine(), &frame))
	if format.KeepsLabel(cart) {
		g.env.Say("This frame is the label")
	} else {
		g.env.Say("This frame is the label. Export a picture cart to keep it, as a text cart has no place for one")
	}
}

func (g *gamePane) saveGIF() {
	if g.requireRun() {
		g.camera.GIF(g.env.Doc.Name(), g.debugger.Clip(media.ClipTicks))
	}
}
