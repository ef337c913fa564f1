package term

import (
	"context"
	"image"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term/tmux"
)

const (
	// tmux does not tell a pane when a client attaches, so it is asked this often.
	tmuxPollPeriod = time.Second

	// tmux answers askStatus itself. From 3.6 it forwards this query to a client, routes the reply to
	// the pane that asked, and holds back later answers until then.
	askClientColor    = "\x1b]4;200;?\x1b\\"
	clientColorAnswer = "\x1b]4;200;"
)

// tmuxClients is what is known of the terminals around tmux.
type tmuxClients struct {
	known bool // false behind SSH, where tmux's commands cannot be run
	tmux.State
	answer bool // they reply to askClientColor, so frames can be paced all the way to them
}

// all reports whether there are clients, and every one passes the test.
func (t tmuxClients) all(test func(tmux.Client) bool) bool {
	return len(t.Clients) > 0 && !slices.ContainsFunc(t.Clients, func(c tmux.Client) bool { return !test(c) })
}

func (t tmuxClients) have(feature func(identity) bool) bool {
	return t.all(func(c tmux.Client) bool { return feature(parseIdentity(c.Terminal)) })
}

// keepUp reports whether images can be sent without piling up in tmux, which never drops them for a slow link.
func (t tmuxClients) keepUp() bool {
	return t.answer || t.all(func(c tmux.Client) bool { return !c.Remote })
}

func showsSixel(c tmux.Client) bool {
	return c.Sixel && validCell(c.CellPixels) && !parseIdentity(c.Terminal).isMultiplexer()
}

// addTmuxCapabilities sets what tmux and all of its clients can show.
func (p *probe) addTmuxCapabilities(c *Capabilities) {
	clients := p.clients
	c.ThroughTmux = true
	if !clients.known {
		c.MaybeKittyImages, c.MaybeSixel = true, p.sixel
		return
	}
	c.Sextants = clients.have(identity.hasSextants)
	c.Octants = clients.have(identity.hasOctants) && p.atLeast("tmux", 3, 6) // Older ones drop the glyphs.
	if clients.keepUp() {
		c.KittyImages = clients.Passthrough && clients.have(identity.hasPlaceholders)
		c.Sixel = p.sixel && clients.all(showsSixel) // tmux claims sixel whatever is around it.
	}
	// xterm may have only 16 colour registers, and cannot be asked for more from here.
	c.FewSixelColors = slices.ContainsFunc(clients.Clients, func(c tmux.Client) bool { return parseIdentity(c.Terminal).name == "xterm" })
	if c.KittyImages && validCell(clients.Clients[0].CellPixels) {
		c.CellPixels = clients.Clients[0].CellPixels
	}
}

func validCell(pixels image.Point) bool {
	return pixels.In(image.Rect(1, 1, maxCellPixels, maxCellPixels))
}

// setTmuxState records what tmux has reported, and returns whether its clients have changed.
func (p *proxy) setTmuxState(state tmux.State) (changed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	old := p.probe.clients
	changed = !slices.Equal(old.Clients, state.Clients)
	p.probe.clients = tmuxClients{known: true, State: state, answer: old.answer && !changed}
	// An unanswered query holds up the pane's other answers for seconds, so ask only if images depend on it.
	clients := p.probe.clients
	couldShowImages := clients.have(identity.hasPlaceholders) || clients.all(showsSixel)
	if changed && couldShowImages && !clients.keepUp() && p.probe.atLeast("tmux", 3, 6) {
		p.ask(askClientColor)
	}
	return changed
}

// NoteImage says that the frame being drawn has an image in it.
func (t *Terminal) NoteImage() { t.imageShown.Store(true) }

// watchTmux follows tmux's clients until ctx ends.
//
// tmux drops images while the pane is hidden or being redrawn, without telling it. So while there
// is one, each poll also wakes the application, whose displays then send their images again.
func (t *Terminal) watchTmux(ctx context.Context) {
	ticker := time.NewTicker(tmuxPollPeriod)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		if !t.suspendMu.TryLock() { // Resuming polls by itself.
			continue
		}
		if ctx.Err() == nil {
			t.pollTmux()
		}
		t.suspendMu.Unlock()
		if t.Capabilities().ThroughTmux && t.imageShown.Swap(false) {
			_ = t.screen.PostEvent(tcell.NewEventInterrupt(nil)) // With the queue full, a frame is coming anyway.
		}
	}
}

// pollTmux asks tmux about its clients, and allows passthrough only while all of them show kitty
// images. The caller holds suspendMu.
func (t *Terminal) pollTmux() {
	if t.pane == nil || !t.Capabilities().ThroughTmux { // $TMUX may have been inherited.
		return
	}
	state, err := t.pane.State()
	if err != nil {
		return
	}
	hadImages := t.Capabilities().KittyImages
	wantsImages := tmuxClients{State: state}.have(identity.hasPlaceholders)
	switch {
	case !wantsImages:
		t.pane.Restore()
	case !state.Passthrough:
		state.Passthrough = t.pane.AllowPassthrough() == nil
	}
	if t.proxy.setTmuxState(state) {
		t.screen.Sync()
	}
	if hadImages && !wantsImages {
		for _, client := range state.Clients {
			client.Redraw() // A new client may have printed the images as text.
		}
	}
}

// joinTmux starts following the pane, which may be nil.
func (t *Terminal) joinTmux(pane *tmux.Pane) {
	t.suspendMu.Lock()
	defer t.suspendMu.Unlock()
	t.pane = pane
	t.pollTmux()
}

// restoreTmux puts back the pane's options. The caller holds suspendMu.
func (t *Terminal) restoreTmux() {
	if t.pane != nil {
		t.pane.Restore()
	}
}
