// Package people shows who else is on a server: a summary for the lobby, and a page on which a
// person enters games, opens their own, chooses a nickname or leaves their party.
package people

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/console/party"
	"tty8/tui/term"
	"tty8/tui/widget"
)

const maxTextWidth = 64

// A ShellCommand is a labelled command to paste into another terminal.
type ShellCommand struct {
	Label    string
	Shortcut rune
	Command  string
}

// Invitations returns the commands that bring others into a member's party, for a server's address as ssh's arguments.
func Invitations(member *party.Member, address string) []ShellCommand {
	codes := member.Codes()
	all := []ShellCommand{
		{"Invite a player", 'i', fmt.Sprintf("ssh -t %s join %s", address, codes.Join)},
		{"Let others watch", 'o', fmt.Sprintf("ssh -t %s watch %s", address, codes.Watch)},
	}
	if codes.Join == "" {
		return all[1:]
	}
	return all
}

// A Page is a panel about a member's party, and everyone else who is here.
type Page struct {
	Member   *party.Member
	Commands func() []ShellCommand // to show, and to copy
	Close    func()

	// The rest may be left out.

	Hosting bool                     // offers to open the member's game
	Enter   func(party.Ticket)       // offers the list of all games and people
	More    func() []widget.MenuItem // follow the commands
	Renamed func()

	copied   string       // waiting to go to the clipboard
	roster   party.Roster // as last drawn, so that a key acts on what the person saw
	menu     widget.Menu
	nickname *nicknameForm // open in the page's place, or nil
	everyone *widget.Menu  // likewise
	note     string
}

// Press handles a key.
func (p *Page) Press(key term.Key) {
	switch {
	case p.nickname != nil:
		p.nickname.press(key)
	case p.everyone != nil && key.Code == tcell.KeyEscape:
		p.everyone = nil
	case p.everyone != nil:
		p.everyone.Items = p.everyoneItems()
		p.everyone.Press(key)
	case key.Code == tcell.KeyEscape:
		p.Close()
	default:
		p.menu.Items = p.items(p.roster)
		p.menu.Press(key)
	}
}

// Panel lays the page out for a canvas, and sends its screen's clipboard any command that has been copied.
func (p *Page) Panel(c widget.Canvas) *widget.Panel {
	if p.copied != "" {
		c.Screen.SetClipboard([]byte(p.copied))
		p.copied = ""
	}
	if p.nickname != nil {
		return p.nickname.panel(c.Size().X - 6)
	}
	p.roster = p.Member.Roster()
	if p.everyone != nil {
		p.everyone.Items = p.everyoneItems()
		return &widget.Panel{Title: "Who is here", Color: widget.Accent, Menu: p.everyone}
	}
	p.menu.Items = p.items(p.roster)
	panel := &widget.Panel{Title: "Party", Color: widget.Accent, Menu: &p.menu}
	panel.Body = p.body(p.roster, panel.BodySize(c))
	return panel
}

// body puts what matters most first, because a short window cuts its end.
func (p *Page) body(roster party.Roster, size image.Point) []widget.Line {
	mates, rest := names(roster, p.Member.Name()+" (you)")
	width := min(size.X, maxTextWidth)
	lines := widget.Paragraph("", "Your party: "+strings.Join(mates, ", "), widget.Text, width)
	lines = append(lines, widget.Plain(p.note, widget.Warning))
	for _, command := range p.Commands() {
		lines = append(lines, widget.Paragraph("", command.Command, widget.Accent, size.X)...)
	}
	if len(rest) > 0 {
		text := fmt.Sprintf("Also here (%d): %s", len(rest), strings.Join(rest, ", "))
		lines = slices.Concat(lines, []widget.Line{nil}, widget.Paragraph("", text, widget.Faint, width))
	}
	return lines
}

func (p *Page) items(roster party.Roster) (items []widget.MenuItem) {
	if p.Hosting {
		items = p.accessItems()
	}
	items = append(items, widget.MenuItem{Label: "Choose a nickname…", Shortcut: 'n', Do: p.askNickname})
	for _, command := range p.Commands() {
		items = append(items, widget.MenuItem{Label: command.Label, Shortcut: command.Shortcut, Do: func() {
			p.copied, p.note = command.Command, "The command is copied, if your terminal allows it."
		}})
	}
	if p.More != nil {
		items = append(items, p.More()...)
	}
	leave := widget.MenuItem{Label: "Cancel your invitations", Shortcut: 'l', Do: func() {
		p.Member.LeaveParty()
		p.note = "You are in a party of your own, with new codes."
	}}
	if slices.ContainsFunc(roster.Others, func(other party.Person) bool { return other.InParty }) {
		leave.Label = "Leave the party"
	}
	items = append(items, leave)
	if p.Enter != nil {
		items = append(items, widget.MenuItem{Label: "All games and people…", Shortcut: 'a', Do: func() { p.everyone = &widget.Menu{} }})
	}
	return append(items, widget.MenuItem{Label: "Back", Do: p.Close})
}

func (p *Page) accessItems() (items []widget.MenuItem) {
	for _, choice := range []struct {
		access   party.Access
		label    string
		shortcut rune
	}{
		{party.Private, "Private: only your party", 'r'},
		{party.Watchable, "Open: anyone may watch", 'v'},
		{party.Joinable, "Open: anyone may join", 'e'},
	} {
		mark := "( ) "
		if choice.access == p.Member.Access() {
			mark = "(*) "
		}
		items = append(items, widget.MenuItem{Label: mark + choice.label, Shortcut: choice.shortcut, Do: func() { p.Member.SetAccess(choice.access) }})
	}
	return items
}

// everyoneItems lists each way into each game, and then each person.
func (p *Page) everyoneItems() (items []widget.MenuItem) {
	back := func() { p.everyone = nil }
	items = []widget.MenuItem{{Label: "Back", Do: back}}
	for _, game := range p.roster.Games {
		for _, ticket := range slices.Compact([]party.Ticket{game.Ticket, {Room: game.Ticket.Room}}) {
			label := fmt.Sprintf("%s %s, with %s", verb(ticket), title(game), strings.Join(game.Players, ", "))
			items = append(items, widget.MenuItem{Label: label, Do: func() { p.Enter(ticket) }})
		}
	}
	for _, name := range slices.Concat(names(p.roster, p.Member.Name()+" (you)")) {
		items = append(items, widget.MenuItem{Label: name, Do: back})
	}
	return items
}

func (p *Page) askNickname() {
	p.nickname = newNicknameForm(p.Member.Rename, func() {
		p.nickname = nil
		if p.Renamed != nil {
			p.Renamed()
		}
	})
}
