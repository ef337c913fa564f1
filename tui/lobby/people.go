package lobby

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"tty8/console/catalog"
	"tty8/console/notify"
	"tty8/console/party"
	"tty8/tui/people"
	"tty8/tui/term"
	"tty8/tui/widget"
)

const rosterPeriod = 500 * time.Millisecond

// social is the lobby's state about the other people on a server.
type social struct {
	roster party.Roster // as last drawn, so that a key acts on what the person saw
	page   *people.Page // open over everything, or nil
}

// watchRoster has the lobby drawn again whenever someone comes, goes or opens a game.
func (l *Lobby) watchRoster(ctx context.Context) {
	var last party.Roster
	for notify.Sleep(ctx, rosterPeriod) {
		if now := l.config.Party.Roster(); !now.Equal(last) {
			last = now
			l.notify()
		}
	}
}

func (l *Lobby) summary() people.Summary {
	return people.Summary{Name: l.config.Party.Name(), Roster: l.social.roster, Enter: l.enter, OpenPage: l.openPage}
}

// socialCommands returns the keys that the summary shows.
func (l *Lobby) socialCommands() []widget.Button {
	if l.config.Party == nil || l.asking() || l.searching {
		return nil
	}
	return l.summary().Commands()
}

func (l *Lobby) enter(ticket party.Ticket) { l.choice = &Choice{Action: Enter, Ticket: ticket} }

func (l *Lobby) openPage() {
	l.social.page = &people.Page{
		Member: l.config.Party, Enter: l.enter, Close: l.back,
		Commands: func() []people.ShellCommand { return people.Invitations(l.config.Party, l.config.Address) },
	}
}

// drawSummary shows who is here at the bottom of c, and returns the rest of c.
func (l *Lobby) drawSummary(c widget.Canvas) widget.Canvas {
	if l.config.Party == nil {
		return c
	}
	l.social.roster = l.config.Party.Roster()
	summary, size := l.summary(), c.Size()
	rows := min(summary.Rows(), size.Y/3)
	summary.Draw(c.Part(0, size.Y-rows, size.X, rows), &l.pointer)
	return c.Part(0, 0, size.X, size.Y-rows)
}

func (l *Lobby) drawPage(c widget.Canvas) {
	panel := l.social.page.Panel(c)
	panel.Draw(c)
	l.pointer.Add(widget.Target{Area: c.Area, Press: panel.Menu.Click})
}

// nickname returns the one that a cart's publisher has chosen, or "".
func (l *Lobby) nickname(item catalog.Item) string {
	if item.Publisher == "" || l.config.Nickname == nil {
		return ""
	}
	return l.config.Nickname(item.Owner)
}

// pageCommands returns the buttons for the page's keys.
func (l *Lobby) pageCommands() []widget.Button {
	press := func(code tcell.Key) func() { return func() { l.social.page.Press(term.Key{Code: code}) } }
	return []widget.Button{command("Enter", "choose", press(tcell.KeyEnter)), command("Esc", "back", press(tcell.KeyEscape))}
}
