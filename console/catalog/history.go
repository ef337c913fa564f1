package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tty8/carts/safefile"
)

const (
	historyVersion = 1
	maxRecent      = 50 // more than are shown, as some are in folders that the lobby is not showing
)

// A History is the file of a person's recent and favourite carts. The zero value keeps nothing.
type History struct {
	Path  string
	Write safefile.Writer
}

// Marks are what a history holds. Each is an [Item.Key].
type Marks struct {
	Version    int      `json:"version"`
	Recent     []string `json:"recent"` // the latest first
	Favourites []string `json:"favourites"`
}

// Load returns the marks. A file that is damaged or of a newer version is an error, and is never replaced.
func (h History) Load() (Marks, error) {
	data, err := os.ReadFile(h.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return Marks{}, nil
	}
	var marks Marks
	switch {
	case err != nil || json.Unmarshal(data, &marks) != nil:
		return Marks{}, fmt.Errorf("your favourites cannot be read: %s is damaged", filepath.Base(h.Path))
	case marks.Version > historyVersion:
		return Marks{}, errors.New("your favourites need a newer tty8")
	}
	return marks, nil
}

// NotePlayed makes a cart the most recent.
func (h History) NotePlayed(item Item) error {
	return h.update(func(m *Marks) {
		m.Recent = slices.Insert(without(m.Recent, item.Key()), 0, item.Key())
		m.Recent = m.Recent[:min(len(m.Recent), maxRecent)]
	})
}

// SetFavourite adds a cart to the favourites, or takes it out.
func (h History) SetFavourite(item Item, isFavourite bool) error {
	return h.update(func(m *Marks) {
		m.Favourites = without(m.Favourites, item.Key())
		if isFavourite {
			m.Favourites = append(m.Favourites, item.Key())
		}
	})
}

// update reads the file again first, because the person may have several lobbies open.
func (h History) update(change func(*Marks)) error {
	marks, err := h.Load()
	if err != nil || h.Path == "" {
		return err
	}
	change(&marks)
	marks.Version = historyVersion
	data, err := json.MarshalIndent(marks, "", "\t")
	if err != nil {
		return err
	}
	return h.Write.Write(h.Path, append(data, '\n'))
}

func without(keys []string, key string) []string {
	return slices.DeleteFunc(keys, func(k string) bool { return k == key })
}
