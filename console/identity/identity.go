// Package identity matches carts with the saves that belong to a file and have no id of a cart's
// choosing. It recognises a game by its path, title and code, after an edit, a move or both.
//
// This reads the disk, so it is done before a run and outside the machine.
package identity

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tty8/carts"
	"tty8/console"
)

// A Scope is a player's progress as one cart sees it.
type Scope struct {
	// Saves is for the cart's [console.Setup].
	Saves map[string]console.Save

	store console.SaveSink
	cart  *carts.Cart
	all   map[string]console.Save

	mu       sync.Mutex
	game     *game             // nil until it is needed
	shared   map[string]string // like the game's Saves, with those of other carts that it can reach
	taken    map[string]bool   // the stored ids that any game has
	outdated bool              // the game's record may have to be written
}

// Resolve returns the part of all that a cart may see. The store may be nil if nothing is put.
func Resolve(cart *carts.Cart, all map[string]console.Save, store console.SaveSink) *Scope {
	s := &Scope{Saves: map[string]console.Save{}, store: store, cart: cart, all: all, shared: map[string]string{}, taken: map[string]bool{}}
	games := readGames(all)
	for _, g := range games {
		s.taken[g.id] = true
		for _, stored := range slices.AppendSeq(g.Migrated, maps.Values(g.Saves)) {
			s.taken[stored] = true
		}
	}
	if len(games) > 0 {
		s.link(games)
	}
	for id, save := range all {
		if !s.taken[id] {
			s.Saves[id] = save
		}
	}
	for id, stored := range s.shared {
		s.Saves[id] = all[stored]
	}
	console.AddOwnSaves(cart, s.Saves)
	return s
}

// link finds the cart's own record, and the files that other carts have stored to.
func (s *Scope) link(games []game) {
	find, now := newFinder(s.cart), gameOf(s.cart)
	if i := find.recognize(games, now); i >= 0 {
		was := games[i]
		now.id, now.Earlier, now.Migrated, s.outdated = was.id, was.Earlier, was.Migrated, true
		if compare(was.fingerprint, now.fingerprint, find.shingles).similarity() < 0.8 {
			now.Earlier = was.snapshots(s.all)
		}
		maps.Copy(now.Saves, was.Saves)
		games = slices.Delete(games, i, i+1)
	} else {
		s.restore(games, now.Sum)
	}
	s.game = &now

	owned := map[string]bool{} // what another game has stored in itself is never this one's own
	for _, other := range games {
		for id, stored := range other.Saves {
			if f, _ := console.ParseFileSave(id); f.Path == "" {
				owned[stored] = true
			}
		}
	}
	for _, other := range games {
		other, isKnown := find.locate(other, now)
		if !isKnown || now.Dir == "" {
			continue
		}
		for id, stored := range other.Saves {
			f, _ := console.ParseFileSave(id)
			path, err := filepath.Rel(strings.ToLower(now.Dir), other.target(f))
			f.Path = filepath.ToSlash(path)
			if f.Path == strings.ToLower(now.File) {
				f.Path = ""
			}
			if err == nil && (f.Path != "" || !owned[stored]) {
				s.shared[f.ID()] = stored
			}
		}
	}
	maps.Copy(s.shared, now.Saves)
}

// restore gives a cart the progress that it had before another game was mistaken for a version of it.
func (s *Scope) restore(games []game, sum uint32) {
	for _, g := range games {
		if i := slices.IndexFunc(g.Earlier, func(e snapshot) bool { return e.Sum == sum }); i >= 0 {
			for id, data := range g.Earlier[i].Saves {
				s.Saves[id] = console.Save{Data: data}
			}
		}
	}
}

// folderless matches the id of a cstore save in the first layout. A machine opens one only to convert it.
var folderless = regexp.MustCompile(`^pico8-cart-.*-[0-9a-f]{8}$`)

// Put passes an [console.Output]'s Saves on to the store, under their stored ids.
func (s *Scope) Put(updates map[string]console.SaveUpdate) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored := map[string]console.SaveUpdate{}
	for id, update := range updates {
		if f, isFile := console.ParseFileSave(id); !isFile {
			stored[id] = update
		} else if len(update.Data) > 0 {
			stored[s.storedID(f)] = update
		}
	}
	for id := range updates {
		if s.outdated && folderless.MatchString(id) {
			s.game.Migrated = append(s.game.Migrated, id)
		}
	}
	if s.outdated {
		s.outdated = false
		record, _ := json.Marshal(s.game) // it has only strings and numbers
		stored[s.game.id] = console.SaveUpdate{Data: record, Mask: bytes.Repeat([]byte{1}, len(record))}
	}
	return s.store.Put(stored)
}

// storedID returns where a file's save is kept, and notes that the game uses it.
func (s *Scope) storedID(f console.FileSave) string {
	if s.game == nil {
		now := gameOf(s.cart)
		s.game = &now
	}
	if stored, ok := s.game.Saves[f.ID()]; ok {
		return stored
	}
	location := console.Location(s.cart)
	if s.game.id == "" {
		s.game.id = s.unusedID(recordKind, location)
	}
	stored, isShared := s.shared[f.ID()]
	switch first := console.HashedID(f.Kind, location); {
	case isShared:
	case f.Path != "":
		stored = s.unusedID(f.Kind, s.game.target(f))
	case s.taken[first]:
		stored = s.unusedID(f.Kind, location)
	default: // Resolve gave the cart whatever is stored under this id
		stored = first
	}
	s.game.Saves[f.ID()], s.taken[stored], s.outdated = stored, true, true
	return stored
}

// unusedID is not random, so that two games of one cart that begin together choose the same.
func (s *Scope) unusedID(kind, key string) string {
	for n := 0; ; n++ {
		id := console.HashedID(kind, fmt.Sprint(key, "#", n))
		if _, exists := s.all[id]; !exists && !s.taken[id] {
			return id
		}
	}
}
