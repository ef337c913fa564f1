package wire

import (
	"math"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/term"
)

// An event starts with one of these, or else is a character that was typed or pasted.
const (
	keyTag = iota
	mouseTag
	pasteTag
	focusTag
)

// AppendEvent appends a key, the mouse, an end of a paste or a change of focus. It appends nothing for any
// other event, such as the contents of the clipboard.
func AppendEvent(out []byte, event tcell.Event) []byte {
	switch e := event.(type) {
	case term.KeyEvent:
		switch {
		case !validKey(e.Key):
		case e.Code == tcell.KeyRune && e.Mod == 0 && e.Action == term.Press && !e.Exact:
			return appendInts(out, int(e.Rune))
		default:
			return appendInts(out, keyTag, int(e.Code), int(e.Rune), int(e.Mod), int(e.Action), bit(e.Exact))
		}
	case *tcell.EventMouse:
		x, y := e.Position()
		return appendInts(out, mouseTag, min(max(x, 0), MaxColumns), min(max(y, 0), MaxRows), int(e.Buttons()), int(e.Modifiers()))
	case *tcell.EventPaste:
		return appendInts(out, pasteTag, bit(e.Start()))
	case *tcell.EventFocus:
		return appendInts(out, focusTag, bit(e.Focused))
	}
	return out
}

// validKey is false for a control code that poses as a character, which no terminal gives.
func validKey(k term.Key) bool {
	return utf8.ValidRune(k.Rune) && (k.Code != tcell.KeyRune || k.Rune >= ' ' && k.Rune != unicode.MaxASCII)
}

// ParseEvents returns the events in a payload, as if they had just happened.
func ParseEvents(payload []byte) (events []tcell.Event, err error) {
	p := parser{rest: payload}
	for len(p.rest) > 0 {
		events = append(events, p.event())
	}
	if p.failed {
		return nil, ErrMalformed
	}
	return events, nil
}

func (p *parser) event() tcell.Event {
	key := term.KeyEvent{Time: time.Now()}
	switch tag := p.int(unicode.MaxRune); tag {
	case mouseTag:
		return tcell.NewEventMouse(p.int(MaxColumns), p.int(MaxRows), tcell.ButtonMask(p.int(math.MaxInt16)), tcell.ModMask(p.int(math.MaxInt16)))
	case pasteTag:
		return tcell.NewEventPaste(p.bool())
	case focusTag:
		focus := &tcell.EventFocus{EventTime: new(tcell.EventTime), Focused: p.bool()}
		focus.SetEventNow()
		return focus
	case keyTag:
		key.Key = term.Key{Code: tcell.Key(p.int(math.MaxInt16)), Rune: rune(p.int(unicode.MaxRune)), Mod: tcell.ModMask(p.int(math.MaxInt16))}
		key.Action, key.Exact = term.Action(p.int(int(term.Release))), p.bool()
	default:
		key.Key = term.Key{Code: tcell.KeyRune, Rune: rune(tag)}
	}
	p.require(validKey(key.Key))
	return key
}
