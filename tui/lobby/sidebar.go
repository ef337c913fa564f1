package lobby

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/tui/widget"
)

const (
	logoRows    = 4
	detailsRows = 7
	// shortPublisher is how many characters of a publisher the list shows. The details have them all.
	shortPublisher = 8
	// The least heights that have room for each.
	detailsHeight, logoHeight, gapHeight = 14, 20, 30
)

// drawSidebar shows the logo, the search, the list, and what is known of the selected cart.
func (l *Lobby) drawSidebar(c widget.Canvas) {
	c.Fill(widget.Surface)
	size := c.Size()
	top, bottom := 0, size.Y
	if size.Y >= logoHeight {
		drawLogo(c.Part(2, 1, size.X-2, logoRows))
		top = logoRows + 1
	}
	if size.Y >= detailsHeight {
		bottom -= detailsRows
		l.drawDetails(c.Part(1, bottom, size.X-2, detailsRows))
	}
	if size.Y >= gapHeight {
		top++
	}
	search := c.Part(2, top, size.X-4, 1)
	search.Print(widget.Plain(" / ", widget.Accent), widget.Backdrop)
	l.list.query.Draw(search.Part(3, 0, size.X, 1), widget.Backdrop, l.searching)
	l.pointer.Click(search.Area, l.askQuery)
	l.drawList(c.Part(0, top+1, size.X, max(bottom-top-1, 0)))
}

// drawLogo draws the name in half blocks. A digit in it picks a colour.
func drawLogo(c widget.Canvas) {
	colors := []tcell.Color{widget.Danger, widget.Warning, tcell.NewHexColor(0x87d75f), widget.Accent}
	pixels := [2 * logoRows]string{
		" 00    11           3333 ",
		"00000 11111 22  22 33  33",
		" 00    11   22  22  3333 ",
		" 00    11   22  22 33  33",
		"  000   111  22222  3333 ",
		"                22       ",
		"             2222        ",
		"                         ",
	}
	color := func(x, y int) tcell.Color {
		if pixels[y][x] == ' ' {
			return widget.Surface
		}
		return colors[pixels[y][x]-'0']
	}
	for y := range logoRows {
		for x := range pixels[0] {
			if upper, lower := color(x, 2*y), color(x, 2*y+1); upper == lower {
				c.Part(x, y, 1, 1).Fill(upper)
			} else {
				c.Put(x, y, "▀", tcell.StyleDefault.Foreground(upper).Background(lower))
			}
		}
	}
}

func (l *Lobby) drawList(c widget.Canvas) {
	size := c.Size()
	if len(l.list.matches) == 0 {
		c.Row(1).Print(widget.Plain("  Nothing matches", widget.Faint), widget.Surface)
		return
	}
	for y, row := range l.list.visible(size.Y) {
		if row.match < 0 {
			c.Row(y).Print(widget.Plain("  "+row.label, widget.Warning), widget.Surface)
		} else {
			l.drawMatch(c.Row(y), row.match)
		}
	}
	c.ScrollBar(l.list.top, len(l.list.rows))
}

// drawMatch shows a cart's title, and its publisher, author or file beside that.
func (l *Lobby) drawMatch(c widget.Canvas, match int) {
	item, marker, background := l.list.matches[match], "   ", widget.Surface
	if match == l.list.selected {
		marker, background = " > ", widget.Selection
	}
	title := widget.Line{{Text: marker, Color: widget.Accent}, {Text: item.Title, Color: widget.Text}}
	aside := widget.Plain("  "+item.Author, widget.Faint)
	if item.Author == "" && !strings.HasPrefix(item.File, item.Title+".") { // carts from one starter share a title
		aside[0].Text += item.File
	}
	if item.Publisher != "" {
		aside = widget.Plain(fmt.Sprintf("  %.*s", shortPublisher, item.Publisher), widget.Warning)
	}
	if item.Problem != nil {
		aside = widget.Plain("  unreadable", widget.Danger)
	}
	c.Fill(background)
	width := c.Size().X - 2
	split := max(width-aside.Width(), min(title.Width(), width))
	if item.Publisher != "" { // A long title must not take its place.
		split = max(width-aside.Width(), 0)
	}
	c.Part(0, 0, split, 1).Print(title, background)
	if width-split >= min(aside.Width(), 6) {
		c.Part(split, 0, width-split, 1).Print(aside, background)
	}
	l.pointer.Click(c.Area, func() { l.clickMatch(match) })
}

func (l *Lobby) drawDetails(c widget.Canvas) {
	item, ok := l.list.current()
	if !ok {
		return
	}
	width := c.Size().X
	place := fmt.Sprintf(" %d/%d ", l.list.selected+1, len(l.list.matches))
	title := widget.Plain(" "+item.Title, widget.Accent)
	if item.Author != "" {
		title = append(title, widget.Span{Text: " by " + item.Author, Color: widget.Faint})
	}
	lines := []widget.Line{
		{{Text: " " + strings.Repeat("─", max(width-len(place)-1, 0)), Color: widget.Selection}, {Text: place, Color: widget.Faint}},
		title,
		{{Text: " " + strings.TrimPrefix(item.Machine+" · "+item.File, " · "), Color: widget.Faint}},
	}
	if item.Publisher != "" { // in a colour that no text of a cart has
		lines = append(lines, widget.Plain(" published by "+item.Publisher, widget.Warning))
	}
	lines = append(lines, paragraph(item.About, widget.Text, width-2, detailsRows-len(lines))...)
	c.PrintLines(lines, widget.Surface)
}
