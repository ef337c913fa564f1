package scores

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"tty8/carts"
	"tty8/console"
	"tty8/console/catalog"
	"tty8/console/replay"
)

const (
	formatVersion = 1
	boardsFile    = "boards.json"
	maxBoards     = 4       // of one cart: the versions that were last scored on
	maxRunBytes   = 1 << 20 // of one recording
)

// A Store is a folder of files. Each write replaces a file wholly or not at all.
type Store interface {
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
	Remove(name string) error
}

// Config is one person's access to a server's boards.
type Config struct {
	Person string // their ID
	// Shared holds the boards of carts that everyone sees, and Own those of the person's private carts.
	Shared, Own Store
	// Writing is held while any board changes. All of a server's people share it.
	Writing *sync.Mutex
	// Nickname returns the name that the person with an ID has chosen, or "".
	Nickname func(id string) string
}

// A Game is a cart that has a score, and its boards.
type Game struct {
	Title string

	config  Config
	store   Store
	folder  string
	rule    console.ScoreRule
	files   cartFiles
	version string
}

// A record is the contents of a boards file.
type record struct {
	Format int     `json:"format"`
	Boards []Board `json:"boards"` // the one that changed last is first
}

// Open returns the game of an item, whose cart has been read. The error says why it has no board.
func (c Config) Open(item catalog.Item, cart *carts.Cart, machine *console.Machine) (*Game, error) {
	g := &Game{Title: item.Title, config: c, store: c.Shared}
	if item.Section.Own {
		g.store = c.Own
	}
	var err error
	if g.rule, err = console.ScoreRuleOf(machine, cart); err == nil {
		g.files, err = filesOf(cart, machine)
	}
	if err != nil {
		return nil, fmt.Errorf("%s has no score board: %w", item.Name, err)
	}
	g.folder, g.version = fmt.Sprintf("%.16x", sha256.Sum256([]byte(item.Owner+"/"+item.Name))), g.files.hash()
	return g, nil
}

// OpenItem is [Config.Open] for an item whose cart has yet to be read.
func (c Config) OpenItem(item catalog.Item) (*Game, error) {
	cart, machine, err := item.Open()
	if err != nil {
		return nil, err
	}
	return c.Open(item, cart, machine)
}

// Person returns the ID of the person who opened the game.
func (g *Game) Person() string { return g.config.Person }

// Boards returns the board of the cart as it is, and then those of its other versions. After an error
// there is still the first, with no entries.
func (g *Game) Boards() ([]Board, error) {
	boards, err := g.read()
	for _, board := range boards {
		for i, entry := range board.Entries {
			board.Entries[i].Name = cmp.Or(g.config.Nickname(entry.Person), entry.Name)
		}
	}
	return boards, err
}

func (g *Game) read() ([]Board, error) {
	current := Board{Version: g.version, Rule: g.rule}
	var stored record
	data, err := g.store.Read(g.path(boardsFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err != nil:
	case json.Unmarshal(data, &stored) != nil && stored.Format <= formatVersion:
		err = fmt.Errorf("the score board is damaged: the host can remove %s", g.path(boardsFile))
	case stored.Format > formatVersion:
		err = fmt.Errorf("the score board is in format %d, which needs a newer tty8", stored.Format)
	}
	if err != nil {
		return []Board{current}, err
	}
	if i := slices.IndexFunc(stored.Boards, func(b Board) bool { return b.Version == g.version }); i >= 0 {
		current = stored.Boards[i]
		stored.Boards = slices.Delete(stored.Boards, i, i+1)
	}
	return slices.Insert(stored.Boards, 0, current), nil
}

// post adds an entry if it belongs on the board, with its run unless that is nil. The boards
// file is written after the files that it names, so a crash leaves no entry without its run.
func (g *Game) post(entry Entry, run *replay.Script) error {
	g.config.Writing.Lock()
	defer g.config.Writing.Unlock()
	boards, err := g.read()
	i := boards[0].indexFor(entry.Person, entry.Score)
	if err != nil || i < 0 {
		return err
	}
	if len(boards[0].Entries) == 0 {
		if err := g.writeJSON(cartFile(g.version), g.files); err != nil {
			return err
		}
	}
	var recording []byte
	if run != nil {
		recording = run.Encode()
	}
	if len(recording) > 0 && len(recording) <= maxRunBytes {
		entry.Run = strings.ToLower(rand.Text()) + ".input"
		if err := g.store.Write(g.path(entry.Run), recording); err != nil {
			return err
		}
	}
	dropped, kept := boards[0].insert(i, entry), min(len(boards), maxBoards)
	if err := g.writeJSON(boardsFile, record{formatVersion, boards[:kept]}); err != nil {
		g.removeRuns([]Entry{entry})
		return err
	}
	g.removeRuns(dropped)
	for _, old := range boards[kept:] {
		g.removeRuns(old.Entries)
		g.store.Remove(g.path(cartFile(old.Version)))
	}
	return nil
}

// Strike removes a person's entries, with their runs, from the boards of all of the cart's versions.
func (g *Game) Strike(person string) error {
	g.config.Writing.Lock()
	defer g.config.Writing.Unlock()
	boards, err := g.read()
	if err != nil {
		return err
	}
	var struck []Entry
	var kept []Board
	var emptied []string
	for _, board := range boards {
		if i := board.Index(person); i >= 0 {
			struck = append(struck, board.Entries[i])
			board.Entries = slices.Delete(board.Entries, i, i+1)
		}
		if len(board.Entries) > 0 {
			kept = append(kept, board)
		} else {
			emptied = append(emptied, board.Version)
		}
	}
	if err := g.writeJSON(boardsFile, record{formatVersion, kept}); err != nil {
		return err
	}
	g.removeRuns(struck)
	for _, version := range emptied {
		g.store.Remove(g.path(cartFile(version)))
	}
	return nil
}

// removeRuns ignores errors, as a file that is left only takes space.
func (g *Game) removeRuns(entries []Entry) {
	for _, entry := range entries {
		if entry.Run != "" {
			g.store.Remove(g.path(entry.Run))
		}
	}
}

func (g *Game) writeJSON(name string, value any) error {
	data, err := json.MarshalIndent(value, "", "\t")
	if err != nil {
		return err
	}
	return g.store.Write(g.path(name), data)
}

func (g *Game) path(name string) string { return path.Join(g.folder, name) }

func cartFile(version string) string { return version + ".cart.json" }
