package tracker

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/tui/widget"
)

const (
	axisWidth      = 3
	graphMinWidth  = axisWidth + carts.MaxNotes
	graphMinHeight = 6
	widestBar      = 6
)

// A graph has a bar for each note, as high as its pitch.
type graph struct {
	scale
	barWidth int
}

// at returns the note and the graph's row at a point, counted from the top left of the bars.
func (g graph) at(p image.Point) (note, row int) {
	return clamp(p.X/g.barWidth, 0, carts.MaxNotes-1), clamp(g.rows-1-p.Y, 0, g.rows-1)
}

func (v *soundView) drawGraph(c widget.Canvas) {
	size := c.Size()
	g := graph{scale{clamp(size.Y-1, 1, pitches)}, clamp((size.X-axisWidth)/carts.MaxNotes, 1, widestBar)}
	heading := v.strip(c, widget.Backdrop)
	heading.gap(axisWidth)
	heading.button("G", "pitch", v.toggleGraph)
	if v.graphOnly {
		texts, colors := v.noteFields(v.edit.sound(), v.edit.row)
		for f, text := range texts {
			v.field(heading, text, colors[f], field(f) == v.edit.field)
			heading.gap(1)
		}
	}
	heading.textIfFits("drag to draw", widget.Faint)
	heading.textIfFits(", right button erases", widget.Faint)

	for pitch := 0; pitch < pitches; pitch += semitones {
		name := pitchName(pitch)
		v.strip(c.Part(0, g.rows-g.row(pitch), axisWidth, 1), widget.Backdrop).text(name[:1]+name[2:], widget.Faint)
	}
	bars := c.Part(axisWidth, 1, g.barWidth*carts.MaxNotes, g.rows)
	playheads := v.playback.playheads(v.edit.number)
	for i := range carts.MaxNotes {
		v.drawBar(bars.Part(i*g.barWidth, 0, g.barWidth, g.rows), g, i, slices.Contains(playheads[:], i))
	}
	v.pointer.Add(v.graphTarget(bars.Area, g))
}

func (v *soundView) drawBar(c widget.Canvas, g graph, i int, heard bool) {
	e := v.edit
	note, eighths := e.note(i), 0
	if !isRest(note) {
		eighths = g.eighths(int(note.Pitch))
	}
	color, background := noteColor(note), widget.Backdrop
	switch {
	case heard:
		color, background = widget.Text, playheadColor
	case i == e.row || e.selects(i):
		background = widget.Selection
	case i < e.length():
		background = widget.Surface
	}
	style := tcell.StyleDefault.Background(background)
	for row := range g.rows {
		for x := range g.barWidth {
			char, ink := barBlock(eighths-8*row), color
			if x > 0 && x == g.barWidth-1 {
				char = " " // between bars
			}
			if char == " " && x == 0 && i%notesPerBeat == 0 && g.pitch(row)%semitones == 0 {
				char, ink = "·", dimColor
			}
			c.Put(x, g.rows-1-row, char, style.Foreground(ink))
		}
	}
}

// graphTarget draws a stroke as one step, without gaps however fast the mouse goes.
func (v *soundView) graphTarget(area image.Rectangle, g graph) widget.Target {
	e := v.edit
	var lastNote, lastRow int
	plot := func(note, row int) {
		e.jumpTo(note)
		if v.pointer.RightDown() {
			e.erase()
		} else {
			e.setPitch(note, g.pitch(row))
		}
	}
	return widget.Target{
		Area: area,
		Press: func(at image.Point) {
			e.doc.Break()
			lastNote, lastRow = g.at(at.Sub(area.Min))
			plot(lastNote, lastRow)
			v.afterEdit(lastNote, nil)
		},
		Drag: func(at image.Point) {
			note, row := g.at(at.Sub(area.Min))
			if note == lastNote && row == lastRow {
				return
			}
			e.doc.Continue()
			steps := max(note-lastNote, lastNote-note, 1)
			for i := 1; i <= steps; i++ {
				plot(lastNote+(note-lastNote)*i/steps, lastRow+(row-lastRow)*i/steps)
			}
			lastNote, lastRow = note, row
			v.afterEdit(note, nil)
		},
		Wheel: func(down int) {
			note, _ := g.at(v.pointer.Position().Sub(area.Min))
			e.jumpTo(note)
			v.afterEdit(note, e.transpose(-down))
		},
	}
}
