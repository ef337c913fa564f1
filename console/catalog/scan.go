package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"tty8/carts"
	"tty8/carts/format"
)

const (
	stepTime = 40 * time.Millisecond
	// readTime is for a step that only reads. It is longer, because each step ends by sorting all of the carts.
	readTime = 150 * time.Millisecond
	// restPerWalk keeps the rescanning of a large folder to a small share of a core.
	restPerWalk = 20

	// These bound the work in a folder that is no collection of carts, such as a home folder.
	maxDepth = 8       // subfolders
	maxNames = 100_000 // of files and folders of any kind
)

// A walk finds the files of a folder, the nearest first.
type walk struct {
	folders []string // still to be listed
	files   []string // still to be looked at
	seen    map[string]bool
	names   int
	took    time.Duration
	err     error
}

// A version is a file as it was when it was found.
type version struct {
	stamp   stamp
	entry   *Entry
	sortKey string
	isRead  bool
}

// A stamp changes whenever a file does.
type stamp struct {
	Size, Modified int64
	Mode           fs.FileMode
}

// step scans for a moment, if a scan is due or under way. It reads carts only on the way
// to the complete stage.
func (f *Folder) step(want stage) {
	if f.files == nil {
		return
	}
	began := time.Now()
	if f.known == nil {
		f.known = map[string]*version{}
		f.index.load()
	}
	if f.stale.Swap(false) || f.walk == nil && !began.Before(f.nextDue) {
		f.walk = &walk{folders: []string{"."}, seen: make(map[string]bool, len(f.known))}
	}
	limit := readTime
	if w := f.walk; w != nil {
		limit = stepTime
		for more := true; more; more = f.walk != nil && time.Since(began) < stepTime {
			f.walkOne()
		}
		w.took += time.Since(began)
		f.nextDue = time.Now().Add(max(Interval, restPerWalk*w.took))
	}
	for want == complete && f.walk == nil && len(f.unread) > 0 && time.Since(began) < limit {
		f.readOne()
	}
	f.publish()
	if f.walk == nil {
		f.index.save(f.known, len(f.unread) == 0)
	}
}

func (f *Folder) walkOne() {
	switch w := f.walk; {
	case len(w.files) > 0:
		f.lookAt(w.files[0])
		w.files = w.files[1:]
	case len(w.folders) > 0 && w.names < maxNames:
		w.list(f.files)
	default:
		f.finishWalk()
	}
}

// list lists the next folder. It follows no link to a folder, which might lead in a circle.
func (w *walk) list(files fs.FS) {
	folder := w.folders[0]
	w.folders = w.folders[1:]
	listed, err := fs.ReadDir(files, folder)
	if folder == "." && !errors.Is(err, fs.ErrNotExist) {
		w.err = err
	}
	w.names += len(listed)
	for _, item := range listed {
		name := item.Name()
		if item.IsDir() {
			if name[0] != '.' && name != "node_modules" && name != "__MACOSX" && strings.Count(folder, "/") < maxDepth-1 {
				w.folders = append(w.folders, path.Join(folder, name))
			}
		} else if _, isCart := CartName(name); isCart {
			w.files = append(w.files, path.Join(folder, name))
		}
	}
}

// lookAt gives a file a new entry if it has changed.
func (f *Folder) lookAt(file string) {
	info, err := fs.Stat(f.files, file) // which follows a link
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	f.walk.seen[file] = true
	now, owner := stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}, f.owner(file)
	if old := f.known[file]; old != nil && old.stamp == now && old.entry.Owner == owner {
		if _, retry := errors.AsType[*fs.PathError](old.entry.Problem); retry {
			old.isRead = false
		}
		return
	}
	name := withoutEnding(file)
	e := Entry{Name: name, File: file, Owner: owner, open: func() (*carts.Cart, error) { return f.read(file) }}
	if f.publisher != nil {
		e.Publisher = f.publisher(owner)
	}
	if f.published != nil {
		e.Published = f.published(file)
	}
	indexed, isIndexed := f.index.take(file, now)
	if !isIndexed {
		indexed.Summary.Title = path.Base(name)
	} else if indexed.IsPlainPicture {
		e.Problem = errPlainPicture
	}
	e.Summary = indexed.Summary
	f.keep(&version{stamp: now, entry: &e, isRead: isIndexed})
}

func (f *Folder) keep(v *version) {
	if v.entry.Publisher != "" {
		v.entry.Author = ""
	}
	v.sortKey = strings.ToLower(v.entry.Title)
	f.known[v.entry.File], f.changed = v, true
}

// finishWalk forgets the files that have gone, and queues those that are to be read.
func (f *Folder) finishWalk() {
	w, before := f.walk, len(f.known)
	maps.DeleteFunc(f.known, func(file string, _ *version) bool { return !w.seen[file] })
	f.changed = f.changed || len(f.known) < before || fmt.Sprint(w.err) != fmt.Sprint(f.err)
	f.walk, f.err, f.unread = nil, w.err, nil
	var pictures []string // come last, as most are not carts
	for file, v := range f.known {
		switch {
		case v.isRead:
		case mayBePlainPicture(v.entry):
			pictures = append(pictures, file)
		default:
			f.unread = append(f.unread, file)
		}
	}
	slices.Sort(f.unread)
	f.unread = append(f.unread, pictures...)
}

func (f *Folder) readOne() {
	old := f.known[f.unread[0]]
	f.unread = f.unread[1:]
	e := *old.entry
	e.Summary, e.Problem = e.summarize()
	if e.Problem != nil && old.entry.Problem != nil && e.Problem.Error() == old.entry.Problem.Error() {
		old.isRead = true
		return
	}
	if e.Problem != nil && !mayBePlainPicture(&e) {
		if code := f.bareCode(e.File); code != nil {
			e.Content = contentOf(code)
			e.Includes, _ = references(code.Code)
		}
	}
	f.keep(&version{stamp: old.stamp, entry: &e, isRead: true})
	f.index.changed = true
}

var errPlainPicture = errors.New("the picture holds no cart")

func mayBePlainPicture(e *Entry) bool {
	return strings.EqualFold(e.File[len(e.Name):], format.PictureEnding)
}

// publish makes a new listing, if it would differ from the last.
func (f *Folder) publish() {
	next := listing{}
	if last := f.listing.Load(); last != nil && !f.changed {
		next = *last
	} else {
		byTitle := func(a, b *version) int {
			return cmp.Or(strings.Compare(a.sortKey, b.sortKey), strings.Compare(a.entry.File, b.entry.File))
		}
		for _, v := range slices.SortedFunc(maps.Values(f.known), byTitle) {
			switch e := v.entry; {
			case !mayBePlainPicture(e) || e.Content != Unread:
				next.entries = append(next.entries, e)
			case e.Problem == nil:
				next.pictures = append(next.pictures, e)
			}
		}
		next.companions, next.err, f.changed = companions(next.entries), f.err, false
	}
	switch {
	case f.walk != nil:
		next.stage = walking
	case len(f.unread) > 0:
		next.stage = reading
	default:
		next.stage = complete
	}
	f.listing.Store(&next)
}
