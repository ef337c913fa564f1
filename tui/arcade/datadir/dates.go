package datadir

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const datesFile = "published.txt"

// dates say when each of a person's carts was first published, by [nameKey]. A file's own time would
// make a cart new again with each update, and with each restore of a backup.
type dates map[string]time.Time

func (d *Dir) datesPath(owner string) string {
	return filepath.Join(d.dir, peopleDir, owner, datesFile)
}

// readDates reads lines of a name and a time. A cart that has no such line is simply not new.
func (d *Dir) readDates(owner string) dates {
	found := dates{}
	text, _ := os.ReadFile(d.datesPath(owner))
	for line := range strings.Lines(string(text)) {
		name, stamp, _ := strings.Cut(strings.TrimSpace(line), " ")
		if date, err := time.Parse(time.RFC3339Nano, stamp); err == nil {
			found[name] = date
		}
	}
	return found
}

func (ds dates) encode() (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(ds)) {
		text = fmt.Appendf(text, "%s %s\n", name, ds[name].UTC().Format(time.RFC3339Nano))
	}
	return text
}

// noteFirstPublished dates a cart that is about to be published, and drops the dates of any that have gone.
func (p *Person) noteFirstPublished(name string) error {
	known, kept := p.data.readDates(p.ID), p.Published()
	maps.DeleteFunc(known, func(name string, _ time.Time) bool { return !slices.Contains(kept, name) })
	known[name] = time.Now()
	return p.writeAutomatic(p.data.datesPath(p.ID), known.encode())
}

// Date returns when a file was first published.
func (g Gallery) Date(file string) time.Time {
	return g.data.readDates(g.Owner(file))[nameKey(file)]
}
