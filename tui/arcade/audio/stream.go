package audio

import (
	"context"
	"io"
	"time"

	"tty8/console"
	"tty8/console/media"
)

const (
	blockTime = time.Second / console.TickRate
	maxLate   = 6 * blockTime // A listener who is further behind skips to the present.
	// A stream goes on for this long after its last sound, to push that through the player's buffer.
	// Then it pauses, so that any backlog on the listener's side drains.
	tailBlocks = console.TickRate
)

func (f *Feed) stream(ctx context.Context, w io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	l := &listener{stop: stop}
	f.attach(l)
	defer f.detach(l)
	wav, err := media.NewWAVStream(w)
	if err != nil {
		return err
	}
	for {
		// The first burst is silence, unless a cart is playing: a player reads some before it starts.
		if err := f.burst(ctx, wav); err != nil {
			return err
		}
		select {
		case <-f.mixer.Ready():
		case <-f.closed:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// burst writes the mix in real time, until it has been silent for a while.
func (f *Feed) burst(ctx context.Context, wav *media.WAV) error {
	block := make([]console.Sample, console.SamplesPerTick)
	due := time.Now()
	for quiet := 0; (quiet < tailBlocks || !f.mixer.Idle()) && context.Cause(ctx) == nil; quiet++ {
		if time.Since(due) > maxLate {
			f.mixer.Clear()
			due = time.Now()
		}
		f.mixer.Mix(block)
		if !silent(block) {
			quiet = 0
		}
		if err := wav.Add(block); err != nil {
			return err
		}
		due = due.Add(blockTime)
		time.Sleep(time.Until(due))
	}
	return context.Cause(ctx)
}
