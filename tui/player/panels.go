package player

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/console"
	"tty8/tui/widget"
)

const (
	maxPanelWidth = 90
	sourceContext = 2 // lines on each side of the one to blame
)

// menu returns the menu that is open in a state, or nil.
func (p *Player) menu(s state) *widget.Menu {
	restart := widget.MenuItem{Label: "Restart", Shortcut: 'r', Do: p.restart}
	quit := widget.MenuItem{Label: "Quit", Shortcut: 'q', Do: p.quit}
	switch {
	case s.over:
		p.overMenu.Items = []widget.MenuItem{restart, quit}
		return &p.overMenu
	case s.paused:
		sound := widget.MenuItem{Label: "Sound: on", Shortcut: 'm', Do: p.toggleSound}
		if s.muted {
			sound.Label = "Sound: off"
		}
		items := []widget.MenuItem{
			{Label: "Resume", Do: p.resume}, restart, sound,
			{Label: "Picture: " + p.stage.display.Mode.String(), Shortcut: 'p', Do: p.cycleDisplay},
		}
		if !p.game.Terminal.Capabilities().KeyReleases {
			items = append(items, widget.MenuItem{Label: "Held keys: " + p.stage.KeysKind(), Shortcut: 'h', Do: p.stage.SwitchStyle})
		}
		p.pauseMenu.Items = append(items, quit)
		return &p.pauseMenu
	}
	return nil
}

// panel returns what covers the picture in a state, or nil.
func (p *Player) panel(s state, stage widget.Canvas) *widget.Panel {
	menu := p.menu(s)
	if menu == nil {
		return nil
	}
	panel := &widget.Panel{Title: "Paused", Color: widget.Accent, Menu: menu}
	room := panel.Room(stage)
	room.X = min(room.X, maxPanelWidth)
	if s.over {
		panel.Title = "The cart has ended"
	}
	switch {
	case s.failure != nil:
		panel.Title, panel.Color, panel.Body = "Error", widget.Danger, paragraph(s.failure.Error(), widget.Text, room.X)
		if fault, ok := errors.AsType[*console.Fault](s.failure); ok {
			panel.Title, panel.Body = FaultTitle(fault), FaultBody(fault, s.cart, room)
		}
	case s.saveErr != nil:
		panel.Body = paragraph(s.saveErr.Error(), widget.Danger, room.X)
	}
	return panel
}

// FaultTitle says where a fault is.
func FaultTitle(fault *console.Fault) string {
	if fault.Line == 0 {
		return "Error in " + fault.File
	}
	return fmt.Sprintf("Error in %s:%d", fault.File, fault.Line)
}

// FaultBody lays out the message, the source and the traceback. The line to blame comes before
// the end of a long message, and the lines around it before the end of a long traceback.
func FaultBody(fault *console.Fault, cart *carts.Cart, room image.Point) []widget.Line {
	body := firstLines(paragraph(fault.Message, widget.Text, room.X), max(room.Y-2, 1))
	if fault.File == cart.Name {
		context := min(max(room.Y-len(body)-2, 0)/2, sourceContext)
		if source := excerpt(cart.Code, fault.Line, context); source != nil {
			body = slices.Concat(body, []widget.Line{nil}, source)
		}
	}
	if left := room.Y - len(body) - 1; left > 0 && len(fault.Trace) > 0 {
		trace := make([]widget.Line, len(fault.Trace))
		for i, call := range fault.Trace {
			trace[i] = widget.Line{{Text: shortened(call), Color: widget.Faint}}
		}
		body = slices.Concat(body, []widget.Line{nil}, firstLines(trace, left))
	}
	return body
}

// excerpt returns the numbered lines of code within context of the one to blame, if it exists.
func excerpt(code string, blamed, context int) []widget.Line {
	source := strings.Split(strings.TrimSuffix(code, "\n"), "\n")
	if blamed < 1 || blamed > len(source) {
		return nil
	}
	last := min(blamed+context, len(source))
	var lines []widget.Line
	for n := max(blamed-context, 1); n <= last; n++ {
		marker, gutter, color := " ", widget.Faint, widget.Faint
		if n == blamed {
			marker, gutter, color = ">", widget.Danger, widget.Warning
		}
		lines = append(lines, widget.Line{
			{Text: fmt.Sprintf("%s %*d │ ", marker, len(fmt.Sprint(last)), n), Color: gutter},
			{Text: shortened(source[n-1]), Color: color},
		})
	}
	return lines
}

func paragraph(text string, color tcell.Color, width int) []widget.Line {
	var lines []widget.Line
	for _, line := range widget.Wrap(shortened(text), width) {
		lines = append(lines, widget.Line{{Text: line, Color: color}})
	}
	return lines
}

// firstLines keeps n lines, and marks the last of them if there were more.
func firstLines(lines []widget.Line, n int) []widget.Line {
	if len(lines) <= n {
		return lines
	}
	lines[n-1] = append(lines[n-1], widget.Span{Text: " …", Color: widget.Faint})
	return lines[:n]
}
