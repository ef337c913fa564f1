package player

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"tty8/console"
	"tty8/console/room"
	"tty8/tui/widget"
)

const maxNameBytes = 16

// soundPlayers returns commands that play a WAV stream from their standard input, with little delay.
func soundPlayers() []string {
	return []string{"aplay -qB 99999", "play -qV0 -", "ffplay -nodisp -autoexit -v 0 -probesize 32 -", "mpv --profile=low-latency --really-quiet -"}
}

// SoundCommands returns the ways to hear the person's feed, ready to paste.
func (o *Online) SoundCommands() (commands []string) {
	for _, program := range soundPlayers() {
		commands = append(commands, fmt.Sprintf("ssh %s audio %s | %s", o.Address, o.AudioToken, program))
	}
	return commands
}

// sharing is the state of the pause menu's "Copy a command" page.
type sharing struct {
	soundPlayer int
	copied      string // the command last copied, while the menu stays open
	pending     bool
}

// flushClipboard puts what has been copied on the terminal's clipboard.
func (s *sharing) flushClipboard(screen tcell.Screen) {
	if s.pending {
		screen.SetClipboard([]byte(s.copied))
		s.pending = false
	}
}

// An shellCommand is a labelled shell command to paste into another terminal.
type shellCommand struct {
	label    string
	shortcut rune
	command  string
}

// shellCommands returns the commands that this person may pass on. A watcher does not get the join code.
func (p *Player) shellCommands(s room.State) []shellCommand {
	online := p.config.Online
	offers := []shellCommand{
		{"Invite a player", 'i', fmt.Sprintf("ssh -t %s join %s", online.Address, s.Codes.Join)},
		{"Let others watch", 'o', fmt.Sprintf("ssh -t %s watch %s", online.Address, s.Codes.Watch)},
	}
	if _, plays := p.seat.Pad(); !plays {
		offers = offers[1:]
	}
	if online.AudioToken != "" {
		offers = append(offers, shellCommand{"Hear the sound", 'a', online.SoundCommands()[p.sharing.soundPlayer]})
	}
	return offers
}

func (p *Player) copyItems(s room.State) (items []widget.MenuItem) {
	for _, o := range p.shellCommands(s) {
		items = append(items, widget.MenuItem{Label: o.label, Shortcut: o.shortcut, Do: func() {
			p.sharing.copied, p.sharing.pending = o.command, true
		}})
	}
	if players := soundPlayers(); p.config.Online.AudioToken != "" {
		name, _, _ := strings.Cut(players[p.sharing.soundPlayer], " ")
		items = append(items, widget.MenuItem{Label: "Play it with: " + name, Shortcut: 'p', Do: func() {
			p.sharing.soundPlayer = (p.sharing.soundPlayer + 1) % len(players)
		}})
	}
	return append(items, widget.MenuItem{Label: "Back", Do: p.back})
}

// shareBody lays out the players and the shell commands. It omits the labels if they do not fit.
func (p *Player) shareBody(s room.State, size image.Point) []widget.Line {
	var labelled, bare []widget.Line
	for _, o := range p.shellCommands(s) {
		label := widget.Line{{Text: o.label, Color: widget.Faint}}
		if o.command == p.sharing.copied {
			label = append(label, widget.Span{Text: "  copied, if your terminal allows it", Color: widget.Warning})
		}
		command := paragraph(o.command, widget.Accent, size.X)
		labelled, bare = append(append(labelled, label), command...), append(bare, command...)
	}
	people := p.playerList(s)
	for _, body := range [][]widget.Line{
		slices.Concat([]widget.Line{people, nil}, labelled), slices.Concat([]widget.Line{people}, labelled),
	} {
		if len(body) <= size.Y {
			return body
		}
	}
	return append(bare, people)
}

// playerList names the players by their seats, and counts the watchers.
func (p *Player) playerList(s room.State) (line widget.Line) {
	own, _ := p.seat.Pad()
	for pad, name := range s.Players {
		span := widget.Span{Text: seatName(s, pad), Color: widget.Text}
		switch {
		case pad == own:
			span = widget.Span{Text: "you", Color: widget.Warning}
		case name == "":
			span = widget.Span{Text: "free", Color: widget.Faint}
		}
		span.Text += "  "
		line = append(line, widget.Span{Text: fmt.Sprintf("P%d ", pad+1), Color: widget.Faint}, span)
	}
	if s.Watchers > 0 {
		line = append(line, widget.Span{Text: fmt.Sprintf("%d watching", s.Watchers), Color: widget.Text})
	}
	return line
}

func shortName(name string) string { return console.Shorten(name, maxNameBytes) }
