package player

import (
	"sync"
	"time"

	"tty8/console/media"
	"tty8/tui/keys"
	"tty8/tui/widget"
)

const (
	// sharedClipBytes bounds a room's recent frames on a server. Only random pixels need more.
	sharedClipBytes = 3 << 20
	toastTime       = 8 * time.Second
)

// A toast is the result of the latest screenshot or GIF, which the status line shows for a while.
type toast struct {
	mu     sync.Mutex
	items  []widget.StatusItem
	expiry *time.Timer
}

// show shows a message or an error, and calls changed both at once and when it expires.
func (b *toast) show(message string, err error, changed func()) {
	item := statusText(message, widget.Accent, toastPriority)
	if err != nil {
		item = statusText(err.Error(), widget.Danger, toastPriority)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.expiry != nil {
		b.expiry.Stop()
	}
	b.items = []widget.StatusItem{item}
	b.expiry = time.AfterFunc(toastTime, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.items = nil
		changed()
	})
	changed()
}

func (b *toast) current() []widget.StatusItem {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.items
}

func (p *Player) newCamera() *media.Capturer {
	report := func(message string, err error) { p.toast.show(message, err, p.seat.Redraw) }
	return &media.Capturer{Destination: p.config.Album, Go: p.config.Terminal.Go, Report: report}
}

func (p *Player) saveScreenshot() {
	p.seat.TakeFrame(&p.frame)
	p.camera.Screenshot(p.seat.Room.State().Cart.Name, &p.frame)
}

func (p *Player) saveGIF() { p.camera.GIF(p.seat.Room.State().Cart.Name, p.seat.Room.Clip()) }

func (p *Player) captureItems() []widget.MenuItem {
	return []widget.MenuItem{
		{Label: "Take a screenshot", Shortcut: 't', Do: p.saveScreenshot},
		{Label: "GIF of the last 10 s", Shortcut: 'g', Do: p.saveGIF},
	}
}

func (p *Player) captureHints() (hints []widget.StatusItem) {
	hint := func(command keys.Command, does string) {
		if key := p.config.Settings.Bindings.CommandLabel(command); key != "" && p.config.Album.Keeps() {
			hints = append(hints, widget.KeyHint(key, does, capturePriority))
		}
	}
	hint(keys.Screenshot, "shot")
	hint(keys.GIF, "GIF")
	return hints
}
