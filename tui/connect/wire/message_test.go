package wire

import (
	"bytes"
	"image"
	"testing"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/keys"
	"tty8/tui/term"
)

func TestEventsArriveAsTheyWere(t *testing.T) {
	typed := term.KeyEvent{Key: term.Key{Code: tcell.KeyRune, Rune: '日'}}
	released := term.KeyEvent{Key: term.Key{Code: tcell.KeyLeft, Mod: tcell.ModShift}, Action: term.Release, Exact: true}
	var payload []byte
	for _, event := range []tcell.Event{typed, tcell.NewEventClipboard([]byte("secret")), released, tcell.NewEventMouse(3, 4, tcell.WheelUp, tcell.ModCtrl), tcell.NewEventPaste(true)} {
		payload = AppendEvent(payload, event)
	}
	events, err := ParseEvents(payload)
	if err != nil || len(events) != 4 || bytes.Contains(payload, []byte("secret")) {
		t.Fatalf("got %v, %v", events, err)
	}
	for i, want := range []term.KeyEvent{typed, released} {
		got := events[i].(term.KeyEvent)
		got.Time = want.Time
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	mouse := events[2].(*tcell.EventMouse)
	if image.Pt(mouse.Position()) != image.Pt(3, 4) || mouse.Buttons() != tcell.WheelUp || mouse.Modifiers() != tcell.ModCtrl || !events[3].(*tcell.EventPaste).Start() {
		t.Errorf("got %+v and %+v", mouse, events[3])
	}
}

func TestOnlyPicturesAreFiles(t *testing.T) {
	if _, _, err := ParseFile(File{Cart: "x", Data: []byte("#!/bin/sh\n")}.Append(nil)); err == nil {
		t.Error("a script was taken")
	}
}

// FuzzMessages reads a stream, and parses each payload as every kind that has no fuzzer of its own.
func FuzzMessages(f *testing.F) {
	f.Add(AppendJSON(nil, KindSetup, Setup{Window: Window{Size: image.Pt(80, 24)}, Bindings: []map[string][]string{{"a": {"ctrl+b"}}}}))
	f.Add(Append(nil, KindInput, AppendEvent([]byte("abc"), tcell.NewEventMouse(1, 2, 1, 0))))
	f.Add(Append(nil, KindFileEnd, File{"bro", []byte("GIF89a\x01\x00\x01\x00\x00\x00\x00")}.Append(nil)))
	f.Add([]byte(Greeting + "1\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		ReadGreeting(NewReader(bytes.NewReader(stream)))
		r := NewReader(bytes.NewReader(stream))
		for _, payload, err := r.Next(); err == nil; _, payload, err = r.Next() {
			ParseFile(payload)
			if count, _ := ParseCount(payload); count < 0 {
				t.Fatalf("the count is %d", count)
			}
			if setup, err := ParseJSON[Setup](payload); err == nil {
				keys.ParseBindings(setup.Bindings)
				if size := setup.Window.Size; size.X < 1 || size.X > MaxColumns || size.Y < 1 || size.Y > MaxRows {
					t.Fatalf("the window is %v", size)
				}
			}
			events, _ := ParseEvents(payload)
			for _, event := range events {
				if len(AppendEvent(nil, event)) == 0 {
					t.Fatalf("%+v could not have been sent", event)
				}
			}
		}
	})
}
