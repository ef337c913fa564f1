package radio

import (
	"context"
	"encoding/binary"
	"io"
	"time"

	"tty8/console"
)

const (
	blockTime = time.Second / console.TickRate
	maxLate   = 6 * blockTime // A listener who is further behind skips to the present.
	// A stream goes on for this long after its last sound, to push that through the player's buffer.
	// Then it rests, so that whatever has piled up on the listener's side drains away.
	tailBlocks = console.TickRate
)

func (f *Feed) stream(ctx context.Context, w io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	l := &listener{stop: stop, fed: make(chan struct{}, 1)}
	f.attach(l)
	defer f.detach(l)
	if _, err := w.Write(wavHeader()); err != nil {
		return err
	}
	for {
		// The first burst is silence, unless a cart is playing: a player reads some before it starts.
		if err := f.burst(ctx, w); err != nil {
			return err
		}
		select {
		case <-l.fed:
		case <-f.closed:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// burst writes the mix in real time, until it has been silent for a while.
func (f *Feed) burst(ctx context.Context, w io.Writer) error {
	block := make([]console.Sample, console.SamplesPerTick)
	var pcm []byte
	due := time.Now()
	for quiet := 0; quiet < tailBlocks && context.Cause(ctx) == nil; quiet++ {
		if time.Since(due) > maxLate {
			f.drop()
			due = time.Now()
		}
		if f.take(block); !silent(block) {
			quiet = 0
		}
		pcm = pcm[:0]
		for _, s := range block {
			pcm = binary.LittleEndian.AppendUint32(pcm, uint32(uint16(s[0]))|uint32(s[1])<<16)
		}
		if _, err := w.Write(pcm); err != nil {
			return err
		}
		due = due.Add(blockTime)
		time.Sleep(time.Until(due))
	}
	return context.Cause(ctx)
}

// wavHeader gives the greatest length, which players take to mean that it is not known.
func wavHeader() []byte {
	const channels, sampleBytes, pcm, unknown = 2, 4, 1, 0xffffffff
	le := binary.LittleEndian
	h := le.AppendUint32([]byte("RIFF"), unknown)
	h = le.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = le.AppendUint16(le.AppendUint16(h, pcm), channels)
	h = le.AppendUint32(le.AppendUint32(h, console.SampleRate), console.SampleRate*sampleBytes)
	h = le.AppendUint16(le.AppendUint16(h, sampleBytes), 8*sampleBytes/channels)
	return le.AppendUint32(append(h, "data"...), unknown)
}
