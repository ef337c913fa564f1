package identity

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/console"
)

const (
	recordKind    = "game\x00" // no cart can write to it: an id with a zero byte is taken for a file's
	recordVersion = 1
	maxSnapshots  = 8
	maxSnapshot   = 1 << 10 // bytes in each save, so that a record stays small
)

// A game is the record of a cart that has used a [console.FileSave]. It is kept as a save, in JSON.
type game struct {
	id string // of the record

	Version int    `json:"version"`
	Dir     string `json:"dir"`  // absolute, or relative to a confined folder; empty if there is none
	File    string `json:"file"` // empty if it came through a pipe
	fingerprint
	Saves map[string]string `json:"saves"` // stored ids, by the ids that the machine uses

	Inode    uint64     `json:"inode,omitempty"`
	Earlier  []snapshot `json:"earlier,omitempty"`  // the newest first
	Migrated []string   `json:"migrated,omitempty"` // ids of saves with no folder that this game has taken over
}

// A snapshot is a game's own progress from before a change of code that may have been another game.
type snapshot struct {
	Sum   uint32            `json:"sum"`
	Saves map[string][]byte `json:"saves"`
}

// snapshots returns the game's snapshots with one more, of its present progress.
func (g game) snapshots(all map[string]console.Save) []snapshot {
	latest := snapshot{g.Sum, map[string][]byte{}}
	for id, stored := range g.Saves {
		if f, _ := console.ParseFileSave(id); f.Path == "" && len(all[stored].Data) <= maxSnapshot {
			latest.Saves[id] = all[stored].Data
		}
	}
	return append([]snapshot{latest}, g.Earlier[:min(len(g.Earlier), maxSnapshots-1)]...)
}

func gameOf(cart *carts.Cart) game {
	g := game{Version: recordVersion, Dir: cart.Folder.Path, File: filepath.Base(cart.Name), fingerprint: fingerprintOf(cart), Saves: map[string]string{}}
	g.Inode = inode(g.path())
	if cart.Folder.Confined {
		g.Dir = filepath.Dir(cart.Name)
	}
	if cart.Folder.Piped {
		g.File = ""
	}
	return g
}

func (g game) path() string  { return filepath.Join(g.Dir, g.File) }
func (g game) isPiped() bool { return g.File == "" }

// target returns the path, in lower case, of the file that one of the game's saves belongs to.
func (g game) target(f console.FileSave) string {
	return strings.ToLower(filepath.Join(g.Dir, cmp.Or(f.Path, g.File)))
}

// readGames returns the records among saves, in the order of their ids.
func readGames(saves map[string]console.Save) (games []game) {
	for _, id := range slices.Sorted(maps.Keys(saves)) {
		g := game{id: id}
		if strings.HasPrefix(id, recordKind+".") && json.Unmarshal(saves[id].Data, &g) == nil && g.Version == recordVersion {
			games = append(games, g)
		}
	}
	return games
}

// Describe returns the file that each save belongs to, for those whose ids do not say. It also returns
// the ids of the records that say so, each with whether any of its saves is left.
func Describe(saves map[string]console.Save) (files map[string]string, records map[string]bool) {
	files, records = map[string]string{}, map[string]bool{}
	for _, g := range readGames(saves) {
		records[g.id] = false
		for id, stored := range g.Saves {
			if _, exists := saves[stored]; exists {
				f, _ := console.ParseFileSave(id)
				files[stored], records[g.id] = g.target(f), true
			}
		}
	}
	return files, records
}
