package people

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"tty8/console"
	"tty8/console/party"
	"tty8/tui/widget"
)

const maxTitleBytes = 24

// A Summary is a few rows that say who is here, and list the games that one key enters.
type Summary struct {
	Name     string // the person's own
	Roster   party.Roster
	Enter    func(party.Ticket)
	OpenPage func()
}

// Commands returns the keys: P for the page, and then each game's number.
func (s Summary) Commands() []widget.Button {
	commands := []widget.Button{{Key: "P", Label: "party, nickname", Do: s.OpenPage}}
	for _, game := range s.Roster.Games {
		if game.Number != 0 {
			label := fmt.Sprintf("%-5s", strings.ToLower(verb(game.Ticket)))
			commands = append(commands, widget.Button{Key: strconv.Itoa(game.Number), Label: label, Do: func() { s.Enter(game.Ticket) }})
		}
	}
	return commands
}

// Rows returns how many rows it would like.
func (s Summary) Rows() int { return len(s.peopleLines()) + len(s.Commands()) - 1 }

// Draw shows the people, and as many games as fit.
func (s Summary) Draw(c widget.Canvas, pointer *widget.Pointer) {
	c.Fill(widget.Surface)
	size, commands, lines := c.Size(), s.Commands(), s.peopleLines()
	page := commands[0]
	if hidden := len(s.Roster.Games) - min(size.Y-len(lines), len(commands)-1); hidden > 0 {
		page.Label = fmt.Sprintf("%d more", hidden)
	} else if lines[0].Width()+page.Width() > size.X {
		page.Label = "party"
	}
	c.Part(0, 0, size.X-page.Width(), 1).Print(lines[0], widget.Surface)
	c.Part(0, 1, size.X, size.Y).PrintLines(lines[1:], widget.Surface)
	corner := widget.Strip{Row: c.Row(0), Pointer: pointer, X: max(size.X-page.Width(), 0)}
	corner.Button(page, widget.Faint, widget.Surface)
	for i, command := range commands[1:] {
		row := widget.Strip{Row: c.Row(len(lines) + i), Pointer: pointer}
		row.Button(command, widget.Warning, widget.Surface)
		row.Row.Part(row.X, 0, size.X, 1).Print(gameLine(s.Roster.Games[i]), widget.Surface)
		pointer.Click(row.Row.Area, command.Do)
	}
}

func (s Summary) peopleLines() []widget.Line {
	line := func(label, text string) widget.Line {
		return widget.Line{{Text: label, Color: widget.Faint}, {Text: text, Color: widget.Text}}
	}
	mates, rest := names(s.Roster, s.Name)
	lines := []widget.Line{line(" You are ", s.Name)}
	if len(mates) > 1 {
		lines[0] = line(" Your party: ", strings.Join(mates, ", "))
	}
	if len(rest) > 0 {
		lines = append(lines, line(fmt.Sprintf(" Also here (%d): ", len(rest)), strings.Join(rest, ", ")))
	}
	return lines
}

// names returns the people in the party, starting with own, and the rest.
func names(roster party.Roster, own string) (mates, rest []string) {
	mates = []string{own}
	for _, other := range roster.Others {
		name := other.Name
		switch other.Doing {
		case party.Playing:
			name += " (playing)"
		case party.Editing:
			name += " (editing)"
		}
		if other.InParty {
			mates = append(mates, name)
		} else {
			rest = append(rest, name)
		}
	}
	return mates, rest
}

func gameLine(game party.Game) widget.Line {
	who := strings.Join(game.Players, ", ")
	if game.Watchers > 0 {
		who += fmt.Sprintf(", %d watching", game.Watchers)
	}
	return widget.Line{{Text: title(game), Color: widget.Accent}, {Text: "  " + who, Color: widget.Text}}
}

func title(game party.Game) string {
	title, _ := game.Cart.Credits()
	return console.Shorten(cmp.Or(title, game.Cart.Name), maxTitleBytes)
}

func verb(ticket party.Ticket) string {
	if ticket.Plays {
		return "Join"
	}
	return "Watch"
}
