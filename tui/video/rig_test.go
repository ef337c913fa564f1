package video

import (
	"bytes"
	"image"
	"io"
	"os"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"pgregory.net/rapid"

	"tty8/console"
	"tty8/tui/term"
	"tty8/tui/widget"
)

// A rig is a real tcell screen and a terminal of any capabilities, whose output is kept.
type rig struct {
	caps    term.Capabilities
	slow    bool
	lent    bool // the palette
	epoch   int
	leaving []string
	queued  []byte
	tty     *tty
	screen  tcell.Screen
}

func newRig(t rapid.TB, size image.Point, caps term.Capabilities) *rig {
	r := &rig{caps: caps, tty: &tty{size: size, drained: make(chan struct{})}}
	var err error
	r.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(r.tty, terminfoFor(caps))
	if err != nil {
		t.Fatal(err)
	}
	if err := r.screen.Init(); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) Capabilities() term.Capabilities { return r.caps }
func (r *rig) Queue(data []byte)               { r.queued = append(r.queued, data...) }
func (r *rig) Epoch() int                      { return r.epoch }
func (r *rig) NoteImage()                      {}
func (r *rig) OnLeave(seq string)              { r.leaving = append(r.leaving, seq) }
func (r *rig) Slow() bool                      { return r.slow }

func (r *rig) ReturnPalette() { r.lent = false }

func (r *rig) BorrowPalette() (free bool) {
	free, r.lent = !r.lent, true
	return free
}

func (r *rig) display(mode Mode) *Display { return &Display{Mode: mode, terminal: r} }

// stage returns all of the screen but a status line.
func (r *rig) stage() widget.Canvas {
	return widget.NewCanvas(r.screen).Part(0, 0, r.tty.size.X, r.tty.size.Y-1)
}

// show returns what has been written since the last call. It is valid until the next write.
func (r *rig) show() []byte {
	r.screen.Show()
	r.tty.written.Write(r.queued)
	r.queued = r.queued[:0]
	return r.tty.written.Next(r.tty.written.Len())
}

func (r *rig) resize(size image.Point) {
	r.tty.size = size
	r.screen.Sync()
	r.epoch++
}

type tty struct {
	size    image.Point
	written bytes.Buffer
	drained chan struct{}
}

func (t *tty) Start() error                   { return nil }
func (t *tty) Stop() error                    { return nil }
func (t *tty) Close() error                   { return nil }
func (t *tty) Drain() error                   { close(t.drained); return nil }
func (t *tty) NotifyResize(func())            {}
func (t *tty) Read([]byte) (int, error)       { <-t.drained; return 0, io.EOF }
func (t *tty) Write(data []byte) (int, error) { return t.written.Write(data) }
func (t *tty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.size.X, Height: t.size.Y}, nil
}

func TestMain(m *testing.M) {
	// tcell would follow the environment of whoever runs the tests.
	os.Unsetenv("NO_COLOR")
	os.Unsetenv("TCELL_TRUECOLOR")
	os.Setenv("LC_ALL", "C.UTF-8")
	m.Run()
}

// terminfoFor describes the little of xterm that drawing cells takes.
func terminfoFor(caps term.Capabilities) *terminfo.Terminfo {
	info := &terminfo.Terminfo{
		Colors:            256,
		AutoMargin:        true,
		DisableAutoMargin: "\x1b[?7l",
		Clear:             "\x1b[H\x1b[2J",
		HideCursor:        "\x1b[?25l",
		SetCursor:         "\x1b[%i%p1%d;%p2%dH",
		AttrOff:           "\x1b[m",
		Bold:              "\x1b[1m",
		Reverse:           "\x1b[7m",
		SetFg:             "\x1b[38;5;%p1%dm",
		SetBg:             "\x1b[48;5;%p1%dm",
		SetFgBg:           "\x1b[38;5;%p1%d;48;5;%p2%dm",
	}
	if caps.TrueColor {
		info.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
		info.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		info.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	}
	return info
}

// stripes returns a frame in which no two neighbours have the same colour.
func stripes(width, height int) *console.Frame {
	frame := &console.Frame{Width: width, Height: height, Palettes: [][]console.Color{{0x1a1c2c, 0xef7d57, 0x38b764}}}
	for i := range width * height {
		frame.Pixels = append(frame.Pixels, byte((i%width+i/width)%3))
	}
	return frame
}
