package client

import (
	"context"
	"errors"
	"time"

	"tty8/console"
	"tty8/console/guard"
	"tty8/tui/connect/wire"
)

// The server sends something twice a second. Silence is counted in checks, and not by the clock,
// so that the time for which the process was stopped does not count.
const (
	checkPeriod  = 250 * time.Millisecond
	checksToWarn = 6
	checksToDrop = 20
	maxErrorText = 500 // bytes
)

// exchange serves a connection until it ends. After [errDropped], ssh has gone.
func exchange(ctx context.Context, c *connection, view *view) error {
	switch c.welcome.Outcome {
	case wire.Started, wire.Continued:
	default:
		return wire.ErrMalformed
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	out := view.outbox.open(c.welcome, view.setup())
	go out.write(ctx, c.stdin)
	r := &receiver{view: view, out: out}
	received := make(chan error, 1)
	go func() { received <- guard.Catch(func() error { return r.run(c.reader) }) }()

	checks := time.NewTicker(checkPeriod)
	defer checks.Stop()
	for heard, silent := c.heard.Load(), 0; ; {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case err := <-received:
			if errors.Is(err, errDropped) {
				c.abort()
			}
			return err
		case <-checks.C:
		}
		view.outbox.setWindow(view.window()) // No event says that keys have become exact, or that the speaker has gone.
		silent++
		if now := c.heard.Load(); now != heard {
			heard, silent = now, 0
		}
		switch silent {
		case 0:
			view.setOutage("")
		case checksToWarn:
			view.setOutage("The link has stalled. Waiting to reconnect…")
		case checksToDrop:
			c.abort()
		}
	}
}

// A receiver handles the messages of one connection.
type receiver struct {
	view    *view
	out     *stream
	decoder wire.Decoder
	samples []console.Sample
	file    []byte
}

func (r *receiver) run(reader *wire.Reader) error {
	for count := 1; ; count++ {
		kind, payload, err := reader.Next()
		if errors.Is(err, wire.ErrMalformed) {
			return err
		} else if err != nil {
			return errDropped
		}
		if kind == wire.KindPing {
			r.out.acknowledge(count)
		}
		if err := r.receive(kind, payload); err != nil {
			return err
		}
	}
}

func (r *receiver) receive(kind wire.Kind, payload []byte) error {
	switch kind {
	case wire.KindUpdatePart:
		return r.decoder.Add(payload)
	case wire.KindUpdateEnd:
		return r.finishUpdate(payload)
	case wire.KindSound:
		track, samples, err := wire.ParseSound(payload, r.samples)
		if err == nil {
			r.samples = samples
			r.view.tracks[track].Play(samples)
		}
		return err
	case wire.KindFilePart, wire.KindFileEnd:
		return r.addToFile(payload, kind == wire.KindFileEnd)
	case wire.KindHeartbeat:
		events, err := wire.ParseCount(payload)
		r.view.outbox.confirm(events)
		return err
	case wire.KindPing:
		return nil
	case wire.KindEnd:
		return errOver
	}
	return wire.ErrMalformed
}

func (r *receiver) finishUpdate(part []byte) error {
	if err := r.decoder.Add(part); err != nil {
		return err
	}
	scene, err := r.decoder.Decode()
	if err == nil {
		r.view.show(scene)
	}
	return err
}

func (r *receiver) addToFile(part []byte, last bool) error {
	if len(r.file) > wire.MaxFile {
		return wire.ErrMalformed
	}
	r.file = append(r.file, part...)
	if !last {
		return nil
	}
	file, ending, err := wire.ParseFile(r.file)
	if err != nil {
		return err
	}
	r.file = nil
	saved := wire.Saved{Error: "no key was pressed for it"}
	if r.view.consent.takeFile() {
		name, err := r.view.Album.Save(file.Cart, ending, file.Data)
		saved = wire.Saved{Name: name}
		if err != nil {
			saved = wire.Saved{Error: console.Shorten(reasonOf(err), maxErrorText)}
		}
	}
	r.out.answer(saved)
	return nil
}

// reasonOf returns the innermost error's text, which tells the server no path.
func reasonOf(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}
