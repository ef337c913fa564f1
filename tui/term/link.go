package term

import (
	"time"

	"github.com/gdamore/tcell/v2"
)

// A Link carries frames to a terminal, and knows what it can do.
type Link interface {
	Status() Status
	// MayDraw reports whether a frame may go now. If not, Ready will say when to ask again.
	MayDraw() bool
	Ready() <-chan struct{}
	// SendFrame sends what has been drawn since MayDraw, if that is anything.
	SendFrame()
	SetKeyMode(KeyMode)
}

// A Status holds what the methods of [Terminal] with these names return.
type Status struct {
	Capabilities       Capabilities
	ReleaseSource      string
	Slow, Unresponsive bool
	RoundTrip, Jitter  time.Duration
}

// A Remote is a screen whose terminal belongs to a client, which does the drawing. [Run] takes it in place of
// one from [NewScreen]. Its events are as [Terminal.Events] has them.
type Remote interface {
	tcell.Screen
	Link
	// SuspendClient asks the client to do as [Terminal.Suspend] does.
	SuspendClient()
}

// Remote returns the screen that [Run] was given, or nil if that is not a Remote.
func (t *Terminal) Remote() Remote {
	remote, _ := t.screen.link.(Remote)
	return remote
}

func (p *proxy) Ready() <-chan struct{} { return p.ready }

func (p *proxy) Status() Status {
	p.mu.Lock()
	defer p.mu.Unlock()
	status := Status{
		Capabilities: p.capabilities(), ReleaseSource: p.decoder.system.trusted,
		Slow: p.congestion.slow, Unresponsive: p.pacer.silent && p.pacer.acknowledges,
		RoundTrip: p.pacer.roundTrip, Jitter: p.pacer.jitter,
	}
	if p.decoder.releases {
		status.ReleaseSource = "terminal"
	}
	return status
}
