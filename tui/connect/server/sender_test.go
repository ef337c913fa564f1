package server

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tty8/console"
	"tty8/tui/connect/wire"
)

const tick = time.Second / console.TickRate

// A fakeLink carries so many bytes a second, with a buffer of no limit, to a client that acknowledges at once.
type fakeLink struct {
	sender    *sender
	rate      int
	roundTrip time.Duration

	mu       sync.Mutex
	busy     time.Time
	messages int
	waits    map[wire.Kind][]time.Duration // from the write to the last byte's leaving
}

func (l *fakeLink) Write(data []byte) (int, error) {
	const packetOverhead = 40
	l.mu.Lock()
	defer l.mu.Unlock()
	wait := max(time.Until(l.busy), 0) + time.Duration(len(data)+packetOverhead)*time.Second/time.Duration(l.rate)
	l.busy = time.Now().Add(wait)
	r := wire.NewReader(bytes.NewReader(data))
	for kind, _, err := r.Next(); err == nil; kind, _, err = r.Next() {
		l.waits[kind] = append(l.waits[kind], wait)
		l.messages++
		if count := l.messages; kind == wire.KindPing {
			time.AfterFunc(wait+l.roundTrip, func() { l.sender.acknowledged(count) })
		}
	}
	return len(data), nil
}

// play offers sound and a frame on each tick, and returns the waits of the last ten seconds.
func (l *fakeLink) play(frameBytes int) map[wire.Kind][]time.Duration {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	l.sender = newSender(make(chan struct{}, 1))
	go l.sender.run(ctx, l, func() int { return 0 })
	for range 6 {
		l.mu.Lock()
		l.waits = map[wire.Kind][]time.Duration{}
		l.mu.Unlock()
		for range 10 * console.TickRate {
			if budget := l.sender.soundBudget(); budget > 0 {
				l.sender.sendSound(make([]byte, budget))
			}
			if l.sender.mayUpdate() {
				l.sender.sendUpdate(make([]byte, frameBytes))
			}
			time.Sleep(tick)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	waits := l.waits
	l.waits = map[wire.Kind][]time.Duration{}
	return waits
}

func TestALinkDropsFramesAndNeverQueuesThem(t *testing.T) {
	for _, c := range []struct {
		name                 string
		kilobits, frameBytes int
		roundTrip, wait      time.Duration
		frames               int // in ten seconds, at least
	}{
		{"a link with room", 1000, 300, 40 * time.Millisecond, 10 * time.Millisecond, 600},
		{"a long link", 5000, 3000, 300 * time.Millisecond, 10 * time.Millisecond, 600},
		{"large frames", 1000, 30000, 40 * time.Millisecond, 60 * time.Millisecond, 20},
		{"a slow link", 200, 300, 40 * time.Millisecond, 100 * time.Millisecond, 150},
		{"one too slow for the best sound", 80, 300, 40 * time.Millisecond, 200 * time.Millisecond, 40},
	} {
		synctest.Test(t, func(t *testing.T) {
			waits := (&fakeLink{rate: c.kilobits * 1000 / 8, roundTrip: c.roundTrip}).play(c.frameBytes)
			frames, sounds, longest := len(waits[wire.KindUpdateEnd]), len(waits[wire.KindSound]), slices.Max(waits[wire.KindSound])
			t.Logf("%s: %d frames, %d ticks of sound, waiting up to %v", c.name, frames, sounds, longest)
			if frames < c.frames || sounds < 10*console.TickRate || longest > c.wait {
				t.Errorf("%s: want %d frames, all of the sound, and no wait over %v", c.name, c.frames, c.wait)
			}
		})
	}
}

func TestASilentClientIsSentLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := &fakeLink{rate: 1 << 20, roundTrip: time.Hour}
		waits := link.play(300)
		if _, _, silent := link.sender.timing(); !silent || len(waits[wire.KindUpdateEnd])+len(waits[wire.KindSound]) > 0 {
			t.Errorf("silent is %v, and it was sent %v", silent, waits)
		}
	})
}
