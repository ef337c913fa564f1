package term

import (
	"encoding/base64"
	"image"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// maxKeysDown bounds the keys that are tracked as held.
const maxKeysDown = 32

// A decoder turns input tokens into events, and keeps track of the keys that are down.
//
// It has tcell name the keys and read the mouse, but gives it only whole sequences of known
// forms, one at a time: tcell would take a release for a press, and a reply for typing.
type decoder struct {
	mode     KeyMode
	releases bool // the terminal is reporting them
	down     []heldKey
	system   systemKeys    // for when it is not
	events   []tcell.Event // decoded, and not yet delivered

	parser tcell.InputProcessor
	parsed chan tcell.Event
}

// A keyID tells one key of the keyboard from the others, whatever it types.
type keyID struct {
	form string
	code int
}

type heldKey struct {
	id  keyID
	key Key
}

func newDecoder() *decoder {
	parsed := make(chan tcell.Event, 1)
	return &decoder{parser: tcell.NewInputProcessor(parsed), parsed: parsed}
}

func (d *decoder) decode(tok token) {
	char, _ := utf8.DecodeRuneInString(tok.text)
	switch tok.kind {
	case typedToken:
		d.tap(typedKey(char))
	case pastedToken:
		d.post(KeyEvent{Key: typedKey(char), Time: time.Now()})
	case altToken:
		d.tap(typedKey(char).with(tcell.ModAlt))
	case sequenceToken:
		d.sequence(tok)
	case stringToken:
		if encoded, ok := strings.CutPrefix(tok.text, "\x1b]52;c;"); ok {
			if data, err := base64.StdEncoding.DecodeString(encoded); err == nil {
				d.post(tcell.NewEventClipboard(data))
			}
		}
	}
}

func (d *decoder) sequence(tok token) {
	if tok.text == pasteStart || tok.text == pasteEnd {
		d.post(tcell.NewEventPaste(tok.text == pasteStart))
		return
	}
	switch seq := parseSequence(tok); seq.form {
	case "I", "O":
		d.focus(seq.form == "I")
	case "<M", "<m":
		if mouse, ok := d.parse(tok.text).(*tcell.EventMouse); ok {
			d.post(mouse)
		}
	case "u", "~", "A", "B", "C", "D", "F", "H", "P", "Q", "S":
		d.kittyKey(seq)
	case "R":
		if seq.param(0) <= 1 { // F3, and not the position of the cursor
			d.kittyKey(seq)
		}
	case "_":
		d.win32Key(seq)
	case "", "Z", "a", "b", "c", "d", "^", "@", "[A", "[B", "[C", "[D", "[E": // SS3, rxvt and Linux
		if seq.form == "" && len(tok.text) > len("\x1bOA") {
			return
		}
		if key, ok := d.name(tok.text); ok {
			d.tap(key)
		}
	}
}

func (d *decoder) focus(gained bool) {
	if !gained {
		d.releaseAll()
	}
	event := &tcell.EventFocus{EventTime: new(tcell.EventTime), Focused: gained}
	event.SetEventNow()
	d.post(event)
}

// parse returns what tcell makes of one whole sequence, or nil.
func (d *decoder) parse(text string) tcell.Event {
	d.parser.ScanUTF8([]byte(text))
	select {
	case event := <-d.parsed:
		return event
	default:
		return nil
	}
}

// name returns the key that tcell knows by a sequence.
func (d *decoder) name(text string) (Key, bool) {
	event, ok := d.parse(text).(*tcell.EventKey)
	if !ok {
		return Key{}, false
	}
	return keyOf(event), true
}

// resize sets the bounds of the mouse.
func (d *decoder) resize(window image.Point) {
	d.parser.SetSize(window.X, window.Y)
	<-d.parsed // SetSize posts a resize event.
}

// setReleases notes whether releases are reported from here on.
func (d *decoder) setReleases(on bool) {
	if on != d.releases {
		d.releaseAll()
	}
	d.releases = on
}

// tap reports a key whose release the terminal will not.
func (d *decoder) tap(key Key) {
	if d.mode == GameKeys {
		key.Rune = Latin(key.Rune)
	}
	switch {
	case d.releases:
		d.postKey(key, Press)
		d.postKey(key, Release)
	case d.mode == GameKeys:
		d.postKeys(d.system.press(key, time.Now()))
	default:
		d.post(KeyEvent{Key: key, Time: time.Now()})
	}
}

// press reports a key going down, or repeating if it is down already.
func (d *decoder) press(id keyID, key Key) {
	if !d.releases {
		d.tap(key)
		return
	}
	if i := d.find(id); i >= 0 {
		d.postKey(d.down[i].key, Repeat)
		return
	}
	if len(d.down) == maxKeysDown {
		d.release(d.down[0].id)
	}
	d.down = append(d.down, heldKey{id, key})
	d.postKey(key, Press)
}

// release ignores a key that was not seen going down, such as the Enter that started the program.
func (d *decoder) release(id keyID) {
	if i := d.find(id); i >= 0 {
		d.postKey(d.down[i].key, Release)
		d.down = slices.Delete(d.down, i, i+1)
	}
}

func (d *decoder) releaseAll() {
	d.postKeys(d.system.releaseAll(time.Now()))
	for len(d.down) > 0 {
		d.release(d.down[0].id)
	}
}

func (d *decoder) find(id keyID) int {
	return slices.IndexFunc(d.down, func(held heldKey) bool { return held.id == id })
}

func (d *decoder) postKey(key Key, action Action) { d.post(KeyEvent{key, action, time.Now(), true}) }

func (d *decoder) postKeys(events []KeyEvent) {
	for _, event := range events {
		d.post(event)
	}
}

func (d *decoder) post(event tcell.Event) { d.events = append(d.events, event) }
