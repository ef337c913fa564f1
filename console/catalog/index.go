package catalog

import (
	"bytes"
	"encoding/gob"
	"os"
	"time"

	"tty8/carts/safefile"
)

// indexHeader starts an index file. Change its version whenever a [Summary] would come out differently.
const indexHeader = "tty8 cart index 1\n"

// indexPeriod is how often an index is saved while carts are being read, for a scan that is cut short.
const indexPeriod = 3 * time.Second

// An index keeps the summaries of a folder's carts from one run to the next. It is only a cache: one
// that cannot be read or written costs nothing but time.
type index struct {
	path    string // empty if there is no file
	write   safefile.Writer
	records map[string]record // by file, until they are taken
	changed bool
	saved   time.Time
}

type record struct {
	Stamp          stamp
	Summary        Summary
	IsPlainPicture bool
}

// WithIndex names a file that spares reading unchanged carts, and returns f. Call it before any other method.
func (f *Folder) WithIndex(path string, write safefile.Writer) *Folder {
	f.index = index{path: path, write: write}
	return f
}

func (x *index) load() {
	x.saved = time.Now()
	data, _ := os.ReadFile(x.path)
	data, ok := bytes.CutPrefix(data, []byte(indexHeader))
	if !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(&x.records) != nil {
		x.records = nil
	}
}

// take returns a file's record, if the file has not changed since.
func (x *index) take(file string, now stamp) (record, bool) {
	r, ok := x.records[file]
	delete(x.records, file)
	if !ok || r.Stamp != now {
		return record{}, false
	}
	return r, true
}

// save writes the index if it is due. Unreadable carts are left out, as another release may read them.
func (x *index) save(known map[string]*version, isComplete bool) {
	if x.path == "" || !x.changed || !isComplete && time.Since(x.saved) < indexPeriod {
		return
	}
	records := make(map[string]record, len(known))
	for file, v := range known {
		if e := v.entry; v.isRead && (e.Problem == nil || mayBePlainPicture(e)) {
			records[file] = record{v.stamp, e.Summary, e.Problem != nil}
		}
	}
	data := bytes.NewBufferString(indexHeader)
	if gob.NewEncoder(data).Encode(records) == nil {
		x.write.Write(x.path, data.Bytes())
	}
	x.changed, x.saved = false, time.Now()
}
