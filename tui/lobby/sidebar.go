package lobby

import (
	"github.com/gdamore/tcell/v2"

	"tty8/tui/widget"
)

const (
	logoRows                 = 4
	detailsRows, tallDetails = 5, 7
	// The least heights that have room for the details, and for the logo and tall details.
	detailsHeight, tallHeight = 14, 30
)

// drawSidebar shows the logo, the search, the list, and what is known of the selected cart.
func (l *Lobby) drawSidebar(c widget.Canvas) {
	c.Fill(widget.Surface)
	size := c.Size()
	search, top, details := c.Part(6, 0, size.X-7, 1), 1, 0
	if size.Y >= detailsHeight {
		details = detailsRows
	}
	if size.Y >= tallHeight {
		drawLogo(c.Part(2, 1, size.X-2, logoRows))
		search, top, details = c.Part(1, logoRows+1, size.X-2, 1), logoRows+3, tallDetails
	} else {
		for i, color := range logoColors() {
			c.Part(1+i, 0, 1, 1).Print(widget.Plain("tty8"[i:i+1], color), widget.Surface)
		}
	}
	search.Print(widget.Plain(" / ", widget.Accent), widget.Backdrop)
	l.list.query.Draw(search.Part(3, 0, size.X, 1), widget.Backdrop, l.searching)
	l.pointer.Click(search.Area, l.askQuery)
	l.drawList(c.Part(0, top, size.X, max(size.Y-details-top, 0)))
	l.drawDetails(c.Part(0, size.Y-details, size.X-1, details))
}

func logoColors() []tcell.Color {
	return []tcell.Color{widget.Danger, widget.Warning, tcell.NewHexColor(0x87d75f), widget.Accent}
}

// drawLogo draws the name in half blocks. A digit in it picks a colour.
func drawLogo(c widget.Canvas) {
	colors := logoColors()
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
