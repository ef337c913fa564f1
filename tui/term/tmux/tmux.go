// Package tmux asks the tmux server which terminals show this process's pane, and lets escape
// sequences through to them.
//
// It runs tmux's own commands. Querying those terminals directly is unsafe, because tmux types their
// replies into whichever pane is active.
package tmux

import (
	"context"
	"fmt"
	"image"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	commandTimeout = 2 * time.Second

	passthroughOption = "allow-passthrough"

	// The text that terminals supply comes last, so that it cannot shift the other fields.
	paneFormat   = "#{session_id}|#{window_id}|#{" + passthroughOption + "}"
	clientFormat = "#{session_id}|#{window_id}|#{client_name}|#{client_cell_width}|#{client_cell_height}|" +
		"#{?SSH_CONNECTION,ssh,}|#{client_termfeatures}|#{client_termtype}"
)

// A Client is a terminal attached to tmux.
type Client struct {
	Name       string      // tmux's name for it, such as /dev/pts/3
	Terminal   string      // its reply to XTVERSION, such as "kitty(0.41.1)"; may be empty
	CellPixels image.Point // zero if unknown
	Sixel      bool
	Remote     bool // its session was last attached over SSH
}

// State is what tmux reports about a pane.
type State struct {
	Clients     []Client // those that show the pane, or are in its session
	Passthrough bool     // wrapped sequences reach them
}

// A Pane is a pane of the server that $TMUX names. It is not safe for concurrent use.
type Pane struct {
	id   string
	undo []string // the command that puts the passthrough option back; nil if it is unchanged
}

// FindPane returns the pane that the environment names, or nil.
func FindPane(getenv func(string) string) *Pane {
	if getenv("TMUX") == "" || getenv("TMUX_PANE") == "" {
		return nil
	}
	return &Pane{id: getenv("TMUX_PANE")}
}

// State asks the server about the pane.
func (p *Pane) State() (State, error) {
	out, err := run("display-message", "-p", "-t", p.id, paneFormat, ";", "list-clients", "-F", clientFormat)
	if err != nil {
		return State{}, err
	}
	return parseState(out)
}

func parseState(out string) (State, error) {
	first, rest, _ := strings.Cut(out, "\n")
	pane := strings.Split(first, "|")
	if len(pane) != 3 {
		return State{}, fmt.Errorf("tmux described the pane as %q", first)
	}
	// Before tmux 3.3 the option does not exist, and passthrough is always allowed.
	state := State{Passthrough: pane[2] != "off" && pane[2] != "0"}
	for line := range strings.SplitSeq(rest, "\n") {
		fields := strings.SplitN(line, "|", 8)
		if len(fields) < 8 || fields[0] != pane[0] && fields[1] != pane[1] {
			continue
		}
		width, _ := strconv.Atoi(fields[3]) // 0 stands for unknown.
		height, _ := strconv.Atoi(fields[4])
		state.Clients = append(state.Clients, Client{
			Name: fields[2], CellPixels: image.Pt(width, height), Remote: fields[5] != "",
			Sixel: slices.Contains(strings.Split(fields[6], ","), "sixel"), Terminal: fields[7],
		})
	}
	return state, nil
}

// AllowPassthrough turns passthrough on for this pane alone, until [Pane.Restore].
func (p *Pane) AllowPassthrough() error {
	old, err := run("show-options", "-pqv", "-t", p.id, passthroughOption, ";", "set-option", "-p", "-t", p.id, passthroughOption, "on")
	switch {
	case err != nil:
	case old == "":
		p.undo = []string{"set-option", "-pu", "-t", p.id, passthroughOption}
	default:
		p.undo = []string{"set-option", "-p", "-t", p.id, passthroughOption, old}
	}
	return err
}

// Restore undoes [Pane.AllowPassthrough], if that was called. Failure means that the pane has gone.
func (p *Pane) Restore() {
	if p.undo != nil {
		run(p.undo...)
		p.undo = nil
	}
}

// Redraw has tmux repaint the client's whole window, unless it has detached.
func (c Client) Redraw() { run("refresh-client", "-t", c.Name) }

func run(args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), commandTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "tmux", args...)
	cmd.WaitDelay = commandTimeout // The server holds the output pipe too.
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
