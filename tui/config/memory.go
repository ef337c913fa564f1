package config

import (
	"github.com/BurntSushi/toml"

	"tty8/carts/safefile"
	"tty8/tui/keys"
	"tty8/tui/video"
)

const memoryVersion = 1

// A Memory is a file of what tty8 has been told or has learnt at each kind of terminal.
// All of it can be learnt again, so a file that cannot be read counts as empty.
type Memory struct {
	Path     string
	Terminal string          // any name that tells one kind from another
	Write    safefile.Writer // may be nil
}

type memoryFile struct {
	Version   int                   `toml:"version"`
	Terminals map[string]remembered `toml:"terminal"`
}

type remembered struct {
	Display string      `toml:"display"`
	Timing  keys.Timing `toml:"repeat"`
}

func (m Memory) read() memoryFile {
	file := memoryFile{Version: memoryVersion, Terminals: map[string]remembered{}}
	toml.DecodeFile(m.Path, &file)
	return file
}

// Recall sets the display mode and key timing to those last remembered.
func (m Memory) Recall(settings *Settings) {
	known := m.read().Terminals[m.Terminal]
	settings.Timing = known.Timing
	if mode, err := video.ParseMode(known.Display); err == nil {
		settings.Display = mode
	}
}

// Remember keeps whatever differs between the settings before and after they were used.
func (m Memory) Remember(before, after *Settings) error {
	file := m.read()
	old := file.Terminals[m.Terminal]
	known := old
	if after.Display != before.Display {
		known.Display = after.Display.String()
	}
	if after.Timing != before.Timing {
		known.Timing = after.Timing
	}
	if known == old || file.Version > memoryVersion {
		return nil
	}
	file.Terminals[m.Terminal] = known
	text, err := toml.Marshal(file)
	if err != nil {
		return err
	}
	return m.Write.Do(m.Path, text)
}
