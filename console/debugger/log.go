package debugger

import (
	"errors"

	"tty8/console"
)

const (
	maxEntries    = 1000
	maxEntryBytes = 4000
)

// A Log is the last lines that the cart printed, and that the user typed and was answered.
type Log struct{ console.LogTail[Entry] }

// An Entry is one line of a log. It may hold any bytes at all.
type Entry struct {
	Kind Kind
	Text string
}

// A Kind is where an entry came from.
type Kind uint8

// The kinds.
const (
	Printed Kind = iota // by the cart
	Typed               // by the user
	Value               // of what they typed
	Error
	Divider // the run was started, reloaded or rewound
)

func (l *Log) add(kind Kind, texts ...string) {
	if n := len(l.Entries); kind == Divider && n > 0 && l.Entries[n-1] == (Entry{Divider, texts[0]}) {
		return // there is nothing to divide
	}
	l.Add(texts, maxEntries, maxEntryBytes, func(line string) Entry { return Entry{kind, line} })
}

// Log returns the log as it now is.
func (d *Debugger) Log() Log {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.log
}

// ClearLog empties the log.
func (d *Debugger) ClearLog() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.log.Entries, d.log.Dropped = nil, d.log.Dropped+len(d.log.Entries)
}

// messageOf leaves out the place of an error that is in what was typed, rather than in the cart.
func messageOf(err error, cartName string) string {
	if fault, ok := errors.AsType[*console.Fault](err); ok && fault.File != cartName {
		return fault.Message
	}
	return err.Error()
}
