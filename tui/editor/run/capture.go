package run

import (
	"tty8/console"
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

func (g *gamePane) saveGIF() {
	if g.requireRun() {
		g.camera.GIF(g.env.Doc.Name(), g.debugger.Clip(media.ClipTicks))
	}
}
