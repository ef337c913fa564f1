package arcade

import (
	"context"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/console/media"
	"tty8/tui/arcade/audio"
	"tty8/tui/config"
	"tty8/tui/connect/server"
	"tty8/tui/connect/wire"
	"tty8/tui/term"
)

// A visitorTerminal is all that differs between a plain visit and one through "tty8 connect". It must be closed.
type visitorTerminal struct {
	ctx        context.Context // of the visit
	screen     tcell.Screen
	settings   *config.Settings
	album      media.Destination
	newSound   func() console.SoundSink
	muted      bool
	audioToken string // empty if sound needs no second connection
	close      func()
}

// hasTerminal reports whether the visitor can be shown a screen.
func (v *visitor) hasTerminal() bool { return v.session.Tty != nil || v.client != nil }

func (v *visitor) openTerminal(ctx context.Context, w *window) (*visitorTerminal, error) {
	if v.client != nil {
		return v.openClientTerminal(w)
	}
	profile := term.ProfileFrom(v.session.Getenv)
	profile.Remote = true
	screen, err := term.NewScreen(w, profile)
	if err != nil {
		return nil, err
	}
	remembered, settings := v.person.TerminalFile(profile.Name), config.Defaults()
	remembered.Load(settings)
	before := *settings
	feed := v.arcade.feeds.Open()
	return &visitorTerminal{
		ctx: ctx, screen: screen, settings: settings, album: v.album(), audioToken: feed.Token(),
		newSound: func() console.SoundSink { return feed.NewTrack() },
		close: func() {
			feed.Close()
			if err := remembered.Save(&before, settings); err != nil {
				v.session.Log.Warn("settings were not remembered", "error", err)
			}
		},
	}, nil
}

func (v *visitor) openClientTerminal(w *window) (*visitorTerminal, error) {
	c := v.client
	setup, err := c.link.Load().setUp(wire.Welcome{Outcome: wire.Started, Token: c.token})
	if err != nil {
		return nil, fmt.Errorf("tty8 connect has not started: %w", err)
	}
	screen, err := server.NewScreen(server.Config{Fit: w.fit, OnInput: v.touch}, setup)
	if err != nil {
		return nil, err
	}
	served := make(chan struct{})
	go func() {
		defer close(served)
		c.serve(screen, setup)
	}()
	return &visitorTerminal{
		ctx: c.ctx, screen: screen, settings: screen.Settings, muted: setup.Muted,
		album:    media.Destination{Send: screen.SaveFile, Locate: media.CurrentFolder().Locate, GIFSemaphore: v.arcade.gifSlot},
		newSound: func() console.SoundSink { return audio.Trim(screen.NewTrack()) },
		close: func() {
			c.end(nil)
			<-served
		},
	}, nil
}
