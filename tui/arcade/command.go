package arcade

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// A command is something that a visitor may put after "ssh HOST".
type command struct {
	name     string
	args     string // as help shows them: "[--force] NAME [AS]". [command.parse] follows it too
	help     string
	terminal terminalUse
	secret   bool // its argument must stay out of the log
	run      func(context.Context, *visitor, call) error
}

// A terminalUse says whether a command wants ssh's -t.
type terminalUse uint8

const (
	eitherWay terminalUse = iota
	needsTerminal
	needsPipe // a terminal would change its bytes
)

// A call holds a command's parsed arguments.
type call struct {
	args  []string // one for each that the command names; empty if left out
	force bool
}

// commands returns every command, in the order that help lists them.
func commands() []command {
	return []command{
		lobbyCommand(), playCommand(), editCommand(), joinCommand(), watchCommand(),
		listCommand(), getCommand(), fetchCommand(), putCommand(), removeCommand(), publishCommand(), unpublishCommand(),
		savesCommand(), forgetCommand(), storedCommand(),
		audioCommand(), helpCommand(),
	}
}

// A usageError is a mistake in a command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// parseCommand splits a line at its spaces. No shell ever sees it.
func parseCommand(line string) (command, call, error) {
	name, words := "", strings.Fields(line)
	if len(words) > 0 {
		name, words = strings.ToLower(words[0]), words[1:]
	}
	if slices.Contains(words, "--help") || name == "--help" || name == "-h" {
		return helpCommand(), call{}, nil
	}
	for _, c := range commands() {
		if c.name == name {
			given, err := c.parse(words)
			return c, given, err
		}
	}
	return command{}, call{}, usagef("there is no command %q, and no shell", name)
}

func (c command) parse(words []string) (given call, err error) {
	const force = "[--force]"
	for _, word := range words {
		switch {
		case (word == "--force" || word == "-f") && strings.Contains(c.args, force):
			given.force = true
		case strings.HasPrefix(word, "-"):
			return call{}, usagef("%s has no flag %s", c.name, word)
		default:
			given.args = append(given.args, word)
		}
	}
	named := strings.Fields(strings.TrimPrefix(c.args, force))
	if len(given.args) > len(named) || len(given.args) < len(named) && named[len(given.args)][0] != '[' {
		return call{}, usagef("usage: %s", c.usage())
	}
	given.args = append(given.args, make([]string, len(named)-len(given.args))...)
	return given, nil
}

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.args) }
