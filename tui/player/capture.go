package player

import (
	"sync"
	"time"

	"tty8/console/media"
	"tty8/tui/keys"
	"tty8/tui/widget"
)

const (
	// sharedClipBytes bounds a room's recent pictures on a server. Only noise needs more.
	sharedClipBytes = 3 << 20
	newsTime        = 8 * time.Second
)

// A bulletin is the latest news of a screenshot or a GIF, which the status line shows for a while.
type bulletin struct {
	mu     sync.Mutex
	items  []widget.StatusItem
	expiry *time.Timer
}

// post shows news, and calls changed both now and when that has gone.
func (b *bulletin) post(news string, err error, changed func()) {
	item := note(news, widget.Accent, newsPriority)
	if err != nil {
		item = note(err.Error(), widget.Danger, newsPriority)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.expiry != nil {
		b.expiry.Stop()
	}
	b.items = []widget.StatusItem{item}
	b.expiry = time.AfterFunc(newsTime, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.items = nil
		changed()
	})
	changed()
}

func (b *bulletin) current() []widget.StatusItem {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.items
}

func (p *Player) newCamera() *media.Camera {
	tell := func(news string, err error) { p.bulletin.post(news, err, p.seat.Redraw) }
	return &media.Camera{Album: p.config.Album, Go: p.config.Terminal.Go, Tell: tell}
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
		if key := p.config.Settings.Bindings.CommandLabel(command); key != "" && p.config.Album.Create != nil {
			hints = append(hints, widget.KeyHint(key, does, capturePriority))
		}
	}
	hint(keys.Screenshot, "shot")
	hint(keys.GIF, "GIF")
	return hints
}
