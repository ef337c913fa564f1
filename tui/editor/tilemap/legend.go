package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"tty8/carts/annotation"
	"tty8/console"
	"tty8/tui/editor/paint"
	"tty8/tui/editor/pane"
	"tty8/tui/widget"
)

const howToLabel = "Label tiles in the code: -- @map-tile 3 hazard lava"

// A legend holds the tile labels from the code's annotations, and how often the map uses each tile.
type legend struct {
	labels []annotation.Label
	byTile [256]annotation.Label
	counts [256]int
	extent image.Point // of the tiles

	code, assets int // the revisions, plus 1, that these were read from
}

// currentLegend returns the legend, brought up to date.
func (e *editor) currentLegend() *legend {
	l, doc := &e.legend, e.env.Doc
	if revision := doc.CodeRevision() + 1; l.code != revision {
		l.code, l.labels, l.byTile = revision, annotation.Labels(doc.AllCode()), [256]annotation.Label{}
		for _, label := range l.labels {
			l.byTile[label.Tile] = label
		}
	}
	if revision := doc.AssetRevision() + 1; l.assets != revision {
		l.assets, l.counts, l.extent = revision, [256]int{}, image.Point{}
		for _, layer := range e.layers() {
			extent := layer.Extent()
			l.extent = image.Pt(max(l.extent.X, extent.X), max(l.extent.Y, extent.Y))
			for _, tile := range layer.Cells {
				l.counts[tile]++
			}
		}
	}
	return l
}

// roleStyle returns a role's colour, and a mark for those who cannot tell it from another's.
func roleStyle(role annotation.Role) (color console.Color, mark string) {
	switch role {
	case annotation.Solid:
		return 0x5f87ff, "#"
	case annotation.Hazard:
		return 0xff3b3b, "!"
	case annotation.Goal:
		return 0x3bff6e, "G"
	case annotation.Collectible:
		return 0xffe23b, "$"
	case annotation.Door:
		return 0xff8c1a, "D"
	case annotation.Exit:
		return 0xe95fff, "E"
	case annotation.Spawn:
		return 0x3bf2ff, "S"
	}
	return 0xbcbcbc, " "
}

func (e *editor) chooseLabel() {
	l := e.currentLegend()
	if len(l.labels) == 0 {
		e.env.Say(howToLabel)
		return
	}
	choices := make([]pane.Choice, len(l.labels))
	for i, label := range l.labels {
		choices[i] = pane.Choice{
			Label: fmt.Sprint(label.Tile, " ", label), Detail: fmt.Sprint("×", l.counts[label.Tile]),
			Do: func() { e.setBrush(label.Tile) },
		}
	}
	e.env.Choose("Legend", choices)
}

func (e *editor) drawLegend(c widget.Canvas) {
	l := e.currentLegend()
	e.Pointer.Click(c.Row(0).Area, e.chooseLabel)
	c = paint.Heading(c, "Legend", "b")
	if len(l.labels) == 0 {
		paint.DrawNote(c, howToLabel, widget.Faint)
		return
	}
	labels := l.labels
	chosen := slices.IndexFunc(labels, func(label annotation.Label) bool { return label.Tile == e.Board.Value })
	e.rows.Draw(c, &e.Pointer, len(labels), chosen, func(i int) widget.Line {
		label := labels[i]
		color, mark := roleStyle(label.Role)
		line := widget.Line{
			{Text: mark, Color: paint.TerminalColor(color)}, {Text: fmt.Sprintf("%3d ", label.Tile), Color: widget.Text},
			{Text: fmt.Sprintf("×%-3d ", l.counts[label.Tile]), Color: widget.Faint},
		}
		// In a narrow legend the mark stands for the role.
		if label.Role == "" || label.Name == "" || c.Size().X < 32 {
			return append(line, widget.Span{Text: cmp.Or(label.Name, string(label.Role)), Color: paint.TerminalColor(color)})
		}
		return append(line, widget.Span{Text: string(label.Role) + " ", Color: paint.TerminalColor(color)}, widget.Span{Text: label.Name, Color: widget.Text})
	}, func(i int) { e.setBrush(labels[i].Tile) })
}
