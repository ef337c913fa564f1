package media

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"
	"sync/atomic"
	"time"

	"tty8/console"
)

// ClipTicks is how far back a GIF goes.
const ClipTicks = 10 * console.TickRate

// repeatGap tells a held key's repeats, which come faster, from separate presses.
const repeatGap = 120 * time.Millisecond

// A Clip is the screen after each of some ticks. It may be played on any goroutine.
type Clip = iter.Seq[*console.Frame]

// A Capturer saves one person's screenshots and GIFs in the background.
type Capturer struct {
	Destination Destination
	Go          func(func(context.Context))
	// Report receives progress messages and errors, on any goroutine.
	Report func(message string, err error)

	screenshots, gifs captureState
	working           sync.WaitGroup
}

// A captureState allows one screenshot, or one GIF, to be saved at a time.
type captureState struct {
	pressed time.Time
	busy    atomic.Bool
}

// Screenshot saves a frame of a cart as a PNG. It does not keep the frame.
func (c *Capturer) Screenshot(cartName string, frame *console.Frame) {
	var still console.Frame
	still.CopyFrom(frame)
	c.start(&c.screenshots, "Saving a screenshot…", func(file *bytes.Buffer) (string, error) {
		if len(still.Pixels) == 0 {
			return "", errNoPicture
		}
		if err := WritePNG(file, &still); err != nil {
			return "", err
		}
		name, err := c.Destination.Save(cartName, ".png", file.Bytes())
		return "Saved " + name + c.Destination.Locate(name), err
	})
}

// GIF saves a clip of a cart.
func (c *Capturer) GIF(cartName string, clip Clip) {
	c.start(&c.gifs, "Saving a GIF…", func(file *bytes.Buffer) (string, error) {
		ticks, err := c.encodeInTurn(NewGIF(file, 0), clip)
		if err != nil {
			return "", err
		}
		name, err := c.Destination.Save(cartName, ".gif", file.Bytes())
		return fmt.Sprintf("Saved %.3g s as %s%s", float64(ticks/6)/10, name, c.Destination.Locate(name)), err
	})
}

var errNoPicture = errors.New("the cart has not shown anything yet")

// encodeInTurn holds the semaphore only while it encodes, as saving may wait for a slow link.
func (c *Capturer) encodeInTurn(gif *GIF, clip Clip) (ticks int, err error) {
	if turns := c.Destination.GIFSemaphore; turns != nil {
		turns <- struct{}{}
		defer func() { <-turns }()
	}
	return encode(gif, clip)
}

func encode(gif *GIF, clip Clip) (ticks int, err error) {
	for frame := range clip {
		if err := gif.Add(frame); err != nil {
			return 0, err
		}
		ticks++
	}
	if ticks == 0 {
		return 0, errNoPicture
	}
	return ticks, gif.Close()
}

// start runs save in the background. It finishes even if the session ends.
func (c *Capturer) start(s *captureState, doing string, save func(*bytes.Buffer) (message string, err error)) {
	held := time.Since(s.pressed) < repeatGap
	s.pressed = time.Now()
	switch {
	case !c.Destination.Keeps():
		c.Report("", errors.New(cmp.Or(c.Destination.Refusal, "pictures are not kept here")))
	case held:
	case s.busy.Swap(true):
		c.Report("Still saving the last one…", nil)
	default:
		c.Report(doing, nil)
		c.working.Add(1)
		c.Go(func(context.Context) {
			defer c.working.Done()
			message, err := save(new(bytes.Buffer))
			s.busy.Store(false)
			if err != nil {
				message, err = "", fmt.Errorf("not saved: %w", err)
			}
			c.Report(message, err)
		})
	}
}

// Wait returns once every picture has been saved.
func (c *Capturer) Wait() { c.working.Wait() }
