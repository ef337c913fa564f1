package cells

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"tty8/console"
)

// settledPrice is the error that a byte is worth in a cell that has stopped changing.
const settledPrice = 1000

// settleFrames is how long a cell's pixels must stay the same before it is fitted at the settled price.
const settleFrames = 6

// A scaler draws frames at any size in their own colours. It fits a cell only when the pixels under it
// change, and once more when they have stopped, and redraws it only if that is worth the bytes.
type scaler struct {
	grid      Grid
	unsettled bool // some cell is still to be fitted once more

	at           Placement
	aligned      bool // each pixel has whole dots
	across, down []span
	states       []cellState
	last         console.Frame // without its text
	changed      []byte        // not zero for each column of pixels that differs under one row of cells
	fitter       fitter
}

type cellState struct {
	look look
	wait uint8 // frames until it is fitted once more; 0 if it will not be
}

// update brings the grid up to date with a frame.
func (s *scaler) update(frame *console.Frame, at Placement, saveBytes, still bool) {
	fresh := at != s.at || frame.Width != s.last.Width || frame.Height != s.last.Height
	if fresh {
		s.reset(frame, at)
	}
	bytePrice := s.bytePrice(frame)
	if !saveBytes {
		bytePrice /= 4
	}
	s.unsettled = false
	p := pen{colors: [2]console.Color{noColor, noColor}}
	for y := range s.down {
		s.updateRow(frame, y, &p, bytePrice, fresh || s.recolored(frame, &s.down[y]), still)
	}
	picture := *frame
	picture.Text = nil
	s.last.CopyFrom(&picture)
}

// bytePrice returns the error that a byte is worth on a remote link. It is as high as it can be
// while the picture stays as true as one of blended colours; BenchmarkScaler compares them.
func (s *scaler) bytePrice(frame *console.Frame) int32 {
	switch pixelsPerCell := len(frame.Pixels) / len(s.states); {
	case s.aligned:
		return 14_000
	case pixelsPerCell < 12:
		return 8_000
	}
	return 5_000
}

func (s *scaler) reset(frame *console.Frame, at Placement) {
	s.at = at
	s.across, s.down = spansOf(image.Pt(frame.Width, frame.Height), at)
	s.grid.Reset(at.Area.Size(), black)
	s.states, s.changed = resized(s.states, len(s.grid.Cells)), resized(s.changed, frame.Width)
	s.fitter.setTiling(at.Tiling)
	// Mixing would only blur pixels that lie on whole dots, or that are nearly as large as half blocks.
	s.aligned = at.dots.X%frame.Width == 0 && at.dots.Y%frame.Height == 0
	s.fitter.mixes = !s.aligned && 2*len(frame.Pixels) > 7*len(s.states)
}

// updateRow fits the cells of a row that need it, or all of them anew.
func (s *scaler) updateRow(frame *console.Frame, y int, p *pen, bytePrice int32, anew, still bool) {
	down, f := &s.down[y], &s.fitter
	moved := !anew && s.findChanges(frame, down)
	cells, states := s.grid.Row(y), s.states[y*len(s.across):][:len(s.across)]
	drawn := -2 // the last column that was
	for x := range states {
		state, across := &states[x], &s.across[x]
		old, price := &state.look, bytePrice
		switch changed := moved && anySet(s.changed[across.first:][:len(across.samples)]); {
		case anew, changed && still:
			old, state.wait, price = nil, 0, settledPrice
		case changed:
			state.wait = settleFrames
		case state.wait == 0:
			continue
		case state.wait > 1:
			state.wait--
			s.unsettled = true
			continue
		default:
			state.wait, price = 0, settledPrice
		}

		f.patches = appendPatches(f.patches[:0], frame, across, down)
		next := flatLook(f.patches[0].color) // Plain ground is always exact, so nothing leaves a trail.
		if len(f.patches) == 1 {
			state.wait = 0
		} else {
			f.patches, p.here = weighDetails(f.patches, frame, across, down), drawn == x-1
			next = f.fit(old, p, price)
		}
		s.unsettled = s.unsettled || state.wait > 0
		if anew || next != state.look {
			state.look, cells[x], drawn = next, next.colored(next.ink, next.paper), x
			p.draw(next)
		}
	}
}

// recolored reports whether the palette of any row of a span has changed.
func (s *scaler) recolored(frame *console.Frame, down *span) bool {
	for i := range down.samples {
		if !slices.Equal(frame.Palette(down.first+i), s.last.Palette(down.first+i)) {
			return true
		}
	}
	return false
}

// findChanges marks the columns in which a span's rows differ from the last frame's, and reports whether any do.
func (s *scaler) findChanges(frame *console.Frame, down *span) (found bool) {
	clear(s.changed)
	for i := range down.samples {
		start := (down.first + i) * frame.Width
		row, before := frame.Pixels[start:][:len(s.changed)], s.last.Pixels[start:][:len(s.changed)]
		if bytes.Equal(row, before) {
			continue
		}
		found = true
		x := 0
		for ; x+8 <= len(row); x += 8 {
			word := binary.NativeEndian
			word.PutUint64(s.changed[x:], word.Uint64(s.changed[x:])|(word.Uint64(row[x:])^word.Uint64(before[x:])))
		}
		for ; x < len(row); x++ {
			s.changed[x] |= row[x] ^ before[x]
		}
	}
	return found
}

func anySet(marks []byte) bool {
	var all byte
	for _, mark := range marks {
		all |= mark
	}
	return all != 0
}
