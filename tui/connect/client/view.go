package client

import (
	"context"
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/console/notify"
	"tty8/tui/connect/wire"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// A view is the [app.View] of an arcade. It sends every event there, and draws the newest scene.
type view struct {
	Local
	outbox  outbox
	consent consent
	tracks  [wire.Tracks]console.SoundSink
	changed chan struct{}

	mu        sync.Mutex // also guards the settings
	scene     *wire.Scene
	clipboard []byte
	suspend   bool
	outage    string // what is wrong with the link, if anything

	// These belong to the goroutine that draws.
	painter  painter
	controls wire.Controls
}

func newView(local Local) *view {
	v := &view{Local: local, changed: make(chan struct{}, 1), scene: &wire.Scene{}, painter: painter{terminal: local.Terminal}}
	for i := range v.tracks {
		v.tracks[i] = local.NewSound()
	}
	return v
}

// window describes the terminal. The server is not told its name.
func (v *view) window() wire.Window {
	columns, rows := v.Terminal.Screen.Size()
	w := wire.Window{
		Size: image.Pt(max(columns, 1), max(rows, 1)), Capabilities: v.Terminal.Capabilities(),
		ExactKeys: v.Terminal.ReleaseSource() != "", Slow: v.Terminal.Slow(), NoSound: v.tracks[0].DeviceMissing(),
	}
	w.Capabilities.Name, w.Capabilities.Version = "", ""
	return w
}

func (v *view) setup() wire.Setup {
	window := v.window()
	v.mu.Lock()
	defer v.mu.Unlock()
	s := v.Settings
	return wire.Setup{Window: window, Settings: wire.Settings{Display: s.Display, Colors: s.Colors, Timing: s.Timing}, Bindings: s.Bindings.Tables(), Muted: v.Muted}
}

// show makes a scene the next to be drawn. It may be called from any goroutine.
func (v *view) show(scene *wire.Scene) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.scene, v.outage = scene, ""
	if len(scene.Clipboard) > 0 && v.consent.recent() {
		v.clipboard = scene.Clipboard
	}
	v.suspend = v.suspend || scene.Suspend && v.consent.recent()
	notify.Send(v.changed)
}

func (v *view) setOutage(text string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if text != v.outage {
		v.outage = text
		notify.Send(v.changed)
	}
}

func (v *view) Changed() <-chan struct{} { return v.changed }

// Handle keeps what is typed during an outage, but not the presses of a game, which would act long after they were meant to.
func (v *view) Handle(event tcell.Event) (done bool) {
	v.mu.Lock()
	outage := v.outage != ""
	v.mu.Unlock()
	switch e := event.(type) {
	case *tcell.EventResize, *term.CapabilitiesEvent:
		v.outbox.setWindow(v.window())
	case term.KeyEvent:
		switch {
		case e.Action == term.Release:
		case outage && e.Code == tcell.KeyCtrlC:
			return true
		case outage && v.controls.Keys == term.GameKeys:
			return false
		default:
			v.consent.press()
		}
	case *tcell.EventMouse:
		if e.Buttons()&tcell.ButtonPrimary != 0 {
			v.consent.press()
		}
	}
	v.outbox.add(event)
	return false
}

func (v *view) Draw(c widget.Canvas) {
	v.mu.Lock()
	scene, clipboard, suspend, outage := v.scene, v.clipboard, v.suspend, v.outage
	v.clipboard, v.suspend = nil, false
	if len(scene.Cells) > 0 {
		chosen := scene.Controls.Settings
		v.Settings.Display, v.Settings.Colors, v.Settings.Timing = chosen.Display, chosen.Colors, chosen.Timing
	}
	v.Terminal.SetColors(v.Settings.Colors)
	v.mu.Unlock()

	v.applyControls(c.Screen, scene.Controls)
	if clipboard != nil {
		c.Screen.SetClipboard(clipboard)
	}
	v.painter.paint(c, scene, outage != "")
	if outage != "" {
		c.Row(c.Size().Y-1).Print(widget.Plain(" "+outage+"  Ctrl+C quits.", widget.Backdrop), widget.Warning)
	}
	if suspend {
		v.Terminal.Go(func(context.Context) { v.Terminal.Suspend() }) // which waits for this frame to end
	}
}

func (v *view) applyControls(screen tcell.Screen, wanted wire.Controls) {
	v.Terminal.SetKeyMode(wanted.Keys)
	switch {
	case wanted.Mouse == v.controls.Mouse:
	case wanted.Mouse == 0:
		screen.DisableMouse()
	default:
		screen.EnableMouse(wanted.Mouse)
	}
	switch {
	case wanted.Paste == v.controls.Paste:
	case wanted.Paste:
		screen.EnablePaste()
	default:
		screen.DisablePaste()
	}
	v.controls = wanted
}
