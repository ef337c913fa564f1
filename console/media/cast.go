package media

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"

	"tty8/console"
)

// A Terminal knows how to show frames as characters, from the top left of the screen.
type Terminal interface {
	// Size returns the columns and rows that a frame takes.
	Size(*console.Frame) image.Point
	// Append adds to out what turns the last frame into this one.
	Append(out []byte, frame *console.Frame) []byte
}

// A Cast is a recording in asciicast v2, as asciinema plays it: a line of JSON for each tick that
// changes the picture.
type Cast struct {
	out      *json.Encoder
	terminal Terminal
	rows     int
	ticks    int
	text     []byte
}

// NewCast returns an encoder of what a terminal would be sent.
func NewCast(w io.Writer, terminal Terminal) *Cast {
	return &Cast{out: json.NewEncoder(w), terminal: terminal}
}

// Add encodes the screen after the next tick.
func (c *Cast) Add(frame *console.Frame) error {
	defer func() { c.ticks++ }()
	c.text = c.text[:0]
	if c.ticks == 0 {
		size := c.terminal.Size(frame)
		c.rows = size.Y + 1 // the last is for the prompt that follows
		if err := c.out.Encode(castHeader{Version: 2, Width: size.X, Height: c.rows}); err != nil {
			return err
		}
		const hideCursor, clearScreen = "\x1b[?25l", "\x1b[2J"
		c.text = append(c.text, hideCursor+clearScreen...)
	}
	c.text = c.terminal.Append(c.text, frame)
	if len(c.text) == 0 {
		return nil
	}
	return c.print(string(c.text))
}

// Close marks the end of the last tick, and restores the colours and cursor. It does not close the writer.
func (c *Cast) Close() error { return c.print(fmt.Sprintf("\x1b[0m\x1b[%dH\x1b[?25h", c.rows)) }

type castHeader struct {
	Version int `json:"version"`
	Width   int `json:"width"`
	Height  int `json:"height"`
}

func (c *Cast) print(text string) error {
	seconds := math.Round(float64(c.ticks)*1e6/console.TickRate) / 1e6
	return c.out.Encode([]any{seconds, "o", text})
}
