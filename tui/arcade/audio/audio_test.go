package audio

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopxl/beep/v2/wav"

	"tty8/console"
)

const wavHeaderSize = 44

// A receiver is the far end of a stream.
type receiver struct {
	result chan error

	mu    sync.Mutex
	data  []byte
	stall time.Duration // of the next write
}

func listen(ctx context.Context, s *Directory, token string) *receiver {
	e := &receiver{result: make(chan error, 1)}
	go func() { e.result <- s.Stream(ctx, token, e) }()
	time.Sleep(2*time.Second + time.Millisecond) // past the opening silence
	return e
}

func (e *receiver) Write(p []byte) (int, error) {
	e.mu.Lock()
	stall := e.stall
	e.data, e.stall = append(e.data, p...), 0
	e.mu.Unlock()
	time.Sleep(stall)
	return len(p), nil
}

// levels returns the left channel of all that has come, with silence left out.
func (e *receiver) levels() (levels []int16) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for sample := range slices.Chunk(e.data[wavHeaderSize:], 4) {
		if level := int16(binary.LittleEndian.Uint16(sample)); level != 0 {
			levels = append(levels, level)
		}
	}
	return levels
}

func (e *receiver) size() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return len(e.data)
}

// play feeds tracks in real time, each tick at one level.
func play(ticks int, level func(tick int) int16, tracks ...*Track) {
	for tick := range ticks {
		for _, track := range tracks {
			track.Play(slices.Repeat([]console.Sample{{level(tick), -level(tick)}}, console.SamplesPerTick))
		}
		time.Sleep(blockTime)
	}
}

func rising(tick int) int16          { return int16(tick + 1) }
func steady(l int16) func(int) int16 { return func(int) int16 { return l } }

func withFeed(t *testing.T, test func(*testing.T, *Directory, *Feed)) {
	synctest.Test(t, func(t *testing.T) {
		var directory Directory
		feed := directory.Open()
		test(t, &directory, feed)
		feed.Close()
		time.Sleep(time.Minute)
	})
}

func TestOneStreamCarriesEverySampleOfGameAfterGame(t *testing.T) {
	withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
		e := listen(t.Context(), s, strings.ToUpper(f.Token()))
		var want []int16
		for range 3 {
			play(100, rising, f.NewTrack())
			time.Sleep(5 * time.Second)
			for tick := range 100 {
				want = append(want, slices.Repeat([]int16{rising(tick)}, console.SamplesPerTick)...)
			}
		}
		if got := e.levels(); !slices.Equal(got, want) {
			t.Errorf("heard %d samples, want %d", len(got), len(want))
		}
		_, format, err := wav.Decode(io.MultiReader(bytes.NewReader(e.data)))
		if err != nil || format.SampleRate != console.SampleRate || format.NumChannels != 2 || format.Precision != 2 {
			t.Errorf("the format is %+v, with error %v", format, err)
		}
	})
}

func TestTracksAreMixedAndClipped(t *testing.T) {
	for level, want := range map[int16]int16{100: 200, 30000: math.MaxInt16} {
		withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
			e := listen(t.Context(), s, f.Token())
			play(60, steady(level), f.NewTrack(), f.NewTrack())
			time.Sleep(time.Second)
			got := e.levels()
			if len(got) > console.SampleRate+console.SamplesPerTick || got[len(got)/2] != want {
				t.Errorf("heard %d samples at %d, want a second at %d", len(got), got[len(got)/2], want)
			}
		})
	}
}

func TestASlowListenerSkipsToThePresent(t *testing.T) {
	withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
		e := listen(t.Context(), s, f.Token())
		e.mu.Lock()
		e.stall = 3 * time.Second
		e.mu.Unlock()
		began := time.Now()
		play(200, rising, f.NewTrack())
		got := slices.Compact(e.levels())
		if took := time.Since(began); took != 200*blockTime {
			t.Errorf("playing took %v", took)
		}
		if len(got) == 0 || got[0] < 175 || got[len(got)-1] < 196 {
			t.Errorf("heard ticks %d, want only those after the stall, up to the present", got)
		}
	})
}

func TestSilenceIsNotSent(t *testing.T) {
	withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
		e := listen(t.Context(), s, f.Token())
		before := e.size()
		play(120, steady(0), f.NewTrack())
		if e.size() != before {
			t.Errorf("%d bytes of silence", e.size()-before)
		}
	})
}

func TestAStreamPausesWhenARunningCartFallsSilent(t *testing.T) {
	withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
		e, track := listen(t.Context(), s, f.Token()), f.NewTrack()
		play(10, rising, track)
		play(3*console.TickRate, steady(0), track)
		before := e.size()
		play(console.TickRate, steady(0), track)
		if e.size() != before {
			t.Errorf("%d bytes of silence", e.size()-before)
		}
	})
}

func TestListenersComeAndGo(t *testing.T) {
	withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
		track := f.NewTrack()
		play(10, rising, track)
		if !track.DeviceMissing() || !f.mixer.Idle() {
			t.Error("there is sound for nobody")
		}
		if err := s.Stream(t.Context(), s.Open().Token()[1:], io.Discard); !errors.Is(err, ErrNoFeed) {
			t.Errorf("a wrong token gives %v", err)
		}
		first := listen(t.Context(), s, f.Token())
		ctx, hangUp := context.WithCancel(t.Context())
		listen(ctx, s, f.Token())
		if err := <-first.result; !errors.Is(err, ErrReplaced) || track.DeviceMissing() {
			t.Errorf("the first listener ends with %v", err)
		}
		hangUp()
		synctest.Wait()
		if !track.DeviceMissing() {
			t.Error("a listener who has hung up is still there")
		}

		last := listen(t.Context(), s, f.Token())
		f.Close()
		if err := <-last.result; err != nil {
			t.Errorf("the visit's end gives %v", err)
		}
		if err := s.Stream(t.Context(), f.Token(), io.Discard); !errors.Is(err, ErrNoFeed) {
			t.Errorf("an old token gives %v", err)
		}
	})
}

// A narrowLink takes any amount at once, and carries so many bytes a second.
type narrowLink struct {
	rate int

	mu         sync.Mutex
	busy       time.Time // until all has been carried
	worstDelay time.Duration
	carried    int
}

func (l *narrowLink) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delay := max(time.Until(l.busy), 0) + time.Duration(len(p))*time.Second/time.Duration(l.rate)
	l.busy, l.worstDelay, l.carried = time.Now().Add(delay), max(l.worstDelay, delay), l.carried+len(p)
	return len(p), nil
}

func (l *narrowLink) roundTrip() bool {
	l.mu.Lock()
	wait := max(time.Until(l.busy), 0)
	l.mu.Unlock()
	time.Sleep(wait + 200*time.Millisecond)
	return true
}

func TestDelayDoesNotPileUpOnANarrowLink(t *testing.T) {
	const needed = 4 * console.SampleRate
	for _, rate := range []int{needed / 2, needed * 10} {
		withFeed(t, func(t *testing.T, s *Directory, f *Feed) {
			link := &narrowLink{rate: rate}
			go s.Stream(t.Context(), f.Token(), Confirmed(link, link.roundTrip))
			play(60*console.TickRate, steady(1), f.NewTrack())
			link.mu.Lock()
			defer link.mu.Unlock()
			if link.worstDelay > time.Second || link.carried < min(rate, needed)*59 {
				t.Errorf("at %d bytes a second, %d came, up to %v late", rate, link.carried/60, link.worstDelay)
			}
		})
	}
}
