package datadir

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"tty8/console/identity"
	"tty8/console/saves"
)

// A Save describes one of a person's saves.
type Save struct {
	Owner string // of the carts that use it
	ID    string
	File  string // that it belongs to, if no cart chose its id
	Size  Size
}

func (p *Person) savePath(owner, id string) string {
	return filepath.Join(p.dir, "progress", owner, "saves", saves.FileName(id))
}

// Saves lists the person's saves, by owner and id.
func (p *Person) Saves() (list []Save, err error) {
	owners, err := os.ReadDir(filepath.Join(p.dir, "progress"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, namedError("your saves", err)
	}
	for _, owner := range owners {
		all, err := p.Progress(owner.Name()).Load()
		if err != nil {
			return nil, namedError("your saves", err)
		}
		files, records := identity.Describe(all)
		for _, id := range slices.Sorted(maps.Keys(all)) {
			info, err := os.Lstat(p.savePath(owner.Name(), id))
			if _, isRecord := records[id]; err == nil && !isRecord {
				list = append(list, Save{owner.Name(), id, files[id], Size(info.Size())})
			}
		}
	}
	return list, nil
}

// RemoveSaves removes saves, and the record of any game that this leaves with none.
func (p *Person) RemoveSaves(list []Save) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	defer p.remeasure()
	owners := map[string]bool{}
	for _, save := range list {
		if err := os.Remove(p.savePath(save.Owner, save.ID)); err != nil {
			return namedError(save.ID, err)
		}
		owners[save.Owner] = true
	}
	for owner := range owners {
		all, err := p.Progress(owner).Load()
		_, records := identity.Describe(all)
		for id, isUsed := range records {
			if !isUsed && err == nil {
				err = os.Remove(p.savePath(owner, id))
			}
		}
		if err != nil {
			return namedError("your saves", err)
		}
	}
	return nil
}
