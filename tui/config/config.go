// Package config reads a person's key bindings, and remembers their settings for each kind of terminal.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"

	"tty8/console"
	"tty8/tui/keys"
	"tty8/tui/term"
	"tty8/tui/video"
)

// Settings are one person's choices, at one kind of terminal.
type Settings struct {
	Bindings keys.Bindings
	Display  video.Mode
	Colors   term.Colors
	Timing   keys.Timing
}

// Defaults returns the settings of someone who has chosen nothing.
func Defaults() *Settings { return &Settings{Bindings: keys.DefaultBindings()} }

// ReadBindings reads the config file at path, which need not exist.
func ReadBindings(path string) (keys.Bindings, error) {
	var file map[string]map[string]keyNames
	_, err := toml.DecodeFile(path, &file)
	if errors.Is(err, fs.ErrNotExist) {
		return keys.DefaultBindings(), nil
	}
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return keys.Bindings{}, fmt.Errorf("%s:%d: %s", path, fault.Position.Line, fault.Message)
	}
	var bindings keys.Bindings
	if err == nil {
		bindings, err = parseSections(file)
	}
	if err != nil {
		return keys.Bindings{}, fmt.Errorf("%s: %w", path, err)
	}
	return bindings, nil
}

func parseSections(file map[string]map[string]keyNames) (keys.Bindings, error) {
	players := make([]map[string][]string, console.Players)
	for section, table := range file {
		var n int
		if _, err := fmt.Sscanf(strings.ToLower(section)+"\n", "player%d\n", &n); err != nil || n < 1 || n > console.Players {
			return keys.Bindings{}, fmt.Errorf("%q is not a section: use [player1] to [player%d]", section, console.Players)
		}
		players[n-1] = map[string][]string{}
		for name, names := range table {
			players[n-1][strings.ToLower(name)] = names
		}
	}
	return keys.ParseBindings(players)
}

// keyNames is a list of keys, or one key by itself.
type keyNames []string

func (k *keyNames) UnmarshalTOML(value any) error {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	*k = keyNames{}
	for _, item := range list {
		name, ok := item.(string)
		if !ok {
			return fmt.Errorf("write a key's name in quotes, as \"%v\"", item)
		}
		*k = append(*k, name)
	}
	return nil
}
