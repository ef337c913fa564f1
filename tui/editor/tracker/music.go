package tracker

import (
	"errors"
	"slices"

	"tty8/carts"
	"tty8/tui/editor/document"
)

var errMusicFull = errors.New("the last pattern is in use, so there is no room for another")

// A musicEditor changes a document's patterns. Its cursor's row is a pattern's number.
type musicEditor struct {
	cursor
	doc     *document.Document
	channel int
	typed   typedDigit
}

// A typedDigit may turn out to be the first of two, if nothing else happens in between.
type typedDigit struct {
	waiting                       bool
	digit, row, channel, revision int
}

func newMusicEditor(doc *document.Document) *musicEditor {
	return &musicEditor{cursor: cursor{rows: carts.MaxPatterns}, doc: doc}
}

func (e *musicEditor) pattern() carts.Pattern { return e.doc.Assets().Pattern(e.row) }

// patterns returns a copy of them all, the empty ones included.
func (e *musicEditor) patterns() []carts.Pattern {
	patterns := make([]carts.Pattern, carts.MaxPatterns)
	copy(patterns, e.doc.Assets().Music)
	return patterns
}

func (e *musicEditor) selected() []carts.Pattern {
	from, to := e.span()
	return e.patterns()[from:to]
}

// write puts as many patterns as fit from a row on.
func (e *musicEditor) write(row int, patterns ...carts.Pattern) {
	changes := map[int]carts.Pattern{}
	for i, pattern := range patterns[:min(len(patterns), carts.MaxPatterns-row)] {
		changes[row+i] = pattern
	}
	e.doc.Edit(carts.Patch{Patterns: changes})
}

// change edits each selected pattern.
func (e *musicEditor) change(edit func(*carts.Pattern)) {
	from, _ := e.span()
	patterns := e.selected()
	for i := range patterns {
		edit(&patterns[i])
	}
	e.write(from, patterns...)
}

func (e *musicEditor) setTrack(track carts.Track) {
	e.change(func(p *carts.Pattern) { p.Tracks[e.channel] = track })
}

// enterDigit types a sound's number. Two digits are one step to undo.
func (e *musicEditor) enterDigit(digit int) {
	tens := e.typed.digit
	if number := tens*10 + digit; e.typed == e.typing(tens) && number < carts.MaxSounds {
		e.doc.Continue()
		e.setTrack(carts.TrackOf(number))
		e.typed = typedDigit{}
		return
	}
	e.doc.Break()
	e.setTrack(carts.TrackOf(digit))
	e.typed = e.typing(digit)
}

func (e *musicEditor) typing(digit int) typedDigit {
	return typedDigit{true, digit, e.row, e.channel, e.doc.AssetRevision()}
}

// nudge steps the channel through the sounds. Silence comes before sound 0.
func (e *musicEditor) nudge(by int) {
	e.change(func(p *carts.Pattern) {
		p.Tracks[e.channel] = carts.Track(clamp(int(p.Tracks[e.channel])+by, 0, carts.MaxSounds))
	})
}

func (e *musicEditor) toggle(mark carts.Marks) {
	pattern := e.pattern()
	pattern.Marks ^= mark
	e.write(e.row, pattern)
}

func (e *musicEditor) erase() { e.change(func(p *carts.Pattern) { *p = carts.Pattern{} }) }

// insert puts a pattern at a row, and pushes down those from there on.
func (e *musicEditor) insert(row int, pattern carts.Pattern) error {
	patterns := e.patterns()
	if row >= len(patterns) || patterns[len(patterns)-1] != (carts.Pattern{}) {
		return errMusicFull
	}
	e.write(0, slices.Insert(patterns, row, pattern)...)
	e.jumpTo(row)
	return nil
}

// duplicate plays the pattern's sounds once more after it, within any loop that it ends.
func (e *musicEditor) duplicate() error {
	first, second := e.pattern(), e.pattern()
	first.Marks &= carts.Begin
	second.Marks &^= carts.Begin
	if err := e.insert(e.row+1, second); err != nil {
		return err
	}
	e.write(e.row-1, first)
	return nil
}

// remove takes out the selected patterns, and pulls up those below.
func (e *musicEditor) remove() {
	from, to := e.span()
	e.write(from, append(e.patterns()[to:], make([]carts.Pattern, to-from)...)...)
	e.jumpTo(from)
}

// channelSound returns the sound under the cursor. A silent channel is first given a free one, at
// the speed of the pattern's others so that it keeps time with them.
func (e *musicEditor) channelSound() (int, error) {
	e.deselect()
	cart, pattern := e.doc.Assets(), e.pattern()
	if number, ok := pattern.Tracks[e.channel].Sound(); ok {
		return number, nil
	}
	beside, accompanied := slices.Max(pattern.Tracks[:]).Sound()
	number, err := freeSound(cart, beside+1)
	if err != nil {
		return 0, err
	}
	if accompanied {
		e.doc.Edit(carts.Patch{Sounds: map[int]carts.Sound{number: {Speed: cart.Sound(beside).Speed}}})
	}
	e.setTrack(carts.TrackOf(number))
	return number, nil
}
