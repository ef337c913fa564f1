package replay

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tty8/console"
)

// maxKeys bounds the keys held at once, and with it the memory that each line can cost.
const maxKeys = 64

// ReadScript reads a script or a recording. Its errors begin with name and the line.
func ReadScript(name string, data []byte) (*Script, error) { return read(name, data, false) }

func read(name string, data []byte, isJournal bool) (*Script, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r := reader{script: &Script{}, isJournal: isJournal}
	number := 0
	for text := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		number++
		text, _, _ = strings.Cut(text, "#")
		if l := (&line{words: strings.Fields(text)}); len(l.words) > 0 {
			r.read(l)
			if l.err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, number, l.err)
			}
		}
	}
	slices.SortStableFunc(r.script.restarts, func(a, b restart) int { return cmp.Compare(a.tick, b.tick) })
	if err := r.buildChanges(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r.script, nil
}

type reader struct {
	script    *Script
	edges     []edge
	isJournal bool
}

// An edge is a control's press (+1) or release (-1), or with no step a new state of the mouse.
type edge struct {
	tick, step int
	control    control
	mouse      console.Mouse
}

func (r *reader) read(l *line) {
	s := r.script
	switch {
	case l.accept("format"):
		if version := l.count("a version"); version > Version {
			l.fail("this is recording format %d, which needs a newer tty8", version)
		}
		s.IsRecording = true
	case l.accept("seed"):
		s.Seed = l.number("a seed")
	case l.accept("began"):
		s.Began = l.time()
	case l.accept("ticks"):
		s.Ticks = l.count("a number of ticks")
	case l.accept("save"):
		r.readSave(l)
	case r.isJournal && l.accept("nosave"):
		r.setSave(l.escaped("a save's id"), nil)
	case r.isJournal && l.accept("check"):
		r.readCheckpoint(l)
	case l.accept("restart"):
		s.restarts = append(s.restarts, restart{l.count("a tick"), l.number("a seed")})
	case l.accept("menu"):
		s.press(l.count("a tick"), console.MenuPress{Item: l.count("an item"), Button: l.button(l.next("a button"))})
	case l.accept("mouse"):
		r.edges = append(r.edges, edge{tick: l.count("a tick"), mouse: l.mouse()})
	case l.accept("key"):
		start, end := l.span()
		r.hold(control{key: l.escaped("a key's name")}, start, end)
	case l.accept("player"):
		player := l.count("a player")
		if player < 1 || player > console.Players {
			l.fail("players are numbered 1 to %d", console.Players)
		}
		r.readButtons(l, player-1)
	default:
		r.readButtons(l, 0)
	}
	if len(l.words) > 0 {
		l.fail("%.20q is one word too many", l.words[0])
	}
}

func (r *reader) readSave(l *line) {
	id := l.escaped("a save's id")
	data, err := hex.DecodeString(l.next("the save's data"))
	if err != nil {
		l.fail("the save's data is not hexadecimal")
	}
	r.setSave(id, data)
}

func (r *reader) setSave(id string, data []byte) {
	if r.script.Saves == nil {
		r.script.Saves = map[string][]byte{}
	}
	r.script.Saves[id] = data
}

func (r *reader) readButtons(l *line, player int) {
	start, end := l.span()
	list := l.next(`buttons, as in "0 60 right+a"`) + " " + strings.Join(l.words, " ")
	l.words = nil
	for name := range strings.SplitSeq(list, "+") {
		r.hold(control{player: player, button: l.button(strings.TrimSpace(name))}, start, end)
	}
}

func (r *reader) hold(c control, start, end int) {
	r.edges = append(r.edges, edge{tick: start, step: +1, control: c}, edge{tick: end, step: -1, control: c})
}

// buildChanges turns edges into changes. It counts the lines that hold each control, as they may overlap.
func (r *reader) buildChanges() error {
	slices.SortStableFunc(r.edges, func(a, b edge) int { return cmp.Compare(a.tick, b.tick) })
	var input console.Input
	holders := map[control]int{}
	for _, e := range r.edges {
		holders[e.control] += e.step
		switch c, held := e.control, holders[e.control] > 0; {
		case e.step == 0:
			input.Mouse = e.mouse
		case c.key != "":
			input.Keys = withKey(input.Keys, c.key, held)
			if len(input.Keys) > maxKeys {
				return fmt.Errorf("more than %d keys are held at tick %d", maxKeys, e.tick)
			}
		case held:
			input.Pads[c.player] |= c.button
		default:
			input.Pads[c.player] &^= c.button
		}
		r.script.changes = append(r.script.changes, change{e.tick, input})
	}
	return nil
}

// withKey returns sorted keys with or without one, leaving the slice that it was given alone.
func withKey(keys []string, key string, held bool) []string {
	switch i, found := slices.BinarySearch(keys, key); {
	case held && !found:
		return slices.Concat(keys[:i], []string{key}, keys[i:])
	case found && !held:
		return slices.Concat(keys[:i], keys[i+1:])
	}
	return keys
}

// A line is the words that remain to be parsed, and the first error so far.
type line struct {
	words []string
	err   error
}

func (l *line) fail(format string, args ...any) { l.err = cmp.Or(l.err, fmt.Errorf(format, args...)) }

func (l *line) accept(keyword string) bool {
	found := len(l.words) > 0 && strings.EqualFold(l.words[0], keyword)
	if found {
		l.words = l.words[1:]
	}
	return found
}

func (l *line) next(what string) string {
	if len(l.words) == 0 {
		l.fail("the line ends without %s", what)
		return ""
	}
	word := l.words[0]
	l.words = l.words[1:]
	return word
}

func (l *line) number(what string) int64 {
	word := l.next(what)
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		l.fail("%.20q is not %s: use a whole number", word, what)
	}
	return n
}

func (l *line) count(what string) int {
	n := l.number(what)
	if n < 0 {
		l.fail("%s cannot be negative", what)
	}
	return int(n)
}

func (l *line) span() (start, end int) {
	start, end = l.count("a tick"), l.count("an end tick")
	if end < start {
		l.fail("the end, %d, is before the start, %d", end, start)
	}
	return start, end
}

func (l *line) escaped(what string) string {
	word := l.next(what)
	text, err := url.PathUnescape(word)
	if err != nil {
		l.fail("%.20q is not %s: write %% as %%25", word, what)
	}
	return text
}

func (l *line) button(name string) console.Buttons {
	button, ok := console.ButtonNamed(strings.ToLower(name))
	if !ok {
		l.fail("%.20q is not a button: use left, right, up, down, a, b, x or y, joined by +", name)
	}
	return button
}

func (l *line) time() time.Time {
	word := l.next("a date and time")
	t, err := time.Parse(time.RFC3339, strings.ToUpper(word))
	if err != nil {
		l.fail("%.40q is not a date and time such as 2025-01-01T12:00:00Z", word)
	}
	return t
}

func (l *line) mouse() console.Mouse {
	if l.accept("away") {
		return console.Mouse{}
	}
	m := console.Mouse{Present: true, X: int(l.number("an x")), Y: int(l.number("a y"))}
	m.Left, m.Middle, m.Right = l.accept("left"), l.accept("middle"), l.accept("right")
	if l.accept("wheel") {
		m.Wheel = int(l.number("the wheel's turn"))
	}
	return m
}
