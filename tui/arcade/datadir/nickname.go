package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

const (
	nicknameFile   = "nickname"
	nicknameFormat = "tty8 nickname 1\n%s\n"
)

var (
	// validNickname allows only ASCII, which has few enough look-alikes for [skeleton] to know them.
	validNickname = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{1,15}$`)
	// reservedSkeleton matches the words that screens put in place of a name, and the default names.
	reservedSkeleton = regexp.MustCompile(`^(you|free|host|admln|tty8|guest|anon([a-fols\d]{4,})?)$`)
)

// skeleton returns the same text for nicknames that look alike.
func skeleton(name string) string {
	name = strings.NewReplacer("-", "", "_", "", "0", "o", "1", "l", "i", "l", "5", "s").Replace(strings.ToLower(name))
	return strings.NewReplacer("rn", "m", "vv", "w").Replace(name)
}

// Nicknames are the names by which people know each other. No two look alike.
type Nicknames struct {
	choosing sync.Mutex // held across a write, so that readers never wait for the disk

	mu     sync.RWMutex
	chosen map[string]nickname // by ID
}

type nickname struct {
	name, skeleton string
	path           string // empty for a guest's, which is not stored
}

// ReadNicknames reads everyone's nickname. A file that is damaged, or in a newer format, counts as none.
func (d *Dir) ReadNicknames() *Nicknames {
	n := &Nicknames{chosen: map[string]nickname{}}
	people, _ := os.ReadDir(filepath.Join(d.dir, peopleDir)) // Open has reported any error.
	for _, person := range people {
		path := filepath.Join(d.dir, peopleDir, person.Name(), nicknameFile)
		text, _ := os.ReadFile(path)
		var name string
		fmt.Sscanf(strings.TrimPrefix(string(text), "\ufeff"), nicknameFormat, &name)
		if validNickname.MatchString(name) {
			n.chosen[person.Name()] = nickname{name, skeleton(name), path}
		}
	}
	return n
}

// Chosen returns the nickname that the person with an ID has chosen, or "".
func (n *Nicknames) Chosen(id string) string {
	n.mu.RLock()
	defer n.mu.RUnlock()
	return n.chosen[id].name
}

// Of returns what others see of the person with an ID: their nickname, or else a name made from the ID.
func (n *Nicknames) Of(id string) string {
	if name := n.Chosen(id); name != "" {
		return name
	}
	return fmt.Sprintf("anon-%.8s", id)
}

// Set gives a person a nickname, and frees their old one. A guest has it until [Nicknames.Leave].
func (n *Nicknames) Set(p *Person, name string) error {
	fresh := nickname{name: name, skeleton: skeleton(name)}
	switch {
	case !validNickname.MatchString(name):
		return errors.New("a nickname has 2 to 16 of A-Z, a-z, 0-9, - and _, and starts with a letter")
	case reservedSkeleton.MatchString(fresh.skeleton):
		return fmt.Errorf("%s is reserved: choose another nickname", name)
	}
	n.choosing.Lock()
	defer n.choosing.Unlock()
	if id, held := n.holder(fresh.skeleton); id != "" && id != p.ID {
		if !held.removed() {
			return fmt.Errorf("someone else is called %s: choose a nickname that looks different", held.name)
		}
		n.forget(id)
	}
	if !p.Guest {
		fresh.path = filepath.Join(p.dir, nicknameFile)
		if err := p.writeAutomatic(fresh.path, fmt.Appendf(nil, nicknameFormat, name)); err != nil {
			return err
		}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.chosen[p.ID] = fresh
	return nil
}

// Leave frees a guest's nickname. Anyone else keeps theirs.
func (n *Nicknames) Leave(p *Person) {
	if p.Guest {
		n.forget(p.ID)
	}
}

func (n *Nicknames) forget(id string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	delete(n.chosen, id)
}

func (n *Nicknames) holder(skeleton string) (id string, held nickname) {
	n.mu.RLock()
	defer n.mu.RUnlock()
	for id, held := range n.chosen {
		if held.skeleton == skeleton {
			return id, held
		}
	}
	return "", nickname{}
}

// removed reports whether the host has deleted the nickname's file.
func (n nickname) removed() bool {
	_, err := os.Lstat(n.path)
	return n.path != "" && errors.Is(err, os.ErrNotExist)
}
