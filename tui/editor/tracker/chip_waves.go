package tracker

import (
	"fmt"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"tty8/carts"
	"tty8/carts/chip"
	"tty8/console"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

// A waveView shows one of a chip's waves as a graph, under small pictures of them all.
type waveView struct {
	*chipEditor
	cursor
	number int
}

func newWaveView(e *chipEditor) *waveView {
	return &waveView{chipEditor: e, cursor: cursor{rows: chip.WaveSamples}}
}

func (v *waveView) current() bars {
	return bars{
		chipEditor: v.chipEditor, cursor: &v.cursor, values: slices.Clone(v.song().Waves[v.number][:]),
		store: func(samples []int) { v.change(func(song *chip.Song) { song.Waves[v.number] = chip.Wave(samples) }) },
		color: func(int) tcell.Color { return waveColor(carts.Wave(v.number + 1)) },
		onEdit: func() {
			if !v.playback.playing() {
				v.sound(previewTicks)
			}
		},
	}
}

// sound plays the wave alone.
func (v *waveView) sound(ticks int) {
	song := *v.song()
	song.Sounds[0] = chip.BlankSound()
	steps := &song.Sounds[0].Envelopes[chip.WaveEnvelope].Steps
	for i := range steps {
		steps[i] = v.number
	}
	cart := v.playback.cart(v.soundCode(0, usualOctave*semitones, ticks))
	cart.Apply(v.chip().Patch(cart, &song))
	v.playback.start(oneNote, cart)
}

func (v *waveView) actions() []pane.Action {
	return append([]pane.Action{
		pane.NewAction("Previous wave", func() { v.open(v.number - 1) }, "["),
		pane.NewAction("Next wave", func() { v.open(v.number + 1) }, "]"),
		pane.NewAction("Give the wave a shape…", v.chooseShape, "W", "Enter"),
	}, barActions(v.current)...)
}

func (v *waveView) hints() []widget.StatusItem {
	return []widget.StatusItem{
		widget.KeyHint("0-f ↑↓", "value", 9), widget.KeyHint("W", "shapes", 8), widget.KeyHint("/", "slope", 6),
		widget.KeyHint("M", "select", 3), widget.KeyHint("Tab", "patterns", 7),
	}
}

func (v *waveView) rowCursor() *cursor             { return &v.cursor }
func (v *waveView) lastRow() int                   { return chip.WaveSamples - 1 }
func (v *waveView) moveAcross(by int)              { v.moveTo(v.row+by, false) }
func (v *waveView) typeChar(char byte)             { v.current().enter(char) }
func (v *waveView) paste(text string) (int, error) { return v.current().pasteValues(text) }
func (v *waveView) play(bool)                      { v.sound(console.TickRate) }
func (v *waveView) open(number int)                { v.number = clamp(number, 0, chip.Waves-1) }

func (v *waveView) chooseShape() {
	const half = chip.WaveSamples / 2
	pulse := func(width int) func(int) int { return func(i int) int { return pick(i < width, chip.MaxLevel, 0) } }
	shape := func(name string, sample func(i int) int) pane.Choice {
		return pane.Choice{Label: name, Do: func() {
			b := v.current()
			for i := range b.values {
				b.set(i, sample(i))
			}
			b.commit()
		}}
	}
	v.env.Choose("Shape", []pane.Choice{
		shape("square", pulse(half)),
		shape("pulse", pulse(half/2)),
		shape("thin pulse", pulse(half/4)),
		shape("triangle", func(i int) int { return min(i, chip.WaveSamples-1-i) }),
		shape("saw", func(i int) int { return i / 2 }),
		shape("sine", func(i int) int { return int(math.Round(chip.MaxLevel * (1 + math.Sin(math.Pi*float64(i)/half)) / 2)) }),
		shape("noise", func(int) int { return 0 }),
	})
}

func (v *waveView) draw(bar *strip, c widget.Canvas) {
	v.drawNoDevice(bar)
	size, top := c.Size(), 0
	if size.Y >= rowsForPicker {
		top = v.drawThumbnails(c.Part(0, 0, size.X, size.Y/3))
	}
	s := v.strip(c.Row(top), widget.Surface)
	s.stepper(stepper{" wave", "[", "]", v.number, v.open, nil})
	s.button("W", "shapes", v.chooseShape)
	if v.song().Waves[v.number] == (chip.Wave{}) {
		s.textIfFits("a wave of zeros is noise", widget.Faint)
	}
	v.current().draw(c.Part(1, top+1, size.X-1, size.Y-top-1), true, none, func(int) bool { return false })
}

// drawThumbnails returns the rows that it took, which is none if they do not all fit.
func (v *waveView) drawThumbnails(c widget.Canvas) int {
	const labelWidth, fewestSamples = 4, 4
	size, perRow := c.Size(), chip.Waves/2
	if size.X/perRow < labelWidth+fewestSamples {
		perRow /= 2
	}
	width, rows := size.X/perRow, chip.Waves/perRow
	samples := min(width-labelWidth, chip.WaveSamples/2)
	if rows > size.Y || samples < fewestSamples {
		return 0
	}
	for number, wave := range &v.song().Waves {
		s := v.strip(c.Part(number%perRow*width, number/perRow, width, 1), widget.Backdrop)
		s.gap(1)
		s.cell(fmt.Sprintf("%2d", number), widget.Faint, number == v.number)
		s.gap(1)
		for i := range samples {
			s.text(barBlock(1+wave[i*chip.WaveSamples/samples]/2), pick(wave == chip.Wave{}, dimColor, waveColor(carts.Wave(number+1))))
		}
		s.Pointer.Click(s.Row.Area, func() { v.open(number) })
	}
	return rows
}
