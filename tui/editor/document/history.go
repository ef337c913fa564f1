package document

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"tty8/carts"
	"tty8/console"
)

// A step is what one undo takes back.
type step struct {
	text       []textEdit
	undo, redo carts.Patch
	from, to   *console.Machine // nil unless the step changed it
	bytes      int              // of memory, roughly
}

type history struct {
	done, undone []*step
	current      *step // takes further changes; nil if the next starts a step
	previous     *step // was current before the last Begin, and may yet be continued
	saved        *step // the last one done when the cart was saved; nil for none
	bytes        int   // of the steps done and undone
	limit        int   // of bytes
}

// open returns the step that a change belongs to.
func (h *history) open() *step {
	if h.current == nil {
		h.dropUndone()
		h.dropOldest()
		h.current, h.previous = &step{}, nil
		h.done = append(h.done, h.current)
	}
	return h.current
}

func (h *history) last() *step {
	if len(h.done) == 0 {
		return nil
	}
	return h.done[len(h.done)-1]
}

// Begin makes the next change start a new step. The editor calls it before each event and action.
func (d *Document) Begin() {
	h := &d.history
	h.previous, h.current = cmp.Or(h.current, h.previous), nil
}

// Continue takes back Begin: the next change joins the last step, as in a stroke or a typed word.
// It does nothing if there has been an undo, a redo, a save or a [Document.Break] since that step.
func (d *Document) Continue() {
	h := &d.history
	h.current = cmp.Or(h.current, h.previous)
}

// Break ends the current step for good.
func (d *Document) Break() { d.history.current, d.history.previous = nil, nil }

// Modified reports whether there are steps between the cart and how it was last saved.
func (d *Document) Modified() bool { return d.history.last() != d.history.saved }

// MarkSaved notes that the cart as it now is has been saved.
func (d *Document) MarkSaved() {
	d.Break()
	d.history.saved = d.history.last()
}

// MarkUnsaved notes that no state in the history is the one in the cart's file.
func (d *Document) MarkUnsaved() { d.history.saved = &step{} }

// Undo takes back the last step, if there is one, and returns where it was.
func (d *Document) Undo() (Place, bool) {
	s := d.shift(&d.history.done, &d.history.undone)
	if s == nil {
		return Place{}, false
	}
	var end Pos
	for _, e := range slices.Backward(s.text) {
		d.splice(e.at, e.new, e.old)
		end = e.at.After(e.old)
	}
	d.apply(s.undo)
	if s.from != nil {
		d.SetMachine(s.from)
	}
	return s.place(end), true
}

// Redo makes the last step that was undone again, if there is one, and returns where it is.
func (d *Document) Redo() (Place, bool) {
	s := d.shift(&d.history.undone, &d.history.done)
	if s == nil {
		return Place{}, false
	}
	var end Pos
	for _, e := range s.text {
		d.splice(e.at, e.old, e.new)
		end = e.at.After(e.new)
	}
	d.apply(s.redo)
	if s.to != nil {
		d.SetMachine(s.to)
	}
	return s.place(end), true
}

func (d *Document) shift(from, to *[]*step) *step {
	if d.Break(); len(*from) == 0 {
		return nil
	}
	s := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, s)
	return s
}

// A Part is one kind of thing in a cart.
type Part uint8

// The parts.
const (
	Code Part = iota
	Cells
	Flags
	Sound
	Music
	Colors
)

// A Place is somewhere in a cart that a pane can show.
type Place struct {
	Part   Part
	Pos    Pos        // in Code
	Spot   carts.Spot // in Cells
	Number int        // of the sprite, sound, pattern or colour
}

// place picks the first thing that the step changed.
func (s *step) place(textEnd Pos) Place {
	switch p := s.redo; {
	case len(s.text) > 0:
		return Place{Part: Code, Pos: textEnd}
	case len(p.Cells) > 0:
		return Place{Part: Cells, Spot: slices.MinFunc(slices.Collect(maps.Keys(p.Cells)), func(a, b carts.Spot) int {
			return cmp.Or(cmp.Compare(a.Surface, b.Surface), readingOrder(a.Point, b.Point))
		})}
	case len(p.Flags) > 0:
		return Place{Part: Flags, Number: least(p.Flags)}
	case len(p.Sounds) > 0:
		return Place{Part: Sound, Number: least(p.Sounds)}
	case len(p.Patterns) > 0:
		return Place{Part: Music, Number: least(p.Patterns)}
	case len(p.Colors) > 0:
		return Place{Part: Colors, Number: least(p.Colors)}
	}
	return Place{Part: Cells, Spot: carts.Spot{Surface: carts.Sheet}} // what no pane shows
}

func readingOrder(a, b image.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

func least[T any](changes map[int]T) int { return slices.Min(slices.Collect(maps.Keys(changes))) }
