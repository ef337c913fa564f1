// Package doctor shows what a terminal can do, beside a test card that reacts to keys.
package doctor

import (
	_ "embed"
	"fmt"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/tui/player"
	"tty8/tui/term"
	"tty8/tui/widget"
)

//go:embed testcard.lua
var testCard string

// TestCard returns the cart that the doctor's player runs.
func TestCard() *carts.Cart { return &carts.Cart{Name: "testcard.lua", Code: testCard} }

const (
	reportWidth = 36
	keysKept    = 12
)

// A Doctor is a player with a report beside it.
type Doctor struct {
	*player.Player
	terminal *term.Terminal
	device   func() string // the sound device's name
	findings []finding     // as last drawn
	keys     []string      // the latest first
	lastKey  time.Time
}

// New returns a doctor around a player of the [TestCard].
func New(card *player.Player, terminal *term.Terminal, soundDevice func() string) *Doctor {
	return &Doctor{Player: card, terminal: terminal, device: soundDevice}
}

// Handle adds a key to the list, and passes the event on to the player.
func (d *Doctor) Handle(event tcell.Event) (done bool) {
	if key, ok := event.(term.KeyEvent); ok {
		d.keys = append([]string{d.describe(key)}, d.keys[:min(len(d.keys), keysKept)]...)
		d.lastKey = key.Time
	}
	return d.Player.Handle(event)
}

// Forwards reports false, as every key shows in the list.
func (d *Doctor) Forwards(tcell.Event) bool { return false }

func (d *Doctor) describe(key term.KeyEvent) string {
	name := tcell.NewEventKey(key.Code, key.Rune, key.Mod).Name()
	if key.Code == tcell.KeyRune {
		name = strings.Replace(name, fmt.Sprintf("Rune[%c]", key.Rune), fmt.Sprintf("%q", key.Rune), 1)
	}
	action := [...]string{term.Press: "press", term.Repeat: "repeat", term.Release: "release"}[key.Action]
	if gap := key.Time.Sub(d.lastKey); gap < 10*time.Second {
		return fmt.Sprintf("%-13s %-8s%5d ms", name, action, gap.Milliseconds())
	}
	return fmt.Sprintf("%-13s %s", name, action)
}

// Draw puts the report to the right of the card.
func (d *Doctor) Draw(canvas widget.Canvas) {
	size := canvas.Size()
	split := max(size.X-reportWidth, size.X/3)
	d.DrawIn(canvas.Part(0, 0, split, size.Y-1), canvas.Row(size.Y-1))
	d.findings = d.collectFindings(size)

	lines := []widget.Line{heading("This terminal")}
	for _, f := range d.findings {
		lines = append(lines, widget.Line{{Text: fmt.Sprintf(" %-13s", f.topic), Color: widget.Faint}, {Text: f.verdict, Color: f.color}})
	}
	lines = append(lines, nil, heading("Keys (A and B play sounds)"))
	for _, key := range d.keys {
		lines = append(lines, widget.Line{{Text: " " + key, Color: widget.Text}})
	}
	lines = append(lines, make([]widget.Line, size.Y)...)
	report := canvas.Part(split, 0, size.X-split, size.Y-1)
	for y := range report.Size().Y {
		report.Row(y).Print(lines[y], widget.Surface)
	}
}

func heading(text string) widget.Line { return widget.Line{{Text: " " + text, Color: widget.Accent}} }

// Report returns the findings as plain lines, to print on exit.
func (d *Doctor) Report() string {
	var text strings.Builder
	for _, f := range d.findings {
		fmt.Fprintf(&text, "%-13s%s\n", f.topic, widget.Printable(f.verdict))
	}
	return text.String()
}
