package debugger

import (
	"errors"
	"strings"

	"tty8/console"
)

const (
	maxEntries    = 1000
	maxEntryBytes = 4000
)

// A Log is the end of all that the cart and the person have said to each other.
type Log struct {
	Entries []Entry // never modified
	Dropped int     // that came before them
}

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
	Typed               // by the person
	Value               // of what they typed
	Error
	Divider // the run has started, or taken a turn
)

func (l *Log) add(kind Kind, texts ...string) {
	if n := len(l.Entries); kind == Divider && n > 0 && l.Entries[n-1] == (Entry{Divider, texts[0]}) {
		return // there is nothing to divide
	}
	// A cart can log megabytes in a tick, so find the lines that will be kept before copying any.
	var lines []string // the last first
	for i := len(texts) - 1; i >= 0; i-- {
		for rest, more := texts[i], true; more && len(lines) < maxEntries; {
			end := strings.LastIndexByte(rest, '\n')
			lines = append(lines, rest[end+1:])
			rest, more = rest[:max(end, 0)], end >= 0
		}
	}
	for i := len(lines) - 1; i >= 0; i-- {
		l.Entries = append(l.Entries, Entry{kind, strings.Clone(console.Shorten(lines[i], maxEntryBytes))})
	}
	if excess := len(l.Entries) - maxEntries; excess > 0 {
		l.Entries, l.Dropped = l.Entries[excess:], l.Dropped+excess
	}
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
	d.log = Log{Dropped: d.log.Dropped + len(d.log.Entries)}
}

// messageOf leaves out the place of an error that is in what was typed, rather than in the cart.
func messageOf(err error, cartName string) string {
	if fault, ok := errors.AsType[*console.Fault](err); ok && fault.File != cartName {
		return fault.Message
	}
	return err.Error()
}
