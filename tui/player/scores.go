package player

import (
	"image"

	"tty8/console/scores"
	"tty8/tui/scoreboard"
	"tty8/tui/widget"
)

// keeper returns what posts the person's scores, or nil if they are not the host of a game with a board.
func (p *Player) keeper() *scores.Keeper {
	if keeper, ok := p.seat.Room.Runner().(*scores.Keeper); ok && p.seat.IsHost() {
		return keeper
	}
	return nil
}

// connectKeeper has scores posted under the players' names, and shown once they are. Call it before the room runs.
func (p *Player) connectKeeper() {
	keeper, room := p.keeper(), p.seat.Room
	if keeper == nil {
		return
	}
	keeper.OnResult = room.Redraw
	keeper.Players = func() (names []string) {
		for pad, name := range room.State().Players {
			if name != "" || pad == 0 {
				names = append(names, name)
			}
		}
		return names
	}
}

// Score posts the person's best score if it is waiting, and returns the result. It is nil if they have none.
func (p *Player) Score() *scores.Result {
	if keeper := p.keeper(); keeper != nil {
		return keeper.FreshResult()
	}
	return nil
}

func (p *Player) postedScore() *scores.Result {
	if keeper := p.keeper(); keeper != nil {
		return keeper.Result()
	}
	return nil
}

// scoreItems tells the person when their game has reached the board.
func (p *Player) scoreItems() []widget.StatusItem {
	result := p.postedScore()
	if result == nil {
		return nil
	}
	if result.Err != nil {
		return []widget.StatusItem{statusText("score not kept", widget.Danger, savePriority)}
	}
	if index, placed := result.Place(); placed {
		return []widget.StatusItem{statusText("★ "+scores.Ordinal(index), widget.Warning, rolePriority)}
	}
	return nil
}

// scoreBody shows the board of a game that has ended.
func (p *Player) scoreBody(size image.Point) []widget.Line {
	const maxRows = 10
	result := p.Score()
	if result == nil {
		return nil
	}
	table := scoreboard.Table(result.Board, result.Person, size.X)
	body := append(widget.Paragraph("", result.Summary(), widget.Text, size.X), nil)
	return append(body, table[:min(len(table), maxRows)]...)
}
