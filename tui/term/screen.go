package term

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// A screen is tcell's, with its drawing sent through the proxy a whole frame at a time.
type screen struct {
	tcell.Screen
	proxy *proxy
	link  Link // the proxy, unless the screen is a Remote

	epoch atomic.Int64
	wipe  atomic.Bool // the next frame starts from a blank terminal
	dirty atomic.Bool // tcell may have something to draw

	mu        sync.Mutex // held for the whole of a frame
	info      *terminfo.Terminfo
	trueColor bool // as info has it
	suspended bool // suspended or finished; tcell would hang if it drew now
}

// NewScreen returns a screen on tty, ready for [Run].
func NewScreen(tty tcell.Tty, profile Profile) (tcell.Screen, error) {
	if profile.Name == "dumb" {
		return nil, fmt.Errorf("this terminal cannot show pictures (TERM=%s)", profile.Name)
	}
	proxy, info := newProxy(tty, profile), xtermInfo()
	proxy.measure()
	inner, err := tcell.NewTerminfoScreenFromTtyTerminfo(proxy, info)
	if err != nil {
		return nil, err
	}
	return &screen{Screen: inner, proxy: proxy, link: proxy, info: info}, nil
}

// wrapScreen returns a screen from [NewScreen] as it is. Any other gets a proxy without a terminal.
func wrapScreen(inner tcell.Screen) *screen {
	if s, ok := inner.(*screen); ok {
		return s
	}
	proxy := newProxy(nil, Profile{})
	s := &screen{Screen: inner, proxy: proxy, link: proxy, info: new(terminfo.Terminfo)}
	if remote, ok := inner.(Remote); ok {
		s.link = remote
	}
	return s
}

func (s *screen) Init() error {
	if err := s.Screen.Init(); err != nil {
		return err
	}
	s.markDirty()
	s.EnableFocus() // A key that comes up in another window is never reported.
	s.proxy.startProbe()
	s.trueColor = s.capabilities().TrueColor
	setTrueColor(s.info, s.trueColor)
	return nil
}

func (s *screen) Fini() {
	s.leave()
	s.Screen.Fini()
}

func (s *screen) Suspend() error {
	s.leave()
	return s.Screen.Suspend()
}

func (s *screen) Resume() error {
	if err := s.Screen.Resume(); err != nil {
		return err
	}
	s.proxy.resume()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.suspended = false
	s.fit()
	return nil
}

func (s *screen) leave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.suspended = true
}

// Show sends a frame at once, without pacing.
func (s *screen) Show() {
	s.draw(func() {})
	s.proxy.flush()
}

// Sync has the next frame repaint everything, and asks for that frame with a resize event.
func (s *screen) Sync() {
	s.wipe.Store(true)
	s.epoch.Add(1)
	_ = s.PostEvent(tcell.NewEventResize(s.Size())) // With the queue full, a frame is coming anyway.
}

func (s *screen) Colors() int {
	if s.proxy.tty != nil && !s.capabilities().TrueColor {
		return min(s.Screen.Colors(), 256)
	}
	return s.Screen.Colors()
}

// draw calls paint and sends the result, unless the screen is suspended.
func (s *screen) draw(paint func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.suspended {
		return false
	}
	if trueColor := s.capabilities().TrueColor; trueColor != s.trueColor {
		s.trueColor = trueColor
		setTrueColor(s.info, trueColor)
		s.Sync()
	}
	paint()
	dirty, wipe := s.dirty.Swap(false), s.wipe.Swap(false)
	if wipe {
		s.Screen.Sync()
	} else if dirty {
		s.Screen.Show()
	}
	s.link.SendFrame()
	return true
}

// refit applies the window's new size, between two frames.
func (s *screen) refit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.suspended {
		s.proxy.measure()
		s.fit()
	}
}

func (s *screen) fit() {
	s.Screen.Show() // tcell resizes only as it draws. This drawing is never sent.
	s.Sync()
}

func (s *screen) capabilities() Capabilities { return s.link.Status().Capabilities }
