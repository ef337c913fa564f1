package lobby

import (
	"tty8/carts"
	"tty8/console"
	"tty8/console/scores"
	"tty8/tui/scoreboard"
	"tty8/tui/widget"
)

const leadersRows = 2

// Announce shows the result of a game until the next key.
func (l *Lobby) Announce(result *scores.Result) { l.result = result }

func (l *Lobby) showScores() { l.chooseItem(Scores) }

// readBoard gives the preview its cart's board, if it has one. An error is shown when the board is opened.
func (p *preview) readBoard(config *scores.Config, cart *carts.Cart, machine *console.Machine) {
	if config == nil {
		return
	}
	if game, err := config.Open(p.item, cart, machine); err == nil {
		boards, _ := game.Boards()
		p.board.Store(&boards[0])
	}
}

// drawLeaders shows the top of the previewed cart's board at the bottom of c, and returns the rest of c.
func (l *Lobby) drawLeaders(c widget.Canvas) widget.Canvas {
	size := c.Size()
	if l.preview == nil || l.preview.board.Load() == nil || size.Y < 4*leadersRows {
		return c
	}
	leaders := scoreboard.Leaders(*l.preview.board.Load(), l.config.Scores.Person, size.X-2)
	if len(leaders) == 0 {
		leaders = widget.Plain("No scores yet. Be the first!", widget.Text)
	}
	strip := c.Part(0, size.Y-leadersRows, size.X, leadersRows)
	strip.Fill(widget.Backdrop)
	hint := command("S", "scores and their runs", nil).Caption(widget.Faint)
	for y, line := range []widget.Line{leaders, hint} {
		strip.Row(y).Centre(line.Width(), 1).Print(line, widget.Backdrop)
	}
	l.pointer.Click(strip.Area, l.showScores)
	return c.Part(0, 0, size.X, size.Y-leadersRows)
}
