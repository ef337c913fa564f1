package identity

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tty8/carts"
	"tty8/carts/bundled"
	"tty8/carts/format"
	"tty8/carts/safefile"
)

// A finder matches records with the carts that are on the disk.
type finder struct {
	boilerplate
	root  string           // what a record's Dir is relative to, if anything
	found map[string]*game // by path; nil where there is no cart
}

func newFinder(cart *carts.Cart) *finder {
	f := &finder{boilerplate: startersBoilerplate(), found: map[string]*game{}}
	if cart.Folder.Confined {
		f.root = strings.TrimSuffix(cart.Folder.Path, string(filepath.Separator)+filepath.Dir(cart.Name))
	}
	return f
}

// at returns the cart that is at a path, or nil.
func (f *finder) at(path string) *game {
	if g, ok := f.found[path]; ok {
		return g
	}
	f.found[path] = nil
	if !f.exists(path) {
		return nil
	}
	if cart, err := format.Read(filepath.Join(f.root, path)); err == nil {
		if f.root != "" {
			cart.Name, cart.Folder.Confined = path, true
		}
		g := gameOf(cart)
		f.found[path] = &g
	}
	return f.found[path]
}

func (f *finder) exists(path string) bool {
	info, err := os.Stat(filepath.Join(f.root, path))
	return err == nil && info.Mode().IsRegular()
}

// isGone reports whether a game is gone from where it was last run. If it is not, a cart like it is a copy.
func (f *finder) isGone(g game) bool {
	switch {
	case g.isPiped():
		return false
	case g.Dir == "": // built in, or not yet saved from the editor
		name, _, _ := format.CutEnding(g.File)
		return !slices.Contains(bundled.Names(), cmp.Or(name, g.File))
	}
	there := f.at(g.path())
	return there == nil || !f.isEdit(g.fingerprint, there.fingerprint) || f.isRenamed(g)
}

// isRenamed reports whether a game's very file is, unchanged, under another name in its folder, or under
// its own name in a folder nearby.
func (f *finder) isRenamed(g game) bool {
	if g.Inode == 0 || g.Inode == inode(filepath.Join(f.root, g.path())) {
		return false
	}
	up := filepath.Dir(g.Dir)
	for _, near := range [][2]string{{g.Dir, "*" + filepath.Ext(g.File)}, {g.Dir, "*/" + g.File}, {up, g.File}, {up, "*/" + g.File}} {
		names, _ := fs.Glob(os.DirFS(filepath.Join(f.root, near[0])), near[1])
		for _, name := range names {
			if path := filepath.Join(near[0], name); inode(filepath.Join(f.root, path)) == g.Inode {
				there := f.at(path)
				return there != nil && there.Sum == g.Sum
			}
		}
	}
	return false
}

// isSame reports whether a record may be that of a cart.
func (f *finder) isSame(was, now game) bool {
	switch {
	case was.isPiped() || now.isPiped():
		return was.isPiped() && now.isPiped() && f.isMove(was, now)
	case was.path() == now.path():
		return f.isEdit(was.fingerprint, now.fingerprint) && !f.isRenamed(was)
	}
	// A link to a cart, or to its folder, is one more path to the same game.
	return f.isMove(was, now) && (f.isGone(was) && !f.isInFolderOf(was, now) || f.isSameFile(was, now))
}

// isInFolderOf reports whether a game is in another cart's folder, under its own name.
func (f *finder) isInFolderOf(g, other game) bool {
	if g.File == other.File || other.Dir == "" {
		return false
	}
	there := f.at(filepath.Join(other.Dir, g.File))
	return there != nil && f.isMove(g, *there)
}

func (f *finder) isSameFile(a, b game) bool {
	return a.Dir != "" && b.Dir != "" && safefile.Same(filepath.Join(f.root, a.path()), filepath.Join(f.root, b.path()))
}

// recognize returns the index of a cart's record, or -1.
func (f *finder) recognize(games []game, now game) int {
	best, bestScore := -1, 0.0
	for i, was := range games {
		if !f.isSame(was, now) {
			continue
		}
		score := compare(was.fingerprint, now.fingerprint, nil).similarity()
		for _, agrees := range []bool{was.Sum == now.Sum, was.Title == now.Title, was.File == now.File, was.Dir == now.Dir} {
			if agrees {
				score += 0.1
			}
		}
		if best < 0 || score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// locate returns where another game is, and whether it is anywhere that we know of. It may have
// moved along with the running cart, and not have been run since.
func (f *finder) locate(other, running game) (game, bool) {
	if other.isPiped() {
		return other, true
	}
	if other.Dir == "" || running.Dir == "" || other.path() == running.path() {
		return other, false
	}
	if f.exists(other.path()) {
		return other, true
	}
	other.Dir = running.Dir
	return other, f.isInFolderOf(other, running)
}
