package player

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"tty8/console"
	"tty8/console/room"
	"tty8/tui/people"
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

// sharing is the state of the pause menu's pages about other people.
type sharing struct {
	soundPlayer int
	party       *people.Page
	wantsLobby  bool
}

// shellCommands returns the commands that this person may pass on. A visitor from another party has no invitations.
func (p *Player) shellCommands() (offers []people.ShellCommand) {
	online := p.config.Online
	if !online.Party.Visiting() {
		offers = people.Invitations(online.Party, online.Address)
	}
	if online.AudioToken != "" {
		offers = append(offers, people.ShellCommand{Label: "Hear the sound", Shortcut: 'a', Command: online.SoundCommands()[p.sharing.soundPlayer]})
	}
	return offers
}

// soundPlayerItems returns the item that chooses an audio player, if the person has sound.
func (p *Player) soundPlayerItems() (items []widget.MenuItem) {
	if players := soundPlayers(); p.config.Online.AudioToken != "" {
		name, _, _ := strings.Cut(players[p.sharing.soundPlayer], " ")
		items = append(items, widget.MenuItem{Label: "Play it with: " + name, Shortcut: 'p', Do: func() {
			p.sharing.soundPlayer = (p.sharing.soundPlayer + 1) % len(players)
		}})
	}
	return items
}

// shareBody lays out the players and the shell commands. It omits the labels if they do not fit.
func (p *Player) shareBody(s room.State, size image.Point) []widget.Line {
	var labelled, bare []widget.Line
	for _, o := range p.shellCommands() {
		label := widget.Line{{Text: o.Label, Color: widget.Faint}}
		command := paragraph(o.Command, widget.Accent, size.X)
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

// connectLine returns the line that tells a plain visitor of "tty8 connect". It is shorter in a narrow panel.
func (o *Online) connectLine(width int) []widget.Line {
	if o.Connected {
		return nil
	}
	line := widget.Line{{Text: "Sound, on a lighter link: ", Color: widget.Faint}, {Text: "tty8 connect " + o.Address, Color: widget.Accent}}
	if line.Width() > width {
		line = line[1:]
	}
	return []widget.Line{line}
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
